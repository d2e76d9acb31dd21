"""The choices that a forecast sets side by side. Each has a key, such as `shelter:7200+pill@3.5`."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations, islice
from math import comb

from campaigns.engine.errors import Refused
from campaigns.engine.wording import listed
from hazards.forecasts.rules import environment, perils, radiation
from hazards.forecasts.rules.radiation import LEAVE_FIELDS, SHELTER, STAY_OUT, unannounced
from hazards.forecasts.rules.situations import LONGEST, Move, Situation

# The most pressing first.
MOVES: dict[str, Move] = {move.key: move for move in (*perils.MOVES, *environment.MOVES, *radiation.MOVES)}
MOST_CHOICES = 6
USUAL_CHOICES = 3
MOST_SEATINGS = 10
NOTHING = "none"
_STEP = r"[a-z]{1,20}(?::[0-9]{1,7})?"
_KEY = re.compile(rf"({_STEP}(?:\+{_STEP}){{0,19}})(?:@([0-9]{{1,16}}(?:\.[0-9]{{1,16}}){{0,19}}))?")

Steps = tuple[tuple[str, int], ...]  # Each is a move's key, and the seconds from now at which it is made.


@dataclass(frozen=True)
class Choice:
    steps: Steps = ()
    only: tuple[int, ...] = ()  # The characters whom it is for, if not all.

    @property
    def key(self) -> str:
        moves = "+".join(f"{move}:{delay}" if delay else move for move, delay in self.steps) or NOTHING
        return f"{moves}@{'.'.join(map(str, self.only))}" if self.only else moves

    def taken_in(self, situation: Situation) -> Steps:
        """Those of its steps that are his, and that make sense for him."""
        if self.only and situation.character.id not in self.only:
            return ()
        return tuple((move, delay) for move, delay in self.steps if MOVES[move].fits(situation))

    def played_in(self, situation: Situation) -> Steps:
        """Unless the choice says so, nobody stands in a field for days, or ignores a warning yet to come."""
        steps = self.taken_in(situation)
        if unannounced(situation) and not {SHELTER.key, STAY_OUT.key} & dict(self.steps).keys():
            steps = ((SHELTER.key, 0), *steps)
        if LEAVE_FIELDS.fits(situation) and LEAVE_FIELDS.key not in dict(steps):
            steps = ((LEAVE_FIELDS.key, 0), *steps)
        return steps

    def title(self, situations: Sequence[Situation]) -> str:
        takers = [situation for situation in situations if self.taken_in(situation)]
        titles = [
            MOVES[move].title(fitting[0], delay)
            for move, delay in self.steps
            if (fitting := [each for each in takers if MOVES[move].fits(each)])
        ]
        if not titles:
            if any(map(LEAVE_FIELDS.fits, situations)):
                return "Out of the field now"
            only_a_flare = all(unannounced(each) and len(each.dangers) == 1 for each in situations)
            return "Shelter in time" if only_a_flare else "As things stand"
        others = [each.character.name for each in situations if each not in takers]
        if not (self.only and others):
            return " + ".join(titles)
        names = [each.character.name for each in takers]
        whom = f"all but {listed(others)}" if len(others) < len(names) else listed(names)
        return f"{' + '.join(titles)} for {whom}"


def read_choice(key: str) -> Choice:
    if key == NOTHING:
        return Choice()
    match = _KEY.fullmatch(key)
    parts = [step.partition(":") for step in match[1].split("+")] if match else []
    delays = {move: int(delay or 0) for move, _, delay in parts}
    if not match or delays.keys() - MOVES.keys() or max(delays.values()) > LONGEST:
        raise Refused("The address names a choice that a forecast cannot try. Choose again.")
    only = sorted(set(map(int, match[2].split(".")))) if match[2] else []
    return Choice(tuple((move, delays[move]) for move in MOVES if move in delays), tuple(only))


def offers(situations: Sequence[Situation], places: int | None) -> tuple[list[Choice], list[Choice]]:
    """All that make sense now, and those shown at first. `places` is the room left in the shelters."""
    seatings, warned = _seatings(situations, places), not any(map(unannounced, situations))
    offered, usual = [Choice()], [Choice()]
    for move in MOVES.values():
        # Those of whoever is hardest pressed.
        delays = min(filter(None, (move.delays(each) for each in situations if move.fits(each))), default=[])
        offered += [Choice(((move.key, delay),)) for delay in sorted(delays)]
        pressing = 1 if move not in (SHELTER, STAY_OUT) else 2 if warned else 0
        usual += [Choice(((move.key, delay),)) for delay in delays[:pressing]]
    if seatings and warned and usual[1].steps[0][0] == SHELTER.key:  # Nothing is more pressing.
        return offered + seatings, seatings[:MOST_CHOICES]
    return offered + seatings, list(dict.fromkeys(usual + offered))[:USUAL_CHOICES]


def _seatings(situations: Sequence[Situation], places: int | None) -> list[Choice]:
    """The ways to fill shelters that cannot hold everyone."""
    needy = [situation.character.id for situation in situations if SHELTER.fits(situation)]
    if not places or places >= len(needy):
        return []
    # With too many ways, the first in the list go in, and the rest vie for the last place.
    ways = MOST_SEATINGS if comb(len(needy), places) <= MOST_SEATINGS else len(needy) - places + 1
    groups = islice(combinations(needy, places), ways)
    return [Choice(((SHELTER.key, 0),), tuple(sorted(group))) for group in groups]
