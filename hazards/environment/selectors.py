"""What pages list of the environment."""

from collections.abc import Collection
from math import inf

from campaigns.engine.characters import Character
from campaigns.store.viewer import Viewer
from campaigns.visibility import redact
from hazards.core.rules.scenes import Scene
from hazards.environment.rules.exposure import plans_of
from hazards.environment.rules.state import exposed, surroundings_of
from hazards.environment.secrets import ShownPlan, ShownSurroundings


def situations(viewer: Viewer, among: Collection[int] | None = None) -> list[ShownSurroundings]:
    """Of those who are exposed, whoever is soonest in danger first."""
    found: list[ShownSurroundings] = [
        situation
        for character, surroundings in exposed(viewer.state)
        if (among is None or character.id in among) and (situation := redact(surroundings, viewer))
    ]
    return sorted(found, key=lambda each: (inf if each.at is None else each.at, -each.rank, each.id))


def situation_of(viewer: Viewer, character: Character) -> ShownSurroundings | None:
    """Whether or not he is exposed to anything."""
    situation: ShownSurroundings | None = redact(surroundings_of(viewer.state, character), viewer)
    return situation


def plans(viewer: Viewer, scene: Scene) -> list[ShownPlan]:
    return [shown for plan in plans_of(viewer.state, scene) if (shown := redact(plan, viewer))]
