"""Falling, in any game."""

from campaigns.engine.characters import WORSE, Character, Condition
from campaigns.engine.play import Play


def worsen(play: Play, character: Character, state: Condition) -> None:
    """A roll on a table never improves a state. A worse one stops the referee's clock move."""
    if WORSE.index(state) > WORSE.index(character.state):
        character.state = state
        play.stops.append(f"{character.name} is {state}")
