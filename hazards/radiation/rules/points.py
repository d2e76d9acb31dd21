"""Radiation points, and the doses that add to them."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TypedDict

from campaigns.engine.characters import Character
from campaigns.engine.clock import Due, Order
from campaigns.engine.dice import Modifier, Roll, RollRequest
from campaigns.engine.encounters import Encounter
from campaigns.engine.events import EventType
from campaigns.engine.gametime import HOUR
from campaigns.engine.gathering import naming
from campaigns.engine.play import Play
from campaigns.engine.records import Record, Seconds
from campaigns.engine.state import State
from hazards.core.rules.checks import Check, Periodic, few, make_checks
from hazards.core.rules.people import living
from hazards.radiation.rules.state import (
    Exposure,
    Points,
    Source,
    Stay,
    exposed,
    exposures,
    sources_awaiting,
    timed_sources,
)
from hazards.radiation.rules.tables import HIDE_POINTS

CHECK_EVERY = 6 * HOUR
MECHANOID = Modifier("Mechanoid", 2)
_ABOVE_ANY_ID = 2**53  # A dose's place is its source's dose_order times this, and then the source's id.


class PointsFacts(TypedDict, total=False):
    """The facts from which the chart of a character's points is drawn."""

    before: Points
    after: Points
    until: Seconds


_TEXT = "{actor} takes {doses:dose} of radiation."
_SUM = "{given:point} − {resisted} resisted. Radiation points now {after}."
_SUMS = ("doses", "given", "resisted")
# A roll beside the points that it let through would give the strength away, so players get the sum
# only from a source whose strength they know, and while no other keeps the total secret.
DOSED = EventType(
    "hazard.dosed",
    "hazard",
    _TEXT,
    aside=_SUM,
    rule="hazards#doses",
    audience="owner",
    sums=_SUMS,
    facts=PointsFacts,
)
DOSED_OPENLY = EventType(
    "hazard.dosed_openly",
    "hazard",
    _TEXT,
    _SUM,
    rule="hazards#doses",
    audience="owner",
    veiled_by=HIDE_POINTS,
    sums=_SUMS,
    facts=PointsFacts,
)


@dataclass
class Dose:
    character: Character
    exposure: Exposure
    points: int
    scene: Encounter | None
    source: Source | None = None
    ticks: Collection[int] = ()


def tracked(play: Play, characters: Sequence[Character]) -> list[Exposure]:
    """Their exposures, to be changed."""
    return [exposure if exposure.id else play.add(exposure) for exposure in exposures(play, characters)]


def patient(play: Play, id: int) -> tuple[Character, Exposure]:
    characters = living(play, [id], "who")
    return characters[0], tracked(play, characters)[0]


def causes(state: State, exposure: Exposure) -> list[Encounter]:
    """The scenes in whose logs his sickness belongs. One secret scene makes the whole event secret."""
    # A secret source counts even if he resisted all of it, or the log's filing would tell him that he had.
    suspected = [source.encounter for source in unmeasured(state, exposure)]
    scenes = state.many(Encounter, dict.fromkeys([*exposure.scenes, *suspected]))
    public = [scene for scene in scenes if scene.public]
    return public or (scenes if state.get(Character, exposure.character).npc else [])


def unmeasured(state: State, exposure: Exposure) -> list[Source]:
    """The sources that have dosed him and whose strength is still a secret.

    His points, less his own rolls, would give it away. So they are kept from his player while there is one.
    """
    dosed = state.many(Record, [id for id, stay in sorted(exposure.stays.items()) if stay.next_dose])
    return [source for source in dosed if isinstance(source, Source) and source.strength_secret]


@dataclass(frozen=True)
class PointsEventType:
    """A line about his points, which only his own player reads, with the figures or without them."""

    openly: EventType
    veiled: EventType


def points_event_type(kind: str, text: str, rule: str) -> PointsEventType:
    figures = "Radiation points {before} → {after}."
    event_type = partial(EventType, topic="hazard", text=text, rule=rule, audience="owner", facts=PointsFacts)
    return PointsEventType(
        event_type(kind, detail=figures, veiled_by=HIDE_POINTS), event_type(f"{kind}_veiled", aside=figures)
    )


def change_points(
    play: Play,
    event_type: PointsEventType,
    character: Character,
    exposure: Exposure,
    change: int,
    *rolls: Roll,
) -> None:
    scenes, before = causes(play, exposure), exposure.points
    _set_points(play, exposure, before + change)
    play.log(
        event_type.veiled if unmeasured(play, exposure) else event_type.openly,
        character,
        rolls=rolls,
        within=scenes,
        touching=[exposure],
        at=play.now,
        before=before,
        after=exposure.points,
    )


def _set_points(play: Play, exposure: Exposure, points: int) -> None:
    """Checks count from when the points rose above 0, and end at 0."""
    exposure.points = max(0, points)
    if not exposure.points:
        exposure.next_check, exposure.scenes = None, []
    elif exposure.next_check is None:
        exposure.next_check = play.now + CHECK_EVERY


def shielding(character: Character) -> list[Modifier]:
    """What he adds against doses, and against nothing else."""
    useless = "suit" if character.mechanoid else "radiation_screen"
    worn = [
        Modifier(item.name, item.gear.radiation)
        for item in character.items.values()
        if item.gear.radiation and item.place == "worn" and not item.broken and item.gear.special != useless
    ]
    best = sorted(worn, key=lambda modifier: -modifier.value)[:1]
    return [*best, MECHANOID] if character.mechanoid else best


