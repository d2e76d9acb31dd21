"""What the hazard pages list, always through `redact`."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from campaigns.engine.characters import Character
from campaigns.engine.records import Record
from campaigns.store.recovery import contained
from campaigns.store.viewer import Viewer
from campaigns.visibility import redact
from campaigns.web.listing import Listing
from hazards.chart import History, ShownHistory
from hazards.rules.state import Field, Flare, Mutation, Search, exposures
from hazards.secrets import Outlook, RadiationCard, ShownField, ShownFlare, ShownMutation


@dataclass(slots=True)
class Patient:
    card: RadiationCard
    history: ShownHistory | None
    mutations: list[ShownMutation]


class Hazards:
    """One viewer's lists. A thing that cannot be worked out is left off, and named in `broken`."""

    def __init__(self, viewer: Viewer) -> None:
        self.viewer = viewer
        self.broken: list[str] = []

    def one(self, thing: object, what: str) -> Any:
        with contained(what):
            return redact(thing, self.viewer)
        self.broken.append(what)
        return None

    def shown(self, records: Iterable[Record]) -> list[Any]:
        return [each for record in records if (each := self.one(record, f"“{record.name}”"))]

    def patients(self, characters: Sequence[Character]) -> list[Patient]:
        state, patients = self.viewer.state, []
        mutations = state.all(Mutation, *(str(each.id) for each in characters)) if characters else []
        for character, exposure in zip(characters, exposures(state, characters), strict=True):
            if card := self.one(exposure, f"{character.name}'s radiation"):
                history = self.one(History(exposure), f"{character.name}'s chart")
                his = self.shown(mutation for mutation in mutations if mutation.character == character.id)
                patients.append(Patient(card, history, his))
        return patients

    def fields(self) -> list[ShownField]:
        return self.shown(self.viewer.state.all(Field))

    def flares(self) -> list[ShownFlare]:
        """Those that are not over."""
        flares = self.viewer.state.all(Flare, timed=True)
        return [shown for flare in flares if (shown := self.one(Outlook(flare), "A solar flare"))]

    def searches(self, scene: int | None = None) -> Listing:
        """Newest first. The query leaves out the unrevealed, so that not even a page count shows them."""
        rows = self.viewer.campaign.records.filter(family=Search.family)
        if scene is not None:
            rows = rows.filter(data__scene=scene)
        if not self.viewer.referee:
            rows = rows.filter(data__revealed=True)
        return Listing(self.viewer, rows.order_by("-number"))
