"""What a character's abilities do for him against a hazard, in any game."""

from collections.abc import Collection, Sequence
from typing import Any

from campaigns.engine.abilities import CHOSEN
from campaigns.engine.characters import Character
from campaigns.engine.dice import Modifier, RollRequest
from campaigns.engine.games import Game
from campaigns.engine.gathering import naming
from campaigns.engine.registry import Registry
from campaigns.engine.state import State
from campaigns.engine.terms import switch, target

AILMENTS = target("ailments", "rolls against poison or disease", game="")
HARDSHIPS = target("hardships", "rolls against vacuum, bad air, cold and the like", game="")

IMMUNE = switch("immune", "is immune to a hazard", game="")
NEVER_AILS = switch("never_ails", "is immune to poison and disease", game="")
LIFELESS = switch("lifeless", "needs no air, water, food or sleep", game="")
ADAPTED = switch("adapted", "lives in a deadly environment as if in a sealed suit", game="")

# A game's own switches that also stop a hazard, where the sheet names it in brackets.
IMMUNITIES: Registry[str] = Registry("switch that gives immunity")

MECHANOID = "Mechanoid"
TIRING = "tiring"  # The tag of a roll whose failure is Fatigue. A game that has rules for it declares it.


def _tags(hazard: str) -> list[str]:
    return [naming(hazard), naming(f"{hazard}s")]


def immunity(game: Game[Any], character: Character, hazard: str) -> str:
    """The name of his ability that stops this hazard, such as Immunity (cold), or nothing."""
    for each in character.in_force("switch", (IMMUNE, *IMMUNITIES.of(game).values()), _tags(hazard)):
        if CHOSEN in each.rule.when:
            return f"{each.name} ({each.subject})"
        if each.rule.what == IMMUNE:
            return each.name
    return ""


def _named(character: Character, key: str) -> str:
    ability = character.switch(key)
    return ability.name if ability else ""


def lifeless(character: Character) -> str:
    """Why he needs no air, water, food or sleep, or nothing."""
    return MECHANOID if character.mechanoid else _named(character, LIFELESS)


def never_ails(character: Character) -> str:
    """Why no poison or disease touches him, or nothing."""
    return MECHANOID if character.mechanoid else _named(character, NEVER_AILS)


def adapted(character: Character) -> str:
    """What serves him as a sealed suit with endless air, or nothing."""
    return _named(character, ADAPTED)


def hazard_roll(
    state: State,
    character: Character,
    hazard: str,
    purpose: str,
    extra: Sequence[Modifier] = (),
    *,
    kind: str = HARDSHIPS,
    tiring: bool = False,
    ticks: Collection[int] = (),
) -> RollRequest:
    """His roll to withstand it. `kind` is HARDSHIPS or AILMENTS."""
    game, tags = state.game, [*_tags(hazard), TIRING] if tiring else _tags(hazard)
    return game.roll_request(state, character, game.hardiness, purpose, extra, ticks, also=kind, tags=tags)
