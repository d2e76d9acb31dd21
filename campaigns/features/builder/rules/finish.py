"""The one command that a draft ends in."""

from copy import deepcopy
from dataclasses import dataclass

from campaigns.characters.rules.building.rights import NOT_HIS_TO_EDIT, edits_freely, mark_provisional
from campaigns.characters.rules.building.warnings import warn_of_build, warn_of_cautions
from campaigns.characters.rules.edits import SHARED_LABELS, describe_edits
from campaigns.characters.rules.prompts import lapse_prompts
from campaigns.characters.rules.sheets import CREATED, named_sheet
from campaigns.engine.careers import Outfit
from campaigns.engine.characters import Character
from campaigns.engine.commands import Command
from campaigns.engine.errors import NotAllowed, Refused, Stale
from campaigns.engine.events import EventType
from campaigns.engine.play import Author, Play
from campaigns.engine.records import encode
from campaigns.engine.state import State
from campaigns.engine.validation.records import validate
from campaigns.engine.validation.validator import RecordValidator
from campaigns.engine.wording import count_of, money
from campaigns.features.builder.rules.buying import quantities
from campaigns.features.builder.rules.changes import why_not_sold
from campaigns.features.builder.rules.making import make, remake
from campaigns.features.builder.rules.plan import Plan, built_fields
from campaigns.features.builder.rules.reopening import catch_up, why_not_reopened

OUTFITTED = EventType(
    "character.outfitted",
    "gear",
    "{actor} starts with {goods}, and {money}.",
    rule="building#starting-gear",
    audience="owner",
    tone="quiet",
)
REBUILT = EventType(
    "character.rebuilt", "sheet", "{actor} is rebuilt: {edits}.", rule="building#creation", audience="owner"
)


@dataclass(kw_only=True)
class BuildCharacter(Command):
    """Makes a hero from a plan or, if the plan reopens one, changes him in place."""

    code = "build_character"
    label = "Build a character"
    waits = False

    plan: Plan

    @property
    def actor(self) -> int | None:
        return self.plan.who

    def permit(self, state: State, player: Author) -> None:
        if not self.plan.values.keys() <= set(built_fields(state)):
            raise NotAllowed("Only the referee can set that part of a sheet.")
        if self.actor is None:
            return
        if self.actor not in player.characters:
            raise NotAllowed("You can only do that for your own character.")
        if not edits_freely(state, state.get(Character, self.actor)):
            raise NotAllowed(NOT_HIS_TO_EDIT)

    def title(self, state: State) -> str:
        return f"{'Build' if self.actor is None else 'Rebuild'} {self.plan.values.get('name', '')}"

    def run(self, play: Play) -> None:
        plan = deepcopy(self.plan)
        if unknown := plan.values.keys() - set(built_fields(play)):
            raise Refused(f"The builder does not set “{min(unknown)}”.")
        for line in plan.cart:
            if line.gear and (reason := why_not_sold(line.gear)):
                raise Refused(reason)
        if plan.who is None:
            _build(play, plan)
        else:
            _rebuild(play, play.get(Character, plan.who), plan)


def _check(play: Play, hero: Character, before: Character | None = None) -> None:
    named_sheet(encode(hero))
    validate(hero, RecordValidator(play.game, play.last_id))
    warn_of_cautions(play, hero, before)


def _build(play: Play, plan: Plan) -> None:
    hero = play.add(make(play, plan))
    _check(play, hero)
    mark_provisional(play, hero)
    warn_of_build(play, hero)
    play.log(CREATED, hero)
    left = f"{money(hero.money)} in {play.game.money.lower()}"
    play.log(OUTFITTED, hero, goods=_goods(quantities(hero.outfit)) or "no gear", money=left)


def _rebuild(play: Play, hero: Character, plan: Plan) -> None:
    if reason := why_not_reopened(play, hero):
        raise Refused(reason)
    if clashes := catch_up(play, plan):
        raise Stale(" ".join(clashes))
    before = deepcopy(hero)
    remake(play, hero, plan)
    if hero == before:
        raise Refused("Nothing was changed.")
    _check(play, hero, before)
    if not hero.provisional:
        warn_of_build(play, hero, before)
    play.log(REBUILT, hero, edits=_edits(play, before, hero))
    lapse_prompts(play)


def _edits(state: State, before: Character, after: Character) -> str:
    labels, old, new = SHARED_LABELS | state.game.sheet_labels, encode(before), encode(after)
    was, now = before.outfit or Outfit(), after.outfit or Outfit()
    had, has = quantities(was), quantities(now)
    bought = _goods({name: count - had.get(name, 0) for name, count in has.items()})
    returned = _goods({name: count - has.get(name, 0) for name, count in had.items()})
    freed = len(before.advances_spent) - len(after.advances_spent)
    parts = [
        any(old[name] != new[name] for name in labels) and describe_edits(labels, old, new),
        was.points != now.points and f"points turned into funds {was.points} → {now.points}",
        was.funds != now.funds and not now.own_money and f"funds {money(was.funds)} → {money(now.funds)}",
        bought and f"buys {bought}",
        returned and f"returns {returned}",
        freed > 0 and f"{count_of(freed, 'Advance')} to spend again",
    ]
    return "; ".join(part for part in parts if part) or "the starting gear"


def _goods(counts: dict[str, int]) -> str:
    return ", ".join(name if n == 1 else f"{n} × {name}" for name, n in counts.items() if n > 0)
