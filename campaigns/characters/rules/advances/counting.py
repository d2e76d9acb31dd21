"""Counting a character's Advances: those that he has earned, those left, and what the rest bought."""

from collections.abc import Iterable
from copy import deepcopy
from dataclasses import replace
from typing import Any, TypeVar

from campaigns.characters.rules.advances.alterations import apply_changes, conflicting_edit, revert_changes
from campaigns.characters.rules.advances.ways import AdvancementRules, Improvement
from campaigns.engine.abilities import Held
from campaigns.engine.ability_names import AbilityTable
from campaigns.engine.careers import MOST_ADVANCES_KEPT, MOST_OWED, Advance, Alteration
from campaigns.engine.characters import Character
from campaigns.engine.errors import Refused
from campaigns.engine.play import Play
from campaigns.engine.registry import Registry, Scoped
from campaigns.engine.state import State
from campaigns.engine.wording import count_of, listed

C = TypeVar("C", bound=Character)

ADVANCEMENT: Registry[AdvancementRules[Any]] = Registry("rules of advancement")
BY_HAND = "by_hand"  # The kind of one that the referee counted as spent.


def advancement_rules(game: Scoped) -> AdvancementRules[Any] | None:
    return ADVANCEMENT.find(game)


def earned(state: State, sheet: Character) -> int:
    rules = advancement_rules(state.game)
    return rules.earned(sheet) if rules else 0


def recorded(sheet: Character) -> int:
    return sum(advance.count for advance in sheet.advances_spent)


def next_number(state: State, sheet: Character) -> int:
    """The place, among all that he has earned, of the next one that he spends."""
    return earned(state, sheet) - sheet.advances_left + 1


def unrecorded(state: State, sheet: Character) -> int:
    """How many are spent whose gains `before_advances` has to leave on the sheet."""
    return next_number(state, before_advances(state, sheet) if sheet.advances_spent else sheet) - 1


def as_of(state: State, sheet: C, number: int) -> C:
    """A copy with the Rank that he had with this many Advances, for judging requirements."""
    copy = replace(sheet)
    ADVANCEMENT.for_game(state.game).wind_back(copy, number)
    return copy


def before_advances(state: State, sheet: C) -> C:
    """A copy with the recorded ones taken back and unspent. Any that cannot be are still listed."""
    copy, kept = deepcopy(sheet), list[Advance]()
    for advance in reversed(copy.advances_spent):
        rules = ADVANCEMENT.for_game(state.game)
        if advance.changes and not conflicting_edit(rules, copy, advance.changes):
            revert_changes(rules, copy, advance.changes)
            copy.advances_left += advance.count
        else:
            kept.insert(0, advance)
    copy.advances_spent = kept
    return copy


def spend_again(play: Play, sheet: Character, advances: Iterable[Advance], held: Iterable[Held] = ()) -> None:
    """Buy the same things on a sheet that was rebuilt from `before_advances`. What he cannot stays unspent.

    `held` are the copies of rows that he had, which serve where the author is offered none.
    The caller settles the sheet afterwards, as after an edit.
    """
    offered = play.ability_table(play.author.referee).rows.values()
    table = AbilityTable([*(each.row for each in held), *offered])
    kept, lapsed = sheet.advances_spent, 0
    sheet.advances_spent = []
    for old in advances:
        number = old.number - lapsed
        if old in kept:
            sheet.advances_spent.append(replace(old, number=number))
        elif fault := _buy_again(play, sheet, table, replace(old, number=number)):
            lapsed += old.count
            play.warn(f"The Advance that bought {listed(old.bought)} is unspent again. {fault}")
    _renumber(play, sheet)


def _buy_again(play: Play, sheet: Character, table: AbilityTable, old: Advance) -> str:
    """Spend an Advance as it was spent before. Returns why not, if he cannot."""
    rules = ADVANCEMENT.for_game(play.game)
    if sheet.advances_left < old.count:
        return "It is no longer earned."
    try:
        improvement = rules.improvement(play, sheet, old.number - old.count + 1, table, old.kind, old.chosen)
    except Refused as refusal:
        return refusal.message
    if improvement.faults and not old.ruled:
        return " ".join(improvement.faults)
    advance = record(rules, sheet, table, improvement, old)
    if kind := rules.owed_kind:
        owed = old.owed
        for change in [each for each in old.changes if each.of == kind][: advance.owed]:
            if change.after in rules.entries(sheet, kind):
                owed += 1  # He now starts with it, and chooses another.
            else:
                choose_owed(rules, sheet, table, advance, change)
        advance.owed = min(advance.owed, owed)  # The rest were added by hand.
    return ""


def record(
    rules: AdvancementRules[Any],
    sheet: Character,
    table: AbilityTable,
    improvement: Improvement,
    heading: Advance,
) -> Advance:
    """Make an improvement's changes, and list it under `heading`, which says how and when it was spent."""
    apply_changes(rules, sheet, improvement.changes, table)
    advance = replace(
        heading,
        bought=[words[:80] for words in improvement.bought],
        changes=improvement.changes,
        count=improvement.count,
        owed=min(improvement.owed, MOST_OWED),
    )
    sheet.advances_spent.append(advance)
    sheet.advances_left -= advance.count
    return advance


def choose_owed(
    rules: AdvancementRules[Any], sheet: Character, table: AbilityTable, advance: Advance, change: Alteration
) -> None:
    apply_changes(rules, sheet, [change], table)
    advance.changes.append(change)
    advance.bought.append(change.after)
    advance.owed -= 1


def gain(play: Play, sheet: Character, count: int) -> None:
    """Add to his unspent Advances. A loss comes off the unspent, then off those that have no record."""
    left = sheet.advances_left + count
    rules = ADVANCEMENT.for_game(play.game)
    if count < 0 and left < 0 and not rules.granted:
        left = min(0, rules.earned(sheet) - recorded(sheet))
    if left < -MOST_ADVANCES_KEPT:
        raise Refused(f"{sheet.name} would owe more than {MOST_ADVANCES_KEPT} Advances.")
    if gone := left - sheet.advances_left - count:
        play.warn(f"{sheet.name} loses {count_of(gone, 'spent Advance')}, and keeps whatever that bought.")
    sheet.advances_left = left
    _renumber(play, sheet)
    if count < 0 and left < 0:
        play.warn(
            f"{sheet.name} now owes {count_of(-left, 'Advance')}. "
            "Take back the latest on the sheet's Story tab, or those still to be earned will pay for it."
        )


def follow_earning(play: Play, sheet: Character, before: Character) -> None:
    """Keep his Advances in step with an award or an edit."""
    if not (rules := advancement_rules(play.game)):
        return
    if count := rules.earned(sheet) - rules.earned(before):
        gain(play, sheet, count)
    if kind := rules.owed_kind:  # What was added by hand is no longer his to choose.
        added = max(0, len(rules.entries(sheet, kind)) - len(rules.entries(before, kind)))
        for advance in sheet.advances_spent:
            if advance.owed and conflicting_edit(rules, sheet, advance.changes[:1]):
                advance.owed = 0  # What gave them is gone.
            paid = min(added, advance.owed)
            advance.owed, added = advance.owed - paid, added - paid


def _renumber(state: State, sheet: Character) -> None:
    """When earlier ones have gone, those that are listed move down."""
    highest = next_number(state, sheet) - 1
    for advance in reversed(sheet.advances_spent):
        advance.number = min(advance.number, highest)
        highest = advance.number - advance.count
