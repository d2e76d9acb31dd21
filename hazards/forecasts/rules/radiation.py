"""Radiation and flares in a forecast: what its reader knows of them, and what can be done about them."""

from dataclasses import dataclass, replace

from campaigns.engine.characters import Character, Item
from campaigns.engine.commands import execute
from campaigns.engine.gametime import HOUR, ROUND, WEEK, span
from campaigns.engine.play import Play
from campaigns.engine.state import State
from campaigns.engine.trials import SCRATCH_IDS
from campaigns.engine.wording import count_of
from hazards.core.rules.scenes import Scene
from hazards.flares.rules.flares import LEAST_WARNING
from hazards.flares.rules.shelters import TakeCover
from hazards.flares.rules.state import Flare
from hazards.forecasts.rules.situations import LONGEST, Move, Situation
from hazards.radiation.rules.fields import LeaveField
from hazards.radiation.rules.mutation_rows import ROWS
from hazards.radiation.rules.mutation_tables import table_of
from hazards.radiation.rules.points import CHECK_EVERY, sources_around, unmeasured
from hazards.radiation.rules.remedies import PILL_TAKES, PILLS, HealByMagic, TakePill, UseRadCake, usable
from hazards.radiation.rules.sickness import SetCare, next_check
from hazards.radiation.rules.state import Exposure, Field, Mutation, exposures
from hazards.radiation.rules.tables import HIDE_POINTS, STRENGTHS, levels_for, points_words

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


def _carried(character: Character, *specials: str) -> list[Item]:
    """The best first."""
    items = [item for item in character.items.values() if usable(item, *specials)]
    return sorted(items, key=lambda item: -specials.index(item.gear.special))


def _can_have(situation: Situation, *specials: str) -> bool:
    return situation.referee or (situation.character.up and bool(_carried(situation.character, *specials)))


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


class Pill(Move):
    key, name = "pill", "A pill"

    def fits(self, situation: Situation) -> bool:
        return irradiated(situation) and _can_have(situation, *PILLS)

    def delays(self, situation: Situation) -> list[int]:
        if pill := exposure_in(situation.state).pill:
            return [pill.lands_at - situation.state.now] if irradiated(situation, PILL_TAKES) else []
        return [0] if irradiated(situation, PILL_TAKES) else []

    def assumption(self, situation: Situation) -> str:
        if situation.referee and not _carried(situation.character, *PILLS):
            return "Whoever carries no purge pill is given an ordinary one."
        return ""

    def make(self, play: Play, character: Character, situation: Situation) -> int | None:
        if pill := exposure_in(play).pill:
            return pill.lands_at - play.now
        carried = _carried(character, *PILLS)
        if carried or situation.referee:
            execute(TakePill(who=character.id, item=carried[0].id if carried else None), play)
        return None


class AllPills(Pill):
    key, name = "pills", "Every pill carried"

    def fits(self, situation: Situation) -> bool:
        return super().fits(situation) and sum(i.quantity for i in _carried(situation.character, *PILLS)) > 1

    def delays(self, situation: Situation) -> list[int]:
        return [0] if irradiated(situation, CHECK_EVERY) else []

    def title(self, situation: Situation, delay: int) -> str:
        return f"{self.name}, starting in {span(delay)}" if delay else self.name

    def assumption(self, situation: Situation) -> str:
        return "Carried pills are taken one after another, whenever there are points to remove."

    def make(self, play: Play, character: Character, situation: Situation) -> int | None:
        if not _carried(character, *PILLS):
            return None
        if exposure_in(play).points:
            return super().make(play, character, situation) or PILL_TAKES
        waits = [max(HOUR, flare.starts_at - play.now) for flare in play.all(Flare, timed=True)]
        return ROUND if exposure_in(play).timed and not waits else min(waits, default=None)


class Care(Move):
    key, name = "care", "A Healer's care"

    def fits(self, situation: Situation) -> bool:
        return irradiated(situation) and not exposure_in(situation.state).cared_for

    def delays(self, situation: Situation) -> list[int]:
        return [0] if irradiated(situation, CHECK_EVERY) else []

    def title(self, situation: Situation, delay: int) -> str:
        return super().title(situation, delay) if delay else self.name

    def make(self, play: Play, character: Character, situation: Situation) -> None:
        execute(SetCare(who=character.id, cared_for=True), play)


class RadCake(Move):
    key, name = "radcake", "RadCake"

    def fits(self, situation: Situation) -> bool:
        return irradiated(situation) and _can_have(situation, "radcake")

    def delays(self, situation: Situation) -> list[int]:
        exposure = exposure_in(situation.state)
        return [0] if exposure.points and not exposure.caked else []

    def make(self, play: Play, character: Character, situation: Situation) -> None:
        execute(UseRadCake(who=character.id), play)


class GreaterHealing(Move):
    key, name = "magic", "Greater Healing"

    def fits(self, situation: Situation) -> bool:
        return situation.referee and irradiated(situation)

    def delays(self, situation: Situation) -> list[int]:
        return [0] if levels_for(situation.state, exposure_in(situation.state).points) else []

    def assumption(self, situation: Situation) -> str:
        return "Greater Healing is one casting that succeeds, and removes only points."

    def make(self, play: Play, character: Character, situation: Situation) -> None:
        execute(HealByMagic(who=character.id, greater=True), play)


LEAVE_FIELDS, SHELTER, STAY_OUT = LeaveFields(), Shelter(), StayOut()
MOVES = (LEAVE_FIELDS, SHELTER, Pill(), Care(), AllPills(), RadCake(), GreaterHealing(), STAY_OUT)
