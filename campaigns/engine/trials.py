"""Running commands on copies of the records, to learn what they would do."""

import pickle
from collections.abc import Callable, Iterable
from fractions import Fraction
from math import sqrt
from typing import Any, ClassVar

from campaigns.engine.ability_names import AbilityTable
from campaigns.engine.characters import Character
from campaigns.engine.commands import Command, execute
from campaigns.engine.dice import Faces, RollRequest
from campaigns.engine.dice_sources import RollsWanted, SeededDice
from campaigns.engine.games import Game
from campaigns.engine.play import Author, Play
from campaigns.engine.prompts import Answer, CancelPrompt, question_of
from campaigns.engine.records import Record
from campaigns.engine.state import State, Store
from campaigns.engine.validation.values import LARGEST_NUMBER

SCRATCH_IDS = 2**53  # Above every id that a campaign has given out.
Z = 1.96  # For 95% confidence.


class Copies:
    """A store that hands out a new copy of each of a state's records. The state must not change meanwhile."""

    def __init__(self, state: State) -> None:
        self.state = state
        self._pickled: dict[int, bytes] = {}
        self._lists: dict[object, list[int]] = {}

    def by_id(self, ids: list[int]) -> list[Record]:
        for record in self.state.many(Record, [id for id in ids if id not in self._pickled]):
            self._pickled[record.id] = pickle.dumps(record)  # Several times faster to copy than by deepcopy.
        return [pickle.loads(self._pickled[id]) for id in ids if id in self._pickled]

    def by_family(self, family: str, shelves: tuple[str, ...]) -> list[Record]:
        if (family, shelves) not in self._lists:
            listed = self._known(lambda store: store.by_family(family, shelves))
            self._lists[family, shelves] = [
                r.id for r in listed if r.family == family and (not shelves or r.shelf in shelves)
            ]
        return self.by_id(self._lists[family, shelves])

    def timed(self) -> list[Record]:
        if "timed" not in self._lists:
            self._lists["timed"] = [r.id for r in self._known(lambda store: store.timed()) if r.timed]
        return self.by_id(self._lists["timed"])

    def ability_table(self, game: Game[Any], referee: bool) -> AbilityTable:
        return self.state.ability_table(referee)

    def _known(self, fetch: Callable[[Store], Iterable[Record]]) -> list[Record]:
        if self.state.store:
            self.state.load([record.id for record in fetch(self.state.store)])
        return [record for record in self.state.records.values() if not record.archived]


class _NoDice:
    by_name: ClassVar[bool] = False

    def faces(self, requests: list[RollRequest]) -> list[Faces]:
        raise RollsWanted(requests)


def scratch_play(state: State, referee: bool) -> Play:
    """A play on copies of a state's records, for changing a sheet in order to show the result."""
    last_id = LARGEST_NUMBER // 2  # With SCRATCH_IDS, a sheet that gained an item would not validate.
    author = Author("", referee)
    return Play(state.game, SeededDice(0), store=Copies(state), last_id=last_id, author=author, logged=False)


def first_rolls(state: State, command: Command, author: Author) -> tuple[list[RollRequest], State]:
    """The rolls that a command would begin with, and the state as they were asked for.

    It raises whatever would refuse the command, and changes nothing.
    """
    play = Play(state.game, _NoDice(), store=Copies(state), last_id=SCRATCH_IDS, author=author, logged=False)
    play.foreseeing = True
    try:
        execute(command, play)
    except RollsWanted as wanted:
        return wanted.requests, play
    return [], play


def settle_prompts(play: Play, usual: dict[str, str]) -> None:
    """Give each open prompt its character's standing answer, or else the `usual` one, or else cancel it."""
    while play.world.prompts:
        prompt = play.world.prompts[0]
        question, own = question_of(play, prompt), play.get(Character, prompt.who).standing
        policy = question.policies.get((usual | own).get(prompt.kind, ""))
        legal = [option.value for option in question.options(play, prompt) if not option.why_not]
        if policy is None:
            CancelPrompt(prompt=prompt.id).run(play)
        else:
            choice = policy.choose(play, prompt)
            Answer(prompt=prompt.id, choice=choice if choice in legal else legal[-1]).run(play)


def margin_of_error(count: int, trials: int) -> Fraction:
    """To the farther end of Wilson's interval, which does not shrink to nothing at 0% or 100%."""
    n, seen = trials, count / trials
    centre = (count + Z * Z / 2) / (n + Z * Z)
    return Fraction(abs(centre - seen) + Z * sqrt(n * seen * (1 - seen) + Z * Z / 4) / (n + Z * Z))
