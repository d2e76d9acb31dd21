"""Whom a hazard's command may name."""

from collections.abc import Iterable

from campaigns.engine.characters import Character
from campaigns.engine.commands import present
from campaigns.engine.errors import Refused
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
