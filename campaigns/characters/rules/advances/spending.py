"""Spending an Advance, and taking one back."""

from copy import deepcopy
from dataclasses import dataclass, field
from typing import Annotated, Any

from msgspec import Meta

from campaigns.characters.rules.advances.alterations import conflicting_edit, revert_changes
from campaigns.characters.rules.advances.counting import (
    BY_HAND,
    advancement_rules,
    as_of,
    choose_owed,
    next_number,
    record,
)
from campaigns.characters.rules.advances.ways import AdvancementRules, Improvement
from campaigns.characters.rules.building.acceptance import digest
from campaigns.characters.rules.building.requirements import missing_for
from campaigns.characters.rules.building.rights import edits_freely
from campaigns.characters.rules.prompts import lapse_prompts
from campaigns.characters.rules.sheets import grow
from campaigns.engine.abilities import KINDS, Word
from campaigns.engine.careers import MOST_ADVANCES_KEPT, Advance, Alteration
from campaigns.engine.characters import Character
from campaigns.engine.commands import Command, present
from campaigns.engine.errors import NotAllowed, Refused, Stale
from campaigns.engine.events import EventType
from campaigns.engine.ids import CharacterId
from campaigns.engine.play import Author, Play
from campaigns.engine.records import Name
from campaigns.engine.state import State
from campaigns.engine.wording import listed

Number = Annotated[int, Meta(ge=1, le=10**9)]

_RULE = "building#advances"
SPENT = EventType(
    "advance.spent", "sheet", "{actor} spends {which}: {bought}.", rule=_RULE, audience="owner", tone="good"
)
CHOSEN = EventType(
    "advance.chosen", "sheet", "{actor} chooses {bought}, with {which}.", rule=_RULE, audience="owner"
)
TAKEN_BACK = EventType(
    "advance.taken_back", "sheet", "{actor} takes back {which}: {bought}.", rule=_RULE, audience="owner"
)


def which(advance: Advance) -> str:
    last = advance.number
    return f"Advances {last - 1} and {last}" if advance.count > 1 else f"Advance {last}"


def why_not_take_back(state: State, sheet: Character) -> str:
    """What keeps even the referee from taking back the latest that he lists."""
    rules, latest = _rules(state), sheet.advances_spent[-1]
    if latest.converted:
        return f"{which(latest)} was spent in another edition, and is only a record."
    if edit := conflicting_edit(rules, sheet, latest.changes):
        return f"{which(latest)} cannot be taken back: {edit}. Put that back first, or edit the sheet."
    return ""


def player_may_take_back(state: State, sheet: Character) -> bool:
    """He can mend a slip of the thumb, until play moves on."""
    latest = sheet.advances_spent[-1]
    just_now = (latest.night, latest.at) == (state.world.night, state.now)
    return edits_freely(state, sheet) or (just_now and not latest.ruled)


@dataclass(kw_only=True)
class SpendAdvance(Command):
    code = "spend_advance"
    label = "Spend an Advance"
    waits = False
    by_owner = True

    who: CharacterId
    number: Number  # The one that its author was looking at.
    way: Word
    chosen: Annotated[list[Name], Meta(max_length=2)] = field(default_factory=list)  # By hand, a note.

    def permit(self, state: State, player: Author) -> None:
        super().permit(state, player)
        if self.way == BY_HAND:
            raise NotAllowed("Only the referee can count an Advance as spent.")

    def run(self, play: Play) -> None:
        sheet, rules = present(play, self.who), _rules(play)
        if self.number < next_number(play, sheet):
            raise Stale(f"Advance {self.number} has already been spent.")
        if sheet.advances_left < 1:
            raise Stale(f"{sheet.name} has no Advance to spend.")
        if self.number > next_number(play, sheet):
            raise Stale(f"Advance {next_number(play, sheet)} is to be spent first.")
        if len(sheet.advances_spent) == MOST_ADVANCES_KEPT:
            raise Refused(f"A sheet lists {MOST_ADVANCES_KEPT} Advances at most.")
        before, table = deepcopy(sheet), play.ability_table(play.author.referee)
        chosen = [name for each in self.chosen if (name := " ".join(each.split()))]
        if self.way == BY_HAND:
            improvement = Improvement([], chosen or ["applied by hand"])
        elif self.way in rules.kinds:
            improvement = rules.improvement(play, sheet, self.number, table, self.way, chosen)
        else:
            raise Refused(f"{play.game.title} has no such way to spend an Advance.")
        if improvement.count > sheet.advances_left:
            raise Refused("That takes two Advances. Keep this one until there is another.")
        _overrule(play, improvement.faults)
        heading = Advance(
            kind=self.way,
            chosen=chosen,
            number=self.number + improvement.count - 1,
            ruled=self.way == BY_HAND or bool(improvement.faults),
            night=play.world.night,
            at=play.now,
        )
        advance = record(rules, sheet, table, improvement, heading)
        _follow(play, sheet, before)
        play.log(SPENT, sheet, which=which(advance), bought=advance.bought)


