"""Whom a hazard's command may name."""

from collections.abc import Iterable

from campaigns.engine.characters import Character
from campaigns.engine.commands import present
from campaigns.engine.errors import Missing, Refused
from campaigns.engine.play import Play
from campaigns.engine.state import State


def living(state: State, ids: Iterable[int], field: str = "targets") -> list[Character]:
    """Those chosen, in the order of their creation."""
    ids = sorted(set(ids))
    if not ids:
        raise Refused("Choose at least one character.", field)
    state.load(ids)
    characters = [present(state, id) for id in ids]
    if dead := [character.name for character in characters if character.state == "dead"]:
        raise Refused(f"{dead[0]} is dead, and nothing more happens to the dead.", field)
    return characters


def in_sight(state: State, character: Character) -> bool:
    """Of the players: one of the party, or an NPC who is openly in the fight."""
    return not character.npc or (not character.unseen and state.in_fight(character))


def within_reach(play: Play, id: int, field: str) -> Character:
    """To a player, an NPC who is not in sight is no different from nobody."""
    character = play.find(Character, id)
    if character and (play.author.referee or id in play.author.characters or in_sight(play, character)):
        return present(play, id)
    raise Missing("That character is not here.", field)
