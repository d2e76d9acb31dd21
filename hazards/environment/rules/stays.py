"""Someone's time in a hazard: its start, its checks, the death that it can bring, and its end."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import partial

from campaigns.characters.rules.fatigue import tire
from campaigns.characters.rules.harm import perish
from campaigns.characters.rules.resistance import hazard_roll
from campaigns.engine.characters import Character, FatigueLevel
from campaigns.engine.clock import Due, Order
from campaigns.engine.dice import Roll, RollRequest, modifiers
from campaigns.engine.encounters import Encounter
from campaigns.engine.events import EventType
from campaigns.engine.gametime import MINUTE, ROUND
from campaigns.engine.play import Play
from campaigns.engine.state import State
from campaigns.engine.text import fold
from hazards.core.rules.checks import Check, Periodic, few, next_time
from hazards.environment.rules.protection import air_left, protection
from hazards.environment.rules.state import Stay, Surroundings, exposed
from hazards.environment.rules.table import HazardRow

EXPOSURE = "exposure"  # The source of its levels of Fatigue.
RULE = "environment#exposure"

WITHSTOOD = EventType("exposure.withstood", "hazard", "{actor} withstands {hazard}.", rule=RULE, tone="quiet")
SUCCUMBED = EventType(
    "exposure.succumbed", "hazard", "{hazard} tells on {actor}, on {at:time}.", rule=RULE, tone="bad"
)
DYING = EventType(
    "exposure.dying",
    "hazard",
    "{actor} is spent, and dying of {hazard}.",
    "Dead in {left:span}, unless out of it or protected by then.",
    rule="environment#fatigue",
    tone="bad",
)


def logs_of(state: State, stay: Stay) -> list[Encounter]:
    """Where what comes of it is told: its hazard scene, if it has one."""
    return [] if stay.scene is None else state.many(Encounter, [stay.scene])


def first_check(state: State, character: Character, row: HazardRow) -> int:
    return state.now + (state.game.breath(character) * ROUND if row.first is None else row.first)


def own_levels(character: Character, row: HazardRow) -> list[FatigueLevel]:
    levels = character.fatigue_levels
    return [level for level in levels if level.source == EXPOSURE and fold(level.cause) == row.key]


def begin_stay(play: Play, character: Character, surroundings: Surroundings, stay: Stay) -> None:
    """The caller tells of it, and then has any check that is due made with `check_at_once`."""
    stay.next_check, stay.supplied = first_check(play, character, stay.row), bool(air_left(character))
    surroundings.stays = sorted([*surroundings.stays, stay], key=lambda each: each.place)
    for level in own_levels(character, stay.row):
        level.goes_at = None


def end_stay(play: Play, character: Character, surroundings: Surroundings, stay: Stay) -> None:
    """Its levels will go one by one, the latest first. The caller tells of it."""
    surroundings.stays = [each for each in surroundings.stays if each is not stay]
    for n, level in enumerate(reversed(own_levels(character, stay.row)), 1):
        if stay.row.recovery:
            level.goes_at = play.now + n * stay.row.recovery
        else:
            level.source = ""


def makes_checks(character: Character, row: HazardRow) -> bool:
    return row.harm == "wound" or not character.spent


def kills(character: Character, row: HazardRow) -> bool:
    """Whether he is spent, and would die of staying. What allows no roll kills whatever has spent him."""
    if not character.spent or row.dead_after is None:
        return False
    own = own_levels(character, row)
    return row.check == "fails" or bool(own and own[-1] is character.fatigue_levels[-1])


def next_check(state: State, stay: Stay) -> int:
    return next_time(state, stay.next_check, stay.row.every)


def dies_at(state: State, stay: Stay) -> int | None:
    """A time that went by while he was protected no longer counts."""
    if stay.dies_at is None or next_time(state, stay.dies_at, 1) != stay.dies_at:
        return None
    return stay.dies_at


def death_comes(state: State, stay: Stay) -> int:
    """For someone whom it `kills`. If he is not dying yet, that begins at what would be his next check."""
    return dies_at(state, stay) or next_check(state, stay) + (stay.row.dead_after or 0)


def next_due(state: State, character: Character, stay: Stay) -> int | None:
    """When it can next do anything to him, as things stand."""
    dying = kills(character, stay.row)
    if not (dying or makes_checks(character, stay.row)) or protection(state, character, stay.row):
        return None
    return (dying and dies_at(state, stay)) or next_check(state, stay)


def check_request(state: State, character: Character, stay: Stay) -> RollRequest:
    row, extra = stay.row, modifiers(("Severity", stay.severity))
    request = hazard_roll(state, character, row.name, row.name, extra, tiring=row.harm != "wound")
    request.note = state.when(state.now)
    return request


def _dues(state: State) -> Iterator[Due]:
    for character, surroundings in exposed(state):
        for n, stay in enumerate(surroundings.stays):
            if (at := next_due(state, character, stay)) is not None:
                dying = kills(character, stay.row) and at == stay.dies_at
                what = f"Death by {stay.row.name}" if dying else f"{stay.row.name} check"
                yield Due(at, what, character.id, n, "owner", surroundings.id)


def _begin(play: Play, due: Due) -> Check | None:
    character, surroundings = play.get(Character, due.who), play.get(Surroundings, due.record)
    stay = surroundings.stays[due.ref]
    row = stay.row
    # An earlier check of this moment may have killed him, or left him spent.
    if not character.active or not (makes_checks(character, row) or kills(character, row)):
        return None
    stay.next_check = play.now + row.every
    if makes_checks(character, row) and row.check == "roll":
        settle = partial(_settle, play, character, surroundings, stay)
        return Check(check_request(play, character, stay), settle, rolls_on=row.harm == "wound")
    return Check(None, partial(_without_a_roll, play, character, surroundings, stay), rolls_on=True)


def _without_a_roll(play: Play, character: Character, surroundings: Surroundings, stay: Stay) -> None:
    with play.logged_in(logs_of(play, stay)):
        if makes_checks(character, stay.row):
            _fail(play, character, surroundings, stay, [])
            return
        if stay.dies_at == play.now:
            perish(play, character, stay.row.name)
        if character.active:
            _begin_dying(play, character, surroundings, stay)


def _settle(play: Play, character: Character, surroundings: Surroundings, stay: Stay, roll: Roll) -> None:
    with play.logged_in(logs_of(play, stay)):
        if play.game.successes(roll):
            play.log(WITHSTOOD, character, rolls=[roll], touching=[surroundings], hazard=stay.row.name)
        else:
            _fail(play, character, surroundings, stay, [roll])


def _fail(
    play: Play, character: Character, surroundings: Surroundings, stay: Stay, rolls: Sequence[Roll]
) -> None:
    row = stay.row
    play.log(SUCCUMBED, character, rolls=rolls, touching=[surroundings], hazard=row.name, at=play.now)
    if row.harm == "wound":
        play.game.injure(play, character)
        return
    tire(play, character, FatigueLevel(cause=row.name, source=EXPOSURE))
    for each in surroundings.stays:
        each.dies_at = None  # Left from an earlier time that he was spent.
    if kills(character, row):
        _begin_dying(play, character, surroundings, stay)


def _begin_dying(play: Play, character: Character, surroundings: Surroundings, stay: Stay) -> None:
    left = stay.row.dead_after or 1
    stay.dies_at = play.now + left
    play.log(DYING, character, touching=[surroundings], hazard=stay.row.name, left=left)


def _caution(state: State, until: int) -> str:
    """Of a move that would run past someone's death, or leave him for long where each round tells."""
    names: dict[str, list[str]] = defaultdict(list)
    for character, surroundings in exposed(state):
        for stay in surroundings.stays:
            if (at := next_due(state, character, stay)) is None or at > until:
                continue
            if kills(character, stay.row):
                if death_comes(state, stay) <= until:
                    names[f"Will die of {stay.row.name}"].append(character.name)
            elif stay.row.every <= ROUND and until - state.now > MINUTE:
                names[f"Still exposed to {stay.row.name}, with no protection"].append(character.name)
    return " ".join(f"{words}: {few(who)}." for words, who in names.items())


CHECKS = Periodic("exposure", Order.EXPOSURE, _dues, _begin, _caution)


def check_at_once(play: Play, begun: Sequence[tuple[Character, Surroundings, Stay]]) -> None:
    """Make the first check of each stay that has one at its start."""
    dues = [
        Due(play.now, stay.row.name, character.id, surroundings.stays.index(stay), record=surroundings.id)
        for character, surroundings, stay in begun
        if stay.next_check == play.now and not protection(play, character, stay.row)
    ]
    CHECKS.run(play, dues)