@dataclass(kw_only=True)
class ChooseOwed(Command):
    """Choose one of the powers that an Advance's Edge gives."""

    code = "choose_for_advance"
    label = "Choose what an Advance gives"
    waits = False
    by_owner = True

    who: CharacterId
    number: Number
    entry: Name

    def run(self, play: Play) -> None:
        sheet, rules = present(play, self.who), _rules(play)
        advance = next((each for each in sheet.advances_spent if each.number == self.number), None)
        if not (advance and advance.owed and (kind := rules.owed_kind)):
            raise Stale(f"There is nothing more to choose for Advance {self.number}.")
        before, table = deepcopy(sheet), play.ability_table(play.author.referee)
        if not (entry := " ".join(self.entry.split())):
            raise Refused(f"Choose a {KINDS[kind].lower()}.")
        held = table.match(kind, entry)
        known = [each.row.name for each in sheet.abilities if each.row.kind == kind]
        if entry in rules.entries(sheet, kind) or (held and held.row.name in known):
            raise Stale(f"{sheet.name} already has {entry}.")
        if held is None:
            faults = [f"“{entry}” is not listed, so it needs the referee."]
        else:
            missing = missing_for(play, as_of(play, sheet, advance.number), held)
            faults = [f"{entry} needs {listed(missing)}."] if missing else []
        _overrule(play, faults)
        advance.ruled = advance.ruled or bool(faults)
        choose_owed(rules, sheet, table, advance, Alteration(of=kind, after=entry))
        _follow(play, sheet, before)
        play.log(CHOSEN, sheet, which=which(advance), bought=entry)


@dataclass(kw_only=True)
class TakeBackAdvance(Command):
    code = "take_back_advance"
    label = "Take back an Advance"
    waits = False
    by_owner = True

    who: CharacterId
    number: Number
    shown: Name = ""  # The digest of what its author saw that it had bought.

    def permit(self, state: State, player: Author) -> None:
        super().permit(state, player)
        sheet = state.get(Character, self.who)
        if self._is_latest(sheet) and not player_may_take_back(state, sheet):
            raise NotAllowed("Only the referee can take that Advance back now.")

    def _is_latest(self, sheet: Character) -> bool:
        return bool(sheet.advances_spent) and sheet.advances_spent[-1].number == self.number

    def run(self, play: Play) -> None:
        sheet = present(play, self.who)
        if not self._is_latest(sheet):
            raise Stale(f"Advance {self.number} is not the latest that the sheet lists.")
        if self.shown not in ("", digest(bought := sheet.advances_spent[-1].bought)):
            raise Stale(f"Advance {self.number} has since bought {listed(bought)}, so it was not taken back.")
        if reason := why_not_take_back(play, sheet):
            raise Refused(reason)
        before, advance = deepcopy(sheet), sheet.advances_spent.pop()
        revert_changes(_rules(play), sheet, advance.changes)
        sheet.advances_left += advance.count
        if advance.kind == BY_HAND:
            play.warn("What was applied by hand is still on the sheet.")
        if used := " ".join(_follow(play, sheet, before, back=True)):
            if not (play.author.referee or edits_freely(play, sheet)):
                raise NotAllowed(f"Only the referee can take that Advance back now: {used}")
            play.warn(used)
        play.log(TAKEN_BACK, sheet, which=which(advance), bought=advance.bought)


def _rules(state: State) -> AdvancementRules[Any]:
    if rules := advancement_rules(state.game):
        return rules
    raise Refused(f"{state.game.title} has no Advances.")


def _overrule(play: Play, faults: list[str]) -> None:
    """A player is refused. The referee is warned, and can go ahead."""
    if faults and not play.author.referee:
        raise Refused(" ".join(faults))
    if faults:
        play.confirm(f"{' '.join(faults)} Allow it anyway?")
        play.warn(f"Allowed against the rules: {' '.join(faults)}")


def _follow(play: Play, sheet: Character, before: Character, back: bool = False) -> list[str]:
    """All that follows an edit of the sheet. Returns what he cannot give back."""
    grow(play, sheet, before)
    play.game.settle(play, sheet, before)
    used = _rules(play).follow(play, sheet, before, back)
    lapse_prompts(play)
    return used
