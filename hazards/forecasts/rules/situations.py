"""One character's situation, apart from the campaign, and the moves that can be tried in it."""

from collections.abc import Sequence
from copy import deepcopy
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, ClassVar

from campaigns.characters.rules.acting import why_no_action
from campaigns.engine.characters import Character
from campaigns.engine.games import Game
from campaigns.engine.gametime import DAY, HOUR, MINUTE, ROUND, WEEK, span
from campaigns.engine.play import Play
from campaigns.engine.prompts import QUESTIONS
from campaigns.engine.records import Record, World
from campaigns.engine.state import State
from campaigns.engine.wording import count_of

LONGEST = 30 * DAY
SPANS = (MINUTE, 3 * MINUTE, 15 * MINUTE, HOUR, 6 * HOUR, 12 * HOUR, DAY, 3 * DAY, WEEK, 2 * WEEK, LONGEST)


@dataclass(eq=False)
class Situation:
    """All that a forecast is played from. Its records are its own, and hold no secret from its reader.

    What falls due for one character changes nothing for another, so each has a situation to himself.
    """

    game: Game[Any]
    world: World
    character: Character
    referee: bool  # Whether it is a referee who reads it.
    records: list[Record] = field(default_factory=list)  # Besides those two.
    # What lies ahead of him, in a few words, and the seconds in which it is likely to run its course.
    dangers: dict[str, int] = field(default_factory=dict)
    guessed: dict[str, str] = field(default_factory=dict)  # The fields of `Guesses` that it uses, in words.
    assumptions: list[str] = field(default_factory=list)
    helpers: dict[str, int] = field(default_factory=dict)  # Who can make a move for him, by its key.
    enough_for: dict[str, int] = field(default_factory=dict)  # For how many of the party a move can be made.
    sharers: list[int] = field(default_factory=list)  # With whom he could share air.

    @cached_property
    def state(self) -> State:
        """To be read only once the situation is complete."""
        return State(self.game, records=[self.world, self.character, *self.records])

    @cached_property
    def answers(self) -> dict[str, str]:
        """His standing answers, and where he has none the first on offer."""
        questions, own = QUESTIONS.of(self.game).values(), self.character.standing
        return {q.kind: own.get(q.kind) or next(iter(q.policies)) for q in questions if q.policies}

    def face(self, danger: str, horizon: int) -> None:
        self.dangers[danger] = max(horizon, self.dangers.get(danger, ROUND))

    def holds(self, character: Character) -> bool:
        return any(record.id == character.id for record in (self.character, *self.records))

    def enlist(self, move: str, helper: Character) -> None:
        """Another helps as he is now: his own troubles are not played."""
        self.helpers[move] = helper.id
        if not self.holds(helper):
            still = deepcopy(helper)
            still.role = "npc"
            for effect in still.effects.values():
                effect.ends, effect.ends_at, effect.recurs_at = "hand", None, None
            for level in still.fatigue_levels:
                level.goes_at = None
            self.records.append(still)

    def able(self, state: State, move: str) -> list[Character]:
        """Those who can act, of him and then his helper."""
        ids = [self.character.id, *filter(None, [self.helpers.get(move)])]
        return [each for each in state.many(Character, ids) if not why_no_action(each)]

    def helped_in(self, move: str) -> bool:
        return self.helpers.get(move, self.character.id) != self.character.id

    def who_steps_in(self, move: str, deed: str) -> str:
        helper = self.state.find(Character, self.helpers.get(move))
        return f"{helper.name} {deed} if {self.character.name} cannot." if helper else ""


def usual_span(situations: Sequence[Situation]) -> int:
    """Long enough for the most pressing dangers. One that is far off would only hide what a choice does."""
    horizons = [horizon for situation in situations for horizon in situation.dangers.values()] or [DAY]
    needed = max(horizon for horizon in horizons if horizon <= 4 * min(horizons))
    return next((each for each in SPANS if each >= needed), LONGEST)


class Move:
    """Something that can be done for a character, through the game's own commands."""

    key: ClassVar[str]  # Part of a forecast's address.
    name: ClassVar[str]
    shortage: ClassVar[str] = "if there were enough"  # Added to its title when it is for more than it can be.
    joint: ClassVar[bool] = False  # It ties their fates together, so it is played only now, and by everyone.

    def fits(self, situation: Situation) -> bool:
        raise NotImplementedError

    def delays(self, situation: Situation) -> list[int]:
        """The times from now at which it is worth offering."""
        return [0]

    def label(self, situation: Situation) -> str:
        """Its name, in the words of this game."""
        return self.name

    def title(self, situation: Situation, delay: int) -> str:
        return f"{self.label(situation)} {self.when(delay)}"

    def when(self, delay: int) -> str:
        if 0 < delay <= MINUTE and not delay % ROUND:
            return f"in {count_of(delay // ROUND, 'round')}"
        return f"in {span(delay)}" if delay else "now"

    def assumption(self, situation: Situation) -> str:
        return ""

    def make(self, play: Play, character: Character, situation: Situation) -> int | None:
        """Returns the seconds after which it is to be made again, if it is."""
        raise NotImplementedError
