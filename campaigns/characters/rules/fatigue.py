"""Fatigue, in any game: each level has its cause, and may have a time to go."""

from collections.abc import Callable, Iterator
from copy import deepcopy
from dataclasses import dataclass
from math import inf
from typing import Annotated

from msgspec import Meta

from campaigns.characters.rules.effects import ON_IMPOSING
from campaigns.characters.rules.harm import CAME_ROUND, LAID_LOW, come_round, faint
from campaigns.engine.characters import Character, Condition, FatigueLevel
from campaigns.engine.clock import Due, Order, Timer
from campaigns.engine.commands import Command, present
from campaigns.engine.dice import Roll
from campaigns.engine.errors import Refused, Stale
from campaigns.engine.events import EventType
from campaigns.engine.ids import CharacterId
from campaigns.engine.play import Play
from campaigns.engine.records import Name
from campaigns.engine.registry import Registry
from campaigns.engine.state import State
from campaigns.engine.terms import switch

MOST_FATIGUE = 2
TIRES = switch("tires", "gains a level of Fatigue at once", game="")

_RULE = "table#fatigue"
_FIGURES = "Fatigue {before} → {after}."
TIRED = EventType("fatigue.gained", "harm", "{actor} is fatigued.", _FIGURES, rule=_RULE, tone="bad")
COLLAPSED = EventType("fatigue.collapsed", "harm", "{actor} collapses from Fatigue.", rule=_RULE, tone="bad")
RECOVERED = EventType(
    "fatigue.recovered", "harm", "{actor} recovers from Fatigue.", _FIGURES, rule=_RULE, tone="good"
)
UNSPENT = EventType("fatigue.unspent", "harm", "{actor} is no longer spent, but is {state}.", rule=_RULE)

# Where a game has Fatigue pass with time. Each is given a level that he is about to gain, may say when it
# goes, and returns any rolls that it made for that.
ON_TIRING: Registry[Callable[[Play, Character, FatigueLevel], list[Roll]]] = Registry(
    "time for Fatigue to go"
)
# Each is told of someone who may have lost a level.
AFTER_RELIEF: Registry[Callable[[State, Character], None]] = Registry("consequence of less Fatigue")


def levels_of(character: Character) -> list[FatigueLevel]:
    """Every level that he holds, oldest first. If he is spent there are three."""
    count = character.fatigue + character.spent
    known = character.fatigue_levels[-count:] if count else []
    return [FatigueLevel() for _ in range(count - len(known))] + known


def _hold(character: Character, levels: list[FatigueLevel]) -> None:
    was_spent = character.spent
    character.fatigue, character.spent = min(len(levels), MOST_FATIGUE), len(levels) > MOST_FATIGUE
    first_known = next((n for n, level in enumerate(levels) if level.cause), len(levels))
    character.fatigue_levels = levels[first_known:]
    if was_spent and not character.spent:
        come_round(character)


def add_level(character: Character, level: FatigueLevel) -> None:
    """The caller has seen that there is room for it, and tells of it."""
    _hold(character, [*levels_of(character), level])


def lose_level(character: Character, place: int) -> None:
    """By its place in `levels_of`. Whichever of three goes, he is no longer spent."""
    _hold(character, [level for n, level in enumerate(levels_of(character)) if n != place])


def lose_levels(character: Character, count: int) -> None:
    """The third goes first, and then those that would have stayed longest. The caller tells of it."""
    for _ in range(min(count, len(levels_of(character)))):
        staying = [
            (n == MOST_FATIGUE, not level.source, inf if level.goes_at is None else level.goes_at, n)
            for n, level in enumerate(levels_of(character))
        ]
        lose_level(character, max(staying)[-1])


def tire(play: Play, character: Character, level: FatigueLevel | None = None, *, spends: bool = True) -> bool:
    """One level, if he has room for it. A third leaves him spent: down, with no roll."""
    if character.state == "dead" or character.spent or (character.fatigue == MOST_FATIGUE and not spends):
        return False
    level = level or FatigueLevel()
    rolls = [roll for time in ON_TIRING.of(play.game).values() for roll in time(play, character, level)]
    add_level(character, level)
    if character.spent:
        faint(play, character)
        play.log(COLLAPSED, character, rolls=rolls)
        play.game.let_go(play, character)
    else:
        play.log(TIRED, character, before=character.fatigue - 1, after=character.fatigue)
    return True


