"""Everything that each character is facing, whoever is in most danger first."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from campaigns.characters.rules.ailments import ailments_of
from campaigns.engine.characters import Character
from campaigns.engine.gametime import DAY, HOUR, ROUND
from campaigns.engine.state import State
from campaigns.visibility.cards import Label, labels
from hazards.core.selectors import Lists
from hazards.environment.rules import state as environment
from hazards.environment.rules.danger import DEADLY, SAFE, TIRING, WOUNDING
from hazards.environment.secrets import ShownSurroundings
from hazards.perils.rules.fire import fire_on
from hazards.perils.secrets import Trouble, Troubles
from hazards.radiation.rules import state as radiation
from hazards.radiation.selectors import Patient, patients

HORIZONS = (HOUR, DAY)  # A lesser harm within one of these outranks a worse one beyond it.


class Danger(NamedTuple):
    rank: int
    seconds: int | None = None  # Until it comes.

    @property
    def order(self) -> tuple[int, ...]:
        if self.seconds is None:
            return len(HORIZONS) + 1, -self.rank
        return sum(self.seconds > horizon for horizon in HORIZONS), -self.rank, self.seconds


@dataclass(slots=True)
class Case:
    """One character's card. Its order comes only from what it shows, so that gives nothing away."""

    who: Label
    own: bool
    active: bool
    fatigue: int
    wounds: int
    troubles: list[Trouble]
    situation: ShownSurroundings | None
    patient: Patient | None
    danger: Danger | None = None

    @property
    def dire(self) -> bool:
        return self.danger is not None and self.danger.order[0] == 0 and self.danger.rank >= WOUNDING

    @property
    def irradiated(self) -> bool:
        """Whether radiation has any part in his danger."""
        return self.patient is not None and any(_from_radiation(self.patient))


def _from_radiation(patient: Patient) -> Iterator[Danger]:
    card = patient.card
    if card.around:
        yield Danger(TIRING, ROUND)
    if card.check_in is not None:
        yield Danger(WOUNDING if card.check_wounds else TIRING, card.check_in)
    if card.unmeasured or card.pill or card.points or any(each.appears for each in patient.mutations):
        yield Danger(SAFE)


def _dangers(case: Case, now: int) -> Iterator[Danger]:
    if case.who.state == "bleeding":
        yield Danger(DEADLY, ROUND)
    for trouble in case.troubles:
        yield Danger(WOUNDING if trouble.fire else DEADLY if trouble.dire else TIRING, trouble.harms_in)
    for threat in case.situation.threats if case.situation else ():
        yield Danger(threat.rank, None if threat.at is None else threat.at - now)
    if case.patient:
        yield from _from_radiation(case.patient)


def affected(state: State) -> list[Character]:
    """Whoever any hazard has a hold on."""
    ailing = [c for c in state.all(Character, timed=True) if fire_on(c) or ailments_of(c)]
    mutating = [mutation.character for mutation in state.all(radiation.Mutation, timed=True)]
    exposed = [character for character, _ in (*environment.exposed(state), *radiation.exposed(state))]
    return [*ailing, *exposed, *state.many(Character, mutating)]


def cases(lists: Lists, characters: Iterable[Character]) -> list[Case]:
    """The viewer's own and, for a player, any friend who is burning or poisoned. They have no charts yet."""
    viewer, state = lists.viewer, lists.viewer.state
    known = {c.id: c for c in characters if not c.archived and (viewer.controls(c.id) or not c.npc)}
    own = [c for c in known.values() if viewer.controls(c.id)]
    irradiated = {patient.card.id: patient for patient in patients(lists, own, charted=False)}
    exposed = {c.id: surroundings for c, surroundings in environment.exposed(state)}
    found = []
    for label in labels(known.values(), viewer):
        character = known[label.id]
        troubles = lists.one(Troubles(character), f"What ails {label.name}") or []
        if not (viewer.controls(label.id) or troubles):
            continue
        surroundings = exposed.get(label.id) or environment.Surroundings(character=label.id)
        case = Case(
            who=label,
            own=viewer.controls(label.id),
            active=character.active,
            fatigue=character.fatigue,
            wounds=character.wounds,
            troubles=troubles,
            situation=lists.one(surroundings, f"{label.name}'s surroundings"),
            patient=irradiated.get(label.id),
        )
        if character.active:
            case.danger = min(_dangers(case, state.now), key=lambda danger: danger.order, default=None)
        found.append(case)
    return sorted(found, key=lambda case: (case.danger is None, case.danger.order if case.danger else ()))
