"""Playing a situation forward on copies, over and over, and counting what comes of it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from hashlib import sha256
from heapq import heapify, heappop, heappush
from itertools import takewhile
from math import inf
from typing import ClassVar, NamedTuple

import msgspec

from campaigns.engine.characters import Character
from campaigns.engine.clock import MOST_ROLLS, advance, advance_through
from campaigns.engine.dice import Faces, RollRequest
from campaigns.engine.dice_sources import SeededDice
from campaigns.engine.errors import Refused
from campaigns.engine.gametime import DAY, HOUR, MINUTE, ROUND
from campaigns.engine.play import Play
from campaigns.engine.trials import SCRATCH_IDS, Copies, settle_prompts
from hazards.forecasts.rules.choices import MOVES, Choice, Steps
from hazards.forecasts.rules.radiation import exposure_in
from hazards.forecasts.rules.situations import Situation
from hazards.radiation.rules.state import Mutation

MOST_RUNS = 2500  # Enough for ± 2 points.
MOST_WORK = 600_000  # For a whole forecast: its rolls and moves, and one more each time that a run is read.
MOST_READINGS = 30
STEPS = (
    ROUND,
    2 * ROUND,
    30,
    *(n * MINUTE for n in (1, 2, 5, 10, 15, 30)),
    *(n * HOUR for n in (1, 3, 6, 12)),
    DAY,
)


class Reading(NamedTuple):
    state: str
    mutated: bool
    points: int
    wounds: int
    fatigue: int


DEAD = Reading("dead", mutated=False, points=0, wounds=0, fatigue=0)


class Count(msgspec.Struct, array_like=True):
    """What the runs so far found at one time. All but `dead` are of those in which he was alive."""

    dead: int = 0
    down: int = 0
    mutated: int = 0
    wounds: int = 0
    fatigue: int = 0
    points: dict[int, int] = {}  # In how many runs he had each number.

    def add(self, reading: Reading) -> None:
        if reading.state == "dead":
            self.dead += 1
            return
        self.down += reading.state != "up"
        self.mutated += reading.mutated
        self.wounds += reading.wounds
        self.fatigue += reading.fatigue
        self.points[reading.points] = self.points.get(reading.points, 0) + 1


class Tally(msgspec.Struct, array_like=True):
    counts: list[Count]
    runs: int = 0
    work: int = 0
    certain: bool = False  # No die was rolled, so one run says all.
    too_long: bool = False


class TooLong(Exception):
    """A run needs more rolls than one move of the clock may make."""


class _Dice:
    """Each kind of roll has its own sequence, which every choice shares, so that luck favours none."""

    by_name: ClassVar[bool] = False

    def __init__(self, run: int, who: int, pause: Callable[[], None]) -> None:
        self.seed, self.pause = f"{run}/{who}/", pause
        self.rolls = self.moves = 0
        self.kinds: dict[str, SeededDice] = {}

    def count(self, *, rolls: int = 0, moves: int = 0) -> None:
        """A move can repeat without a roll, so moves are limited too."""
        self.pause()
        self.rolls, self.moves = self.rolls + rolls, self.moves + moves
        if max(self.rolls, self.moves) > MOST_ROLLS:
            raise TooLong

    def faces(self, requests: list[RollRequest]) -> list[Faces]:
        self.count(rolls=len(requests))
        thrown = []
        for request in requests:
            if request.purpose not in self.kinds:
                self.kinds[request.purpose] = SeededDice(self.seed + request.purpose)
            thrown += self.kinds[request.purpose].faces([request])
        return thrown


def reading_times(seconds: int) -> list[int]:
    step = next(step for step in STEPS if seconds <= step * MOST_READINGS)
    return [*range(0, seconds, step), seconds]


@dataclass
class Track:
    """One character under one set of steps. Choices that are the same for him share it."""

    situation: Situation
    steps: Steps
    times: list[int]
    tally: Tally = field(init=False)

    def __post_init__(self) -> None:
        self.tally = Tally([Count() for _ in self.times])
        self.copies = Copies(self.situation.state)

    def run(self, pause: Callable[[], None]) -> None:
        tally = self.tally
        dice = _Dice(tally.runs, self.situation.character.id, pause)
        try:
            readings = self.play(dice)
        except TooLong:
            tally.too_long = True
            return
        for count, reading in zip(tally.counts, readings, strict=True):
            count.add(reading)
        tally.runs += 1
        tally.work += dice.rolls + dice.moves + len(readings)
        tally.certain = not dice.rolls

    def play(self, dice: _Dice) -> list[Reading]:
        """One run: how he is at each of the times."""
        situation, began = self.situation, self.situation.world.clock
        play = Play(situation.game, dice, store=self.copies, last_id=SCRATCH_IDS, logged=False)
        character = play.get(Character, situation.character.id)
        character.standing = situation.answers  # So that no prompt is ever left open.
        settle_prompts(play, situation.answers)
        moves = [(delay, order, move) for order, (move, delay) in enumerate(self.steps)]
        heapify(moves)
        readings: list[Reading] = []

        def read() -> None:
            mutated = any(isinstance(r, Mutation) and r.id > SCRATCH_IDS for r in play.records.values())
            points = exposure_in(play).points
            readings.append(Reading(character.state, mutated, points, character.wounds, character.fatigue))

        def read_until(delay: float) -> None:
            if times := [began + time for time in self.times[len(readings) :] if time < delay]:
                advance_through(play, takewhile(lambda _: character.active, times), read)

        while moves and moves[0][0] <= self.times[-1] and character.active:
            dice.count(moves=1)
            delay, order, move = heappop(moves)
            read_until(delay)
            advance(play, began + delay)
            if again := self._make(play, character, move):
                heappush(moves, (delay + again, order, move))
        read_until(inf)
        return readings + [DEAD] * (len(self.times) - len(readings))

    def _make(self, play: Play, character: Character, move: str) -> int | None:
        try:
            return MOVES[move].make(play, character, self.situation) if character.active else None
        except Refused:
            return None  # By then it cannot be done, as at the table.


class Forecast:
    """The same situations, choices and span always come to the same figures."""

    def __init__(self, situations: Sequence[Situation], choices: Sequence[Choice], seconds: int) -> None:
        self.situations, self.choices, self.seconds = situations, choices, seconds
        self.times = reading_times(seconds)
        shared: dict[tuple[int, Steps], Track] = {}
        self.columns: list[list[Track]] = []  # For each choice, each character's track.
        for choice in choices:
            self.columns.append([])
            for situation in situations:
                key = situation.character.id, choice.played_in(situation)
                if key not in shared:
                    shared[key] = Track(situation, key[1], self.times)
                self.columns[-1].append(shared[key])
        self.tracks = list(shared.values())

    def fingerprint(self) -> str:
        """Changes with anything that the figures depend on."""
        basis = [
            [[s.helpers, s.enough_for, s.sharers, *s.state.records.values()] for s in self.situations],
            self.choices,
            self.seconds,
        ]
        return sha256(msgspec.json.encode(basis)).hexdigest()[:32]

    def progress(self, track: Track) -> float:
        """From 0 to 1."""
        tally = track.tally
        if tally.certain or tally.too_long:
            return 1
        return min(1, max(tally.runs / MOST_RUNS, tally.work * len(self.tracks) / MOST_WORK))

    @property
    def finished(self) -> bool:
        return all(self.progress(track) == 1 for track in self.tracks)

    def run(self, pause: Callable[[], None] = lambda: None) -> None:
        """Play until it is finished. `pause` is called often, and may raise: only that run is then lost."""
        while waiting := [track for track in self.tracks if self.progress(track) < 1]:
            fewest = min(track.tally.runs for track in waiting)
            for track in waiting:
                if track.tally.runs == fewest:
                    pause()
                    track.run(pause)