def recover(play: Play, character: Character, place: int, event_type: EventType = RECOVERED) -> None:
    """One level goes, and that is told."""
    fatigue, state = character.fatigue, character.state
    lose_level(character, place)
    tell_of_recovery(play, character, fatigue, state, event_type)


def tell_of_recovery(
    play: Play, character: Character, fatigue: int, state: Condition, event_type: EventType = RECOVERED
) -> None:
    """`fatigue` and `state` are as they were before any level went."""
    follow_relief(play, character)
    if character.fatigue < fatigue:
        play.log(event_type, character, before=fatigue, after=character.fatigue)
    if character.state != state:
        play.log(CAME_ROUND, character)
    elif character.fatigue == fatigue:
        play.log(UNSPENT, character, state=character.state)


def follow_relief(state: State, character: Character) -> None:
    for follow in AFTER_RELIEF.of(state.game).values() if character.fatigue_levels else ():
        follow(state, character)


def sleeps_it_off(character: Character) -> bool:
    """Whether he is spent for a set time."""
    return character.spent and levels_of(character)[-1].goes_at is not None


def treat_collapse(state: State, character: Character) -> None:
    """Treatment lifts a third level that no rule of its own takes away."""
    if character.spent and not levels_of(character)[-1].source:
        lose_level(character, MOST_FATIGUE)
        follow_relief(state, character)


def refuse_if_only_faint(character: Character, field: str) -> None:
    """A roll to treat wounds could do nothing for him."""
    causes = [effect.name for effect in character.effects.values() if effect.source == LAID_LOW]
    if character.spent and (third := levels_of(character)[-1]).source:
        causes.append(third.cause)
    if causes and character.fainted and not character.wounds:
        raise Refused(f"{character.name} has no wound, and is down for another cause: {causes[0]}.", field)


def follow_correction(character: Character, before: Character) -> None:
    """Keep his levels true to the Fatigue and the state that have been typed on his sheet."""
    fatigue, state = character.fatigue, character.state
    character.fatigue = before.fatigue
    if state != before.state:
        character.fainted = False
    if state == "up":
        character.effects = {id: e for id, e in character.effects.items() if e.source != LAID_LOW}
        if character.spent:
            lose_level(character, MOST_FATIGUE)
    if fatigue < before.fatigue:
        lose_levels(character, len(levels_of(character)) - fatigue)
    for _ in range(fatigue - character.fatigue):
        add_level(character, FatigueLevel())


@dataclass(kw_only=True)
class RemoveLevel(Command):
    code = "remove_fatigue_level"
    label = "Remove a level of Fatigue"
    waits = False

    who: CharacterId
    place: Annotated[int, Meta(ge=0, le=MOST_FATIGUE)]
    cause: Name = ""  # What the referee saw there.

    def run(self, play: Play) -> None:
        character = present(play, self.who)
        levels, before = levels_of(character), deepcopy(character)
        if self.place >= len(levels) or levels[self.place].cause != self.cause:
            raise Stale("That level of Fatigue has already gone.")
        recover(play, character, self.place)
        play.game.settle(play, character, before)


def _dues(state: State) -> Iterator[Due]:
    for character in state.all(Character, timed=True):
        for level in levels_of(character) if character.fatigue_levels else ():
            if level.goes_at is not None:
                what = f"A level of Fatigue goes ({level.cause})"
                yield Due(level.goes_at, what, character.id, audience="owner")


def _goes(play: Play, due: Due) -> None:
    character = play.get(Character, due.who)
    for place, level in reversed(list(enumerate(levels_of(character)))):
        if level.goes_at is not None and level.goes_at <= play.now:
            recover(play, character, place)


def _impose(play: Play, character: Character) -> None:
    tire(play, character)


ON_IMPOSING.add(TIRES, _impose)
Timer("fatigue", Order.EFFECTS, _dues, _goes)
