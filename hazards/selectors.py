"""What the hazard pages list, always through `redact`."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from campaigns.characters.rules.state import Character
from campaigns.people.viewer import Viewer
from campaigns.secrets import redact
from campaigns.web.listing import Listing
from hazards.chart import Chart, History
from hazards.rules.state import Field, Flare, Mutation, Search, exposures
from hazards.secrets import Outlook, RadiationCard, ShownField, ShownFlare, ShownMutation


@dataclass(slots=True)
class Patient:
    card: RadiationCard
    chart: Chart | None
    mutations: list[ShownMutation]


def shown(things: Iterable[object], viewer: Viewer) -> list[Any]:
    return [each for thing in things if (each := redact(thing, viewer))]


def patients(viewer: Viewer, characters: Sequence[Character]) -> list[Patient]:
    state = viewer.state
    mutations = state.all(Mutation, *(str(character.id) for character in characters)) if characters else []
    return [
        Patient(
            card,
            redact(History(exposure), viewer),
            shown((mutation for mutation in mutations if mutation.character == card.id), viewer),
        )
        for exposure in exposures(state, characters)
        if (card := redact(exposure, viewer))
    ]


def fields(viewer: Viewer) -> list[ShownField]:
    return shown(viewer.state.all(Field), viewer)


def flares(viewer: Viewer) -> list[ShownFlare]:
    """Those that are not over."""
    return shown(map(Outlook, viewer.state.all(Flare, timed=True)), viewer)


def searches(viewer: Viewer, scene: int | None = None) -> Listing:
    """Newest first. The query leaves out the unrevealed, so that not even a page count shows them."""
    rows = viewer.campaign.records.filter(family=Search.family)
    if scene is not None:
        rows = rows.filter(data__scene=scene)
    if not viewer.referee:
        rows = rows.filter(data__revealed=True)
    return Listing(viewer, rows.order_by("-number"))
