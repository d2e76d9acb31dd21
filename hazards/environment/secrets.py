"""Someone's surroundings, suit and Fatigue, as one viewer may see them."""

from dataclasses import dataclass

from campaigns.characters.rules.acting import why_no_action
from campaigns.characters.rules.fatigue import MOST_FATIGUE, levels_of
from campaigns.engine.characters import Character, FatigueLevel
from campaigns.engine.dice import signed
from campaigns.engine.gametime import HOUR, span
from campaigns.engine.state import State
from campaigns.engine.text import fold
from campaigns.store.viewer import Viewer
from campaigns.visibility import redact
from campaigns.visibility.cards import Label, labels
from hazards.environment.rules.air import WARNINGS, draws_air
from hazards.environment.rules.danger import SAFE, Threat, threat, threats
from hazards.environment.rules.protection import air_left, air_supplies, suits
from hazards.environment.rules.refills import air_wanted, spare_air
from hazards.environment.rules.state import Plan, Stay, Surroundings, surroundings_of
from hazards.environment.rules.stays import EXPOSURE
from hazards.environment.rules.suits import holed_suit, patches
from hazards.environment.wording import row_words, what_protects


@dataclass(slots=True)
class ShownStay:
    threat: Threat
    severity: str
    when: str  # Of what comes next.
    wants: str  # What would protect him.
    ends_by_itself: bool


@dataclass(slots=True)
class Gauge:
    left: int
    full: int
    words: str
    warning: str  # "low", "very low" or "gone".
    in_use: bool
    can_top_up: bool
    spare: str

    low = HOUR


@dataclass(slots=True)
class ShownSurroundings:
    id: int  # The character's.
    name: str
    state: str
    hidden: bool
    stays: list[ShownStay]
    threats: list[Threat]
    rank: int  # Of the soonest threat, as `at` and `phrase` are.
    at: int | None
    phrase: str
    air: Gauge | None
    whole_suit: bool
    holed: bool
    leaking: bool  # He is wearing the holed one.
    patches: int
    can_patch: bool


def _stay(state: State, character: Character, stay: Stay) -> ShownStay:
    coming = threat(state, character, stay)
    when = "" if coming.at is None else f"in {span(coming.at - state.now)}"
    severity = signed(stay.severity) if stay.severity else ""
    return ShownStay(coming, severity, when, what_protects(stay.row), stay.for_want_of_air)


def _gauge(character: Character, surroundings: Surroundings) -> Gauge | None:
    if not (supplies := air_supplies(character)):
        return None
    left, spare = air_left(character), sum([each.air_left * each.quantity for each in spare_air(character)])
    in_use, full = draws_air(character, surroundings), sum([i.gear.full_air for i in supplies])
    passed = sum([left <= mark for mark in WARNINGS]) if left < full else 0
    return Gauge(
        left=left,
        full=full,
        words=span(left if left < HOUR else left - left % 60) if left else "none",
        warning=("", "low", "very low", "gone")[passed],
        in_use=in_use,
        can_top_up=bool(spare and air_wanted(character)),
        spare=span(spare) if spare else "",
    )


@redact.register
def _surroundings(surroundings: Surroundings, viewer: Viewer) -> ShownSurroundings | None:
    """A player has one only for his own characters."""
    if not viewer.controls(surroundings.character):
        return None
    state = viewer.state
    character = state.get(Character, surroundings.character)
    if not character.active:
        surroundings = Surroundings(character=character.id)
    coming = threats(state, character, surroundings)
    return ShownSurroundings(
        id=character.id,
        name=character.name,
        state=character.state,
        hidden=character.unseen,
        stays=[_stay(state, character, stay) for stay in surroundings.stays],
        threats=coming,
        rank=coming[0].rank if coming else SAFE,
        at=coming[0].at if coming else None,
        phrase=coming[0].phrase(state.now) if coming else "",
        air=_gauge(character, surroundings),
        whole_suit=any(not suit.holed for suit in suits(character)),
        holed=holed_suit(character) is not None,
        leaking=character.leaking,
        patches=sum([item.quantity for item in patches(character)]),
        can_patch=bool(patches(character)) and not why_no_action(character),
    )


@dataclass(slots=True)
class ShownPlan:
    id: int
    name: str
    severity: str
    words: str
    people: list[Label]


@redact.register
def _plan(plan: Plan, viewer: Viewer) -> ShownPlan | None:
    if not viewer.referee:
        return None
    state, severity = viewer.state, signed(plan.severity) if plan.severity else ""
    people = labels(state.many(Character, plan.targets), viewer)
    return ShownPlan(plan.id, plan.name, severity, row_words(state, plan.row), people)


@dataclass(frozen=True)
class Weariness:
    """Stands for a character's levels of Fatigue."""

    character: Character


@dataclass(slots=True)
class ShownLevel:
    place: int
    cause: str
    third: bool
    goes: str


def _goes(state: State, character: Character, level: FatigueLevel) -> str:
    if level.goes_at is not None:
        return f"Goes in {span(max(0, level.goes_at - state.now))}, on {state.when(level.goes_at)}"
    if level.source == EXPOSURE:
        if surroundings_of(state, character).stay_in(fold(level.cause)):
            return "Stays until the exposure ends"
    elif level.source:
        return "Goes when that passes"
    return "Stays until the referee removes it"


@redact.register
def _weariness(weariness: Weariness, viewer: Viewer) -> list[ShownLevel] | None:
    character = weariness.character
    if not viewer.controls(character.id):
        return None
    return [
        ShownLevel(place, level.cause, place == MOST_FATIGUE, _goes(viewer.state, character, level))
        for place, level in enumerate(levels_of(character))
    ]
