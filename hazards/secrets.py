"""Hazards, as one viewer may see them."""

from dataclasses import dataclass, field

from campaigns.engine.characters import Character
from campaigns.engine.dice import signed
from campaigns.engine.gametime import span
from campaigns.engine.wording import SOMEONE, listed
from campaigns.store.viewer import Viewer
from campaigns.visibility import redact
from campaigns.visibility.cards import Label, labels
from hazards.rules.points import doses_before, shielding, sources_around, unmeasured
from hazards.rules.remedies import PILLS, usable, why_no_pill, why_no_radcake
from hazards.rules.searches import can_confiscate, can_give_back
from hazards.rules.shelters import COVERS, occupants, room_words
from hazards.rules.sickness import harm_from, next_check
from hazards.rules.state import (
    Adventure,
    Exposure,
    Field,
    Flare,
    Mutation,
    Scene,
    Search,
    flares_awaiting,
    inside,
)
from hazards.rules.tables import HIDE_POINTS, strength_words


def sees_points(viewer: Viewer, exposure: Exposure) -> bool:
    if viewer.referee:
        return True
    state = viewer.state
    hidden = state.setting(HIDE_POINTS) or unmeasured(state, exposure)
    return viewer.controls(exposure.character) and not hidden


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
    sources = [*sources_around(state, exposure), *flares_awaiting(state, character)] if active else []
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
        around=[source.name if isinstance(source, Field) else "the open" for source in known],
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
        card.check = f"in {span(at - state.now)}, on {state.when(at)}"
    if pill:
        card.pill = f"at work until {state.when(pill.lands_at)}"
    if card.points is not None and pill:
        card.pill += f", then −{pill.removes}" if pill.removes else ", to no effect"
    if card.points is not None and at is not None:
        # A pill that lands at the same moment comes after the check.
        points = max(0, card.points - pill.removes) if pill and pill.lands_at < at else card.points
        card.forecast = f"{harm_from(state, character, points)}, at {points} point{'s' * (points != 1)}"
        if doses := sum(doses_before(state, exposure, source, at) for source in known):
            card.forecast += f". Staying put adds {doses:,} dose{'s' * (doses > 1)} first"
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


@dataclass
class Outlook:
    """A flare's time and who is where, which is more than its place in a list of encounters."""

    flare: Flare


@dataclass(slots=True)
class ShownShelter:
    id: int
    name: str
    cover: str
    room: str
    occupants: list[Label]
    full: bool


@dataclass(slots=True)
class ShownFlare:
    id: int
    status: str
    public: bool
    burning: bool
    countdown: str
    starts: str
    in_the_open: list[Label]
    shelters: list[ShownShelter]
    elsewhere: list[Label]  # In hard cover that is not listed.
    away: list[Label]  # Those of the party whom it does not concern.
    strength: str = ""
    strength_secret: bool = False
    warning: str = ""


@redact.register
def _outlook(outlook: Outlook, viewer: Viewer) -> ShownFlare | None:
    flare, state = outlook.flare, viewer.state
    if not redact(flare, viewer):
        return None
    in_the_open = inside(state, flare)
    placed = {character.id for character in in_the_open}
    shelters = []
    for id, shelter in flare.shelters.items():
        held = labels(occupants(state, shelter), viewer)
        placed.update(shelter.occupants)
        full = shelter.capacity is not None and len(held) >= shelter.capacity
        cover = COVERS[shelter.cover].label
        shelters.append(ShownShelter(id, shelter.name, cover, room_words(shelter.capacity), held, full))
    everyone = {c.id: c for c in [*state.many(Character, flare.members), *state.party()]}
    others = [c for c in everyone.values() if c.id not in placed and c.active and flare.status == "running"]
    shown = ShownFlare(
        id=flare.id,
        status=flare.status,
        public=flare.public,
        burning=flare.burning,
        countdown=_countdown(flare, state.now),
        # One that has ended may have been cut short.
        starts=state.when(flare.starts_at) + f", for {flare.hours} h" * (flare.status != "ended"),
        in_the_open=labels(in_the_open, viewer),
        shelters=shelters,
        elsewhere=labels((c for c in others if c.id in flare.members), viewer),
        away=labels((c for c in others if c.id not in flare.members), viewer),
    )
    if viewer.referee or flare.known == "strength":
        shown.strength = f"{strength_words(state, flare.points)} an hour"
        shown.strength_secret = flare.public and flare.strength_secret
    if flare.status == "prepared":
        shown.warning = state.when(flare.starts_at - flare.warning)
    return shown


def _countdown(flare: Flare, now: int) -> str:
    if flare.status == "ended":
        return "Over"
    return (
        f"Ends in {span(flare.ends_at - now)}"
        if flare.burning
        else f"Strikes in {span(flare.starts_at - now)}"
    )


@redact.register
def _adventure(adventure: Adventure, viewer: Viewer) -> Adventure | None:
    if not viewer.referee:
        return None
    if adventure.flare is not None:
        viewer.state.get(Flare, adventure.flare)  # The page links to it, so it must exist.
    return adventure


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


@dataclass(slots=True)
class ShownFinding:
    name: str
    found: bool
    confiscated: bool
    sum: str


@dataclass(slots=True)
class ShownSearch:
    id: int
    searcher: str
    when: str
    revealed: bool
    carriers: list[tuple[str, list[ShownFinding]]] = field(default_factory=list)
    can_confiscate: bool = False
    can_give_back: bool = False


@redact.register
def _search(search: Search, viewer: Viewer) -> ShownSearch | None:
    """Players get what was found, once it is revealed, and never what was missed."""
    state, referee = viewer.state, viewer.referee
    in_sight = labels(state.many(Character, [search.searcher, *search.carriers]), viewer)
    names = search.seen | {person.id: person.name for person in in_sight}
    carriers = [id for id in search.carriers if id in names]
    if not referee and not (search.revealed and carriers):
        return None
    shown = ShownSearch(
        search.id, names.get(search.searcher, SOMEONE), state.when(search.at), search.revealed
    )
    for carrier in carriers:
        findings = [
            ShownFinding(
                finding.name,
                finding.found,
                can_give_back(state, finding),
                f"{signed(finding.modifier)} → {finding.total}".replace("-", "−") if referee else "",
            )
            for finding in search.findings
            if finding.carrier == carrier and (finding.found or referee)
        ]
        shown.carriers.append((names[carrier], sorted(findings, key=lambda finding: not finding.found)))
    if referee:
        shown.can_confiscate = any(can_confiscate(state, finding) for finding in search.findings)
        shown.can_give_back = any(can_give_back(state, finding) for finding in search.findings)
    return shown
