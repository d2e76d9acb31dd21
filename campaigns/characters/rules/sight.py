"""Whom a player's command may name."""

from campaigns.engine.characters import Character
from campaigns.engine.commands import present
from campaigns.engine.errors import Missing
from campaigns.engine.play import Play
from campaigns.engine.state import State


def in_sight(state: State, character: Character) -> bool:
    """Of the players: one of the party, or an NPC who is openly in the fight."""
    return not character.npc or (not character.unseen and state.in_fight(character))


def within_reach(play: Play, id: int, field: str) -> Character:
    """To a player, an NPC who is not in sight is no different from nobody."""
    character = play.find(Character, id)
    if character and (play.author.referee or id in play.author.characters or in_sight(play, character)):
        return present(play, id)
    raise Missing("That character is not here.", field)
