from functools import singledispatch
from typing import Any

from campaigns.engine.encounters import Encounter
from campaigns.store.viewer import Viewer


@singledispatch
def redact(thing: object, viewer: Viewer) -> Any:
    """What the viewer may know of a thing, field by field, or None if not even that it exists.

    Each kind of thing registers its own case. One that has none cannot be shown at all.
    """
    raise TypeError(f"Nothing says who may see a {type(thing).__name__}.")


@redact.register
def _encounter(encounter: Encounter, viewer: Viewer) -> Encounter | None:
    """Only its name, status and round are for showing. Its members go through `redact` one by one."""
    return encounter if viewer.referee or encounter.public else None