def resistance(
    state: State,
    character: Character,
    purpose: str,
    bonuses: Sequence[Modifier] = (),
    ticks: Collection[int] = (),
) -> RollRequest:
    """Any roll that he makes against radiation."""
    game, tags = state.game, [naming("radiation")]
    request = game.roll_request(
        state, character, game.hardiness, purpose, bonuses, ticks, also="radiation", tags=tags
    )
    request.note = state.when(state.now)
    return request


def take_doses(play: Play, doses: Sequence[Dose]) -> None:
    make_checks(play, [_check(play, dose) for dose in doses])


def _check(play: Play, dose: Dose) -> Check:
    request = resistance(play, dose.character, "Radiation dose", shielding(dose.character), dose.ticks)
    request.note += f": {dose.points} from {dose.source.name}" if dose.source else f": {dose.points}"
    return Check(request, partial(_take, play, dose))


def _take(play: Play, dose: Dose, roll: Roll) -> None:
    exposure, source, scene = dose.exposure, dose.source, dose.scene
    before, resisted = exposure.points, min(dose.points, play.game.successes(roll))
    _set_points(play, exposure, before + dose.points - resisted)
    if resisted < dose.points:
        exposure.caked = False
        if scene and scene.id not in exposure.scenes:
            exposure.scenes.append(scene.id)
    if source:
        exposure.stays[source.id].next_dose = source.next_dose(play.now)
    play.log(
        DOSED_OPENLY if source and not unmeasured(play, exposure) else DOSED,
        dose.character,
        rolls=[roll],
        within=[scene] if scene else [],
        touching=[exposure],
        doses=1,
        given=dose.points,
        resisted=resisted,
        until=play.now,
        before=before,
        after=exposure.points,
    )


def step_in(play: Play, source: Source, characters: Sequence[Character]) -> list[Dose]:
    """Put them in a field, or in the open. Returns the doses that they are to take at once."""
    doses = []
    for character, exposure in zip(characters, tracked(play, characters), strict=True):
        stay = exposure.stays.setdefault(source.id, Stay())
        stay.inside = True
        if _due_at(play, source, stay) == play.now:
            doses.append(_dose(play, character, exposure, source))
    return doses


def step_out(play: Play, source: Source, characters: Sequence[Character]) -> list[Exposure]:
    left = [exposure for exposure in exposures(play, characters) if exposure.within(source)]
    for exposure in left:
        exposure.stays[source.id].inside = False
    return left


def clear_out(play: Play, source: Source) -> list[Exposure]:
    """The source is no more. This frees the dead and the archived too."""
    timed = play.all(Exposure, timed=True)
    characters = play.many(Character, [exposure.character for exposure in timed])
    # Nothing says when a fight's NPCs are put away, so this is when the clock stops loading theirs.
    spent = {character.id for character in characters if character.role == "copy" and character.archived}
    freed = [exposure for exposure in timed if source.id in exposure.stays or exposure.character in spent]
    for exposure in freed:
        exposure.stays.pop(source.id, None)
        if exposure.character in spent:
            exposure.next_check, exposure.pill, exposure.stays = None, None, {}
    return freed


def sources_around(state: State, exposure: Exposure) -> list[Source]:
    found = [state.find(Record, id) for id, stay in sorted(exposure.stays.items()) if stay.inside]
    return [source for source in found if isinstance(source, Source) and not source.archived]


def _dose(state: State, character: Character, exposure: Exposure, source: Source) -> Dose:
    return Dose(character, exposure, source.points, state.get(Encounter, source.encounter), source)


def _due_at(state: State, source: Source, stay: Stay) -> int | None:
    return source.dose_from(max(stay.next_dose, state.now))


def doses_before(state: State, exposure: Exposure, source: Source, at: int) -> int:
    """How many he will take from it if he stays where he is."""
    first = _due_at(state, source, exposure.stays.get(source.id, Stay()))
    return 0 if first is None else len(range(first, source.lasts_until(at), source.every))


def _dues(state: State) -> Iterator[Due]:
    for character, exposure in exposed(state):
        for source in sources_around(state, exposure):
            if (at := _due_at(state, source, exposure.stays[source.id])) is not None:
                yield Due(
                    at,
                    f"Dose from {source.name}",
                    character.id,
                    source.dose_order * _ABOVE_ANY_ID + source.id,
                    "referee" if source.known == "nothing" else "owner",
                    exposure.id,
                )


def _begin(play: Play, due: Due) -> Check:
    source = play.get(Source, due.ref % _ABOVE_ANY_ID)
    return _check(play, _dose(play, play.get(Character, due.who), play.get(Exposure, due.record), source))


def _caution(state: State, until: int) -> str:
    late = [character for source in timed_sources(state) for character in source.latecomers(state)]
    everyone = list(
        {character.id: character for character in (*(c for c, _ in exposed(state)), *late)}.values()
    )
    names: dict[tuple[int, str], list[str]] = defaultdict(list)
    for character, exposure in zip(everyone, exposures(state, everyone), strict=True):
        sources = [*sources_around(state, exposure), *sources_awaiting(state, character)]
        for caution in {(source.dose_order, source.caution(state, exposure, until)) for source in sources}:
            names[caution].append(character.name)
    return " ".join(f"{words}: {few(names[order, words])}." for order, words in sorted(names) if words)


Periodic("doses", Order.DOSES, _dues, _begin, _caution, independent=True)
