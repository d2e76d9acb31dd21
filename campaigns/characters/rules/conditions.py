"""Putting a condition from the campaign's table on someone, by its name."""

from campaigns.characters.rules.effects import put_under
from campaigns.engine.abilities import Ability
from campaigns.engine.ability_names import key_of
from campaigns.engine.characters import Character, Effect, Ending
from campaigns.engine.gametime import ROUND
from campaigns.engine.play import Play
from campaigns.engine.starter_abilities import starter_table
from campaigns.engine.state import State
from campaigns.engine.text import fold


def condition_list(state: State) -> list[Ability]:
    """The game's commonest first, and the rest by name."""
    first = state.game.common_conditions
    rows = sorted(state.ability_table().of_kind("condition"), key=lambda row: fold(row.name))
    return sorted(rows, key=lambda row: first.index(row.name) if row.name in first else len(first))


def condition_on(character: Character, name: str) -> Effect | None:
    return next((e for e in character.effects.values() if key_of(e.name) == key_of(name)), None)


def condition_row(state: State, name: str) -> Ability:
    """A starter row serves even if the table has lost it. With no row at all, it is only a name."""
    row = state.ability_table().named("condition", name) or starter_table(state.game).named("condition", name)
    return row or Ability(name=name, kind="condition")


def impose(
    play: Play,
    character: Character,
    name: str,
    *,
    ends: Ending | None = None,
    ends_at: int | None = None,
    by: Character | None = None,
    source: str = "condition",
) -> Effect:
    return put_under(play, character, condition_row(play, name), ends, ends_at, by, source)


def impose_for(play: Play, character: Character, name: str, rounds: int) -> None:
    """A second dose never cuts the first short."""
    until, earlier = play.now + rounds * ROUND, condition_on(character, name)
    if earlier is None or (earlier.ends_at is not None and earlier.ends_at < until):
        impose(play, character, name, ends="time", ends_at=until)
