"""Radiation and flares in a forecast: what its reader knows of them, and how to get away from them."""

from dataclasses import dataclass, replace

from campaigns.engine.characters import Character
from campaigns.engine.commands import execute
from campaigns.engine.gametime import HOUR, ROUND, WEEK, span
from campaigns.engine.play import Play
from campaigns.engine.state import State
from campaigns.engine.trials import SCRATCH_IDS
from campaigns.engine.wording import count_of
from hazards.core.rules.scenes import Scene
from hazards.flares.rules.flares import LEAST_WARNING
from hazards.flares.rules.shelters import TakeCover, occupants
from hazards.flares.rules.state import Flare
from hazards.forecasts.rules.situations import LONGEST, Move, Situation
from hazards.radiation.rules.fields import LeaveField
from hazards.radiation.rules.mutation_rows import ROWS
from hazards.radiation.rules.mutation_tables import table_of
from hazards.radiation.rules.points import CHECK_EVERY, sources_around, unmeasured
from hazards.radiation.rules.sickness import next_check
from hazards.radiation.rules.state import Exposure, Field, Mutation, exposures
from hazards.radiation.rules.tables import HIDE_POINTS, STRENGTHS, points_words

EXPOSURE = SCRATCH_IDS - 1  # Whether the campaign keeps one for him can be a secret, so its id is not used.


@dataclass(frozen=True)
class Guesses:
    """What stands in for a figure that a player has not been told."""

    points: int = 10
    field: int = 4
    flare: int = 8


def add_radiation(situation: Situation, state: State, guesses: Guesses) -> None:
    character = situation.character
    (real,) = exposures(state, [character])
    known = _known_points(situation, state, real, guesses)
    situation.records.append(known)
    if "points" in situation.guessed:
        situation.face("radiation, of unknown amount", WEEK)
    elif known.points:
        situation.face(f"{points_words(known.points)} of radiation", WEEK)
    for source in [*_fields(situation, state, real, guesses), *_flares(situation, state, real, guesses)]:
        situation.records.append(source)
        if source.id in real.stays:
            known.stays[source.id] = replace(real.stays[source.id])
    flares = [record for record in situation.records if isinstance(record, Flare)]
    if first := min(flares, key=lambda flare: flare.starts_at, default=None):
        _count_places(situation, state, state.get(Flare, first.id))
    situation.records += [
        replace(mutation, scenes=[])
        for mutation in state.all(Mutation, str(character.id))
        if situation.referee or mutation.revealed
    ]
    if not situation.referee:
        for key in (STRENGTHS.key, *(table_of(state.game, grade).key for grade in ROWS)):
            situation.world.tables.pop(key, None)


def _known_points(situation: Situation, state: State, real: Exposure, guesses: Guesses) -> Exposure:
    known = Exposure(
        id=EXPOSURE,
        character=real.character,
        points=real.points,
        next_check=next_check(state, real),
        pill=real.pill,
        caked=real.caked,
        cared_for=real.cared_for,
    )
    if situation.referee:
        known.mutation_modifier = real.mutation_modifier
        return known
    if unmeasured(state, real):
        # Either would tell him that a dose was more than he resisted.
        known.next_check, known.caked = state.now + CHECK_EVERY, False
    elif not state.setting(HIDE_POINTS):
        return known
    known.pill = real.pill and replace(real.pill, removes=0)
    if known.next_check is not None:
        situation.guessed["points"] = f"{points_words(guesses.points)} so far"
        known.points = guesses.points
        known.next_check = known.next_check if guesses.points else None
    return known


def _fields(situation: Situation, state: State, real: Exposure, guesses: Guesses) -> list[Field]:
    found = []
    for source in sources_around(state, real):
        if not isinstance(source, Field):
            continue
        if not situation.referee and (source.known == "nothing" or not state.get(Scene, source.scene).public):
            continue
        field = replace(source, carrier=None)  # Whoever leaves it drops its source.
        if field.strength_secret and not situation.referee:
            situation.guessed["field"] = f"a field of {guesses.field} a round"
            field.points = guesses.field
        situation.records.append(Scene(id=field.scene, status="running", members=[real.character]))
        situation.face(f"inside {field.name}", WEEK)
        found.append(field)
    return found


