"""Radiation, as one viewer may see it."""

from dataclasses import dataclass

from campaigns.engine.characters import Character
from campaigns.engine.dice import signed
from campaigns.engine.gametime import span
from campaigns.engine.wording import count_of, listed
from campaigns.store.viewer import Viewer
from campaigns.visibility import redact
from campaigns.visibility.cards import Label, labels
from hazards.core.rules.scenes import Scene
from hazards.radiation.rules.points import doses_before, shielding, sources_around, unmeasured
from hazards.radiation.rules.remedies import PILLS, points_hidden, usable, why_no_pill, why_no_radcake
from hazards.radiation.rules.sickness import harm_from, next_check
from hazards.radiation.rules.state import Exposure, Field, Mutation, inside, sources_awaiting
from hazards.radiation.rules.tables import points_words, strength_words


def sees_points(viewer: Viewer, exposure: Exposure) -> bool:
    return viewer.referee or (
        viewer.controls(exposure.character) and not points_hidden(viewer.state, exposure)
    )


@dataclass(slots=True)
class CarriedRemedy:
    action: str
    item: int
    label: str
    why_not: str


@dataclass(slots=True)
class RadiationCard:
    id: int  # The character's.
    name: str
    state: str
    active: bool
    fatigue: int
    wounds: int
    shielding: str
    cared_for: bool
    caked: bool
    around: list[str]
    remedies: list[CarriedRemedy]
    points: int | None = None
    unmeasured: bool = False  # A source's secret strength keeps his points and next check from his player.
    secret_sources: str = ""
    check: str = ""
    check_in: int | None = None
    check_wounds: bool = False
    forecast: str = ""
    pill: str = ""


@redact.register
def _exposure(exposure: Exposure, viewer: Viewer) -> RadiationCard | None:
    """A player has a card only for his own characters."""
    if not viewer.controls(exposure.character):
        return None
    state = viewer.state
    character = state.get(Character, exposure.character)
    active = character.active
    sources = [*sources_around(state, exposure), *sources_awaiting(state, character)] if active else []
    known = [source for source in sources if viewer.referee or source.known != "nothing"]
    card = RadiationCard(
        id=character.id,
        name=character.name,
        state=character.state,
        active=active,
        fatigue=character.fatigue,
        wounds=character.wounds,
        shielding=", ".join(f"{signed(m.value)} {m.label}" for m in shielding(character)),
        cared_for=exposure.cared_for,
        caked=exposure.caked,
        around=[source.place for source in known],
        remedies=carried_remedies(viewer, character, exposure),
        points=exposure.points if sees_points(viewer, exposure) else None,
    )
    at, pill = next_check(state, exposure) if active else None, exposure.pill if active else None
    if secret := unmeasured(state, exposure):
        card.unmeasured = True
        if not viewer.referee:
            at = None
        elif not character.npc:
            card.secret_sources = listed([source.name for source in secret])
    if at is not None:
        card.check_in = at - state.now
        card.check = f"in {span(card.check_in)}, on {state.when(at)}"
    if pill:
        card.pill = f"at work until {state.when(pill.lands_at)}"
    if card.points is not None and pill:
        card.pill += f", then −{pill.removes}" if pill.removes else ", to no effect"
    if card.points is not None and at is not None:
        # A pill that lands at the same moment comes after the check.
        points = max(0, card.points - pill.removes) if pill and pill.lands_at < at else card.points
        harm = harm_from(state, character, points)
        card.check_wounds = bool(harm.wounds)
        card.forecast = f"{harm}, at {points_words(points)}"
        if doses := sum(doses_before(state, exposure, source, at) for source in known):
            card.forecast += f". Staying put adds {count_of(doses, 'dose')} first"
    return card


def carried_remedies(viewer: Viewer, character: Character, exposure: Exposure) -> list[CarriedRemedy]:
    if not character.active or not (viewer.referee or character.up):
        return []
    offers = [
        ("take_pill", PILLS, why_no_pill(viewer.state, exposure)),
        ("use_radcake", ("radcake",), why_no_radcake(exposure)),
    ]
    return [
        CarriedRemedy(action, item.id, f"{item.name} ({item.quantity})", why_not)
        for action, specials, why_not in offers
        for item in character.items.values()
        if usable(item, *specials)
    ]


@dataclass(slots=True)
class ShownField:
    id: int
    name: str
    scene: int
    inside: list[Label]
    strength: str = ""
    known: str = ""
    secret: bool = False
    carrier: str = ""


@redact.register
def _field(source: Field, viewer: Viewer) -> ShownField | None:
    state = viewer.state
    secret = source.known == "nothing" or not state.get(Scene, source.scene).public
    if secret and not viewer.referee:
        return None
    shown = ShownField(
        source.id, source.name, source.scene, labels(inside(state, source), viewer), secret=secret
    )
    if viewer.referee or source.known == "strength":
        shown.strength = strength_words(state, source.points)
    if viewer.referee:
        carrier = state.find(Character, source.carrier)
        shown.known, shown.carrier = source.known, carrier.name if carrier else ""
    return shown


@dataclass(slots=True)
class ShownMutation:
    id: int
    name: str
    grade: str
    effect: str
    wording: str
    appears: str  # Empty once it has.
    revealed: bool


@redact.register
def _mutation(mutation: Mutation, viewer: Viewer) -> ShownMutation | None:
    if not viewer.referee and not (mutation.revealed and viewer.controls(mutation.character)):
        return None
    appears = "" if mutation.appears_at is None else viewer.state.when(mutation.appears_at)
    return ShownMutation(
        mutation.id,
        mutation.name,
        mutation.grade,
        mutation.effect,
        mutation.wording,
        appears,
        mutation.revealed,
    )
