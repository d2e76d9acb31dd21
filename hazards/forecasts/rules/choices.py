"""The choices that a forecast sets side by side. Each has a key, such as `shelter:7200+pill@3.5`."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain, combinations, islice
from math import comb
from typing import NamedTuple

from campaigns.engine.errors import Refused
from campaigns.engine.wording import listed
from hazards.forecasts.rules import environment, perils, radiation, remedies
from hazards.forecasts.rules.radiation import LEAVE_FIELDS, SHELTER, STAY_OUT, flare_strikes, unannounced
from hazards.forecasts.rules.situations import LONGEST, Move, Situation

# The most pressing first.
MOVES: dict[str, Move] = {
    move.key: move for move in (*perils.MOVES, *environment.MOVES, *radiation.MOVES, *remedies.MOVES)
}
MOST_CHOICES = 6
USUAL_CHOICES = 3
MOST_ALLOTMENTS = 10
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
        decided = self._fills_the_shelters or {SHELTER.key, STAY_OUT.key} & dict(steps).keys()
        if unannounced(situation) and not decided:
            steps = ((SHELTER.key, 0), *steps)
        if LEAVE_FIELDS.fits(situation) and LEAVE_FIELDS.key not in dict(steps):
            steps = ((LEAVE_FIELDS.key, 0), *steps)
        return steps

    @property
    def _fills_the_shelters(self) -> bool:
        """Whoever it is not for stays in the open."""
        return (SHELTER.key, 0) in self.steps

    def as_it_affects(self, situations: Sequence[Situation]) -> "Choice":
        """One that is for none of them becomes what it leaves them with."""
        if not self.only or any(each.character.id in self.only for each in situations):
            return self
        shut_out = self._fills_the_shelters and any(map(STAY_OUT.fits, situations))
        return Choice(((STAY_OUT.key, 0),) if shut_out else ())

    def title(self, situations: Sequence[Situation], seconds: int) -> str:
        takers = [situation for situation in situations if self.taken_in(situation)]
        if not takers:
            return _unasked_title(situations, seconds)
        title = _steps_title(self.steps, takers)
        others = [each.character.name for each in situations if each not in takers]
        if self.only and others:
            names = [each.character.name for each in takers]
            title += f" for all but {listed(others)}" if len(others) < len(names) else f" for {listed(names)}"
        return title + _proviso(self.steps, takers)


def _unasked_title(situations: Sequence[Situation], seconds: int) -> str:
    """It names whatever is done by default and matters within so many seconds."""
    sheltered = [each for each in situations if unannounced(each) and flare_strikes(each, seconds)]
    shelter = ((SHELTER.key, 0),)
    titles = [_steps_title(((LEAVE_FIELDS.key, 0),), situations), _steps_title(shelter, sheltered)]
    return (" + ".join(filter(None, titles)) or "As things stand") + _proviso(shelter, sheltered)


def _steps_title(steps: Steps, takers: Sequence[Situation]) -> str:
    return " + ".join(
        MOVES[move].title(fitting, delay)
        for move, delay in steps
        if (fitting := next(filter(MOVES[move].fits, takers), None))
    )


def _proviso(steps: Steps, takers: Sequence[Situation]) -> str:
    """Each is played alone, so nothing else would say that there is too little to go round."""
    short = (MOVES[move] for move, _ in steps if _shortage(MOVES[move], takers))
    return next((f", {move.shortage}" for move in short), "")


class _Shortage(NamedTuple):
    needy: list[int]
    enough_for: int


def _shortage(move: Move, situations: Sequence[Situation]) -> _Shortage | None:
    needy = [each for each in situations if move.key in each.enough_for and move.fits(each)]
    enough_for = min((each.enough_for[move.key] for each in needy), default=0)
    return _Shortage([each.character.id for each in needy], enough_for) if enough_for < len(needy) else None


def choice_of(delays: Mapping[str, int], only: Iterable[int]) -> Choice:
    """`delays` is by the key of each move."""
    choice = Choice(tuple((move, delays[move]) for move in MOVES if move in delays), tuple(sorted(set(only))))
    for move, delay in choice.steps:
        if MOVES[move].joint and (delay or choice.only):
            raise Refused(f"{MOVES[move].name} is forecast only for now, and for everyone.")
    return choice


def read_choice(key: str) -> Choice:
    if key == NOTHING:
        return Choice()
    match = _KEY.fullmatch(key)
    parts = [step.partition(":") for step in match[1].split("+")] if match else []
    delays = {move: int(delay or 0) for move, _, delay in parts}
    if not match or delays.keys() - MOVES.keys() or max(delays.values()) > LONGEST:
        raise Refused("The address names a choice that a forecast cannot try. Choose again.")
    return choice_of(delays, map(int, match[2].split(".")) if match[2] else ())


def offers(situations: Sequence[Situation]) -> tuple[list[Choice], list[Choice]]:
    """All that make sense now, and those shown at first."""
    warned = not any(map(unannounced, situations))
    offered, pressing = [Choice()], []
    for move in MOVES.values():
        # Those of whoever is hardest pressed.
        delays = min(filter(None, (move.delays(each) for each in situations if move.fits(each))), default=[])
        offered += [Choice(((move.key, delay),)) for delay in sorted(delays)]
        shown = 1 if move not in (SHELTER, STAY_OUT) else 2 if warned else 0
        pressing += [(move, delay) for delay in delays[:shown]]
    allotments = {move: _allotments(move, situations) for move in MOVES.values()}
    usual = [Choice(), *(Choice(((move.key, delay),)) for move, delay in pressing), *offered]
    offered += chain.from_iterable(allotments.values())
    if pressing and (contested := allotments[pressing[0][0]]):
        return offered, contested[:MOST_CHOICES]
    return offered, list(dict.fromkeys(usual))[:USUAL_CHOICES]


def _allotments(move: Move, situations: Sequence[Situation]) -> list[Choice]:
    """The ways to hand out what there is too little of, such as places in a shelter."""
    shortage = _shortage(move, situations)
    if shortage is None or not shortage.enough_for:
        return []
    needy, places = shortage
    # With too many ways, the first in the list are served, and the rest vie for the last place.
    ways = MOST_ALLOTMENTS if comb(len(needy), places) <= MOST_ALLOTMENTS else len(needy) - places + 1
    return [choice_of({move.key: 0}, group) for group in islice(combinations(needy, places), ways)]