def _flares(situation: Situation, state: State, real: Exposure, guesses: Guesses) -> list[Flare]:
    """Those that will find him in the open."""
    found, character = [], situation.character
    for source in state.all(Flare, timed=True):
        listed, awaited = character.id in source.members, source.party and not character.npc
        if source.public:
            threatens = real.within(source) or (awaited and not listed)
        else:
            threatens = situation.referee and (listed or awaited)
        if not threatens or source.starts_at - state.now > LONGEST:
            continue
        flare = replace(source, members=[character.id] if listed else [], shelters={})
        if flare.public:
            flare.warning = LEAST_WARNING
        if flare.strength_secret and not situation.referee:
            situation.guessed["flare"] = f"a flare of {guesses.flare} an hour"
            flare.points = guesses.flare
        wait = max(0, flare.starts_at - state.now)
        when = f"a solar flare in {span(wait)}" if wait else "in the open under a solar flare"
        situation.face(when, WEEK if wait < WEEK / 2 else wait + WEEK)
        found.append(flare)
    return found


def _count_places(situation: Situation, state: State, flare: Flare) -> None:
    """Those left in its shelters, as his reader sees them. With none listed, cover is taken to be at hand."""
    places = 0
    for shelter in flare.shelters.values():
        if shelter.capacity is None:
            return
        seen = [each for each in occupants(state, shelter) if situation.referee or not each.unseen]
        places += max(0, shelter.capacity - len(seen))
    if flare.shelters:
        situation.enough_for[SHELTER.key] = places


def exposure_in(state: State) -> Exposure:
    return state.get(Exposure, EXPOSURE)


def irradiated(situation: Situation, within: int = LONGEST) -> bool:
    """Whether he has points, or stands to gain some within so many seconds."""
    state = situation.state
    flares = [flare for flare in state.all(Flare) if flare.starts_at - state.now < within]
    return bool(exposure_in(state).points or state.all(Field) or flares)


def unannounced(situation: Situation) -> bool:
    """Whether a flare is coming, and he has had warning of none."""
    flares = situation.state.all(Flare)
    return bool(flares) and not any(flare.public for flare in flares)


def flare_strikes(situation: Situation, within: int) -> bool:
    return any(flare.starts_at - situation.state.now <= within for flare in situation.state.all(Flare))


class LeaveFields(Move):
    key, name = "field", "Out of the field"

    def fits(self, situation: Situation) -> bool:
        return bool(situation.state.all(Field))

    def delays(self, situation: Situation) -> list[int]:
        return [3 * ROUND, 10 * ROUND]

    def title(self, situation: Situation, delay: int) -> str:
        if delay and not delay % ROUND and delay <= 20 * ROUND:
            return f"{count_of(delay // ROUND, 'more round')} in the field"
        return super().title(situation, delay)

    def assumption(self, situation: Situation) -> str:
        return "Whoever is in a field leaves it now, without its source, unless the choice says when."

    def make(self, play: Play, character: Character, situation: Situation) -> None:
        for field in play.all(Field):
            execute(LeaveField(field=field.id, targets=[character.id]), play)


class Shelter(Move):
    key, name = "shelter", "Shelter"
    shortage = "if there were room"

    def fits(self, situation: Situation) -> bool:
        return bool(situation.state.all(Flare))

    def delays(self, situation: Situation) -> list[int]:
        late = self._notice(situation) + 2 * HOUR
        return [delay for delay in ([late] if unannounced(situation) else [0, late]) if delay <= LONGEST]

    def title(self, situation: Situation, delay: int) -> str:
        notice = self._notice(situation)
        if notice and not delay:
            return "Shelter in time"
        return (
            f"Shelter {span(delay - notice)} late" if delay > notice > 0 else super().title(situation, delay)
        )

    def assumption(self, situation: Situation) -> str:
        if unannounced(situation):
            return "Everyone shelters in time from an unannounced flare, unless the choice says not."
        return "Whoever reaches shelter stays there until the flare is over."

    def make(self, play: Play, character: Character, situation: Situation) -> int | None:
        flares = play.all(Flare, timed=True)
        for flare in flares:
            if flare.public:
                execute(TakeCover(flare=flare.id, targets=[character.id]), play)
        return min((f.starts_at - f.warning - play.now for f in flares if not f.public), default=None)

    def _notice(self, situation: Situation) -> int:
        return max(0, min(flare.starts_at for flare in situation.state.all(Flare)) - situation.state.now)


class StayOut(Move):
    key, name = "open", "No shelter"

    def fits(self, situation: Situation) -> bool:
        return unannounced(situation)

    def title(self, situation: Situation, delay: int) -> str:
        return self.name

    def make(self, play: Play, character: Character, situation: Situation) -> None:
        """Its being in a choice is what keeps him from shelter."""


LEAVE_FIELDS, SHELTER, STAY_OUT = LeaveFields(), Shelter(), StayOut()
MOVES = (LEAVE_FIELDS, SHELTER, STAY_OUT)
