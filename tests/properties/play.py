from collections import Counter
from contextlib import contextmanager, suppress
from random import Random
from unittest import mock

from campaigns.engine.characters import IN_PLAY, Character
from campaigns.engine.errors import Refused
from campaigns.engine.games import GAMES
from campaigns.engine.prompts import Answer, question_of
from tests.subjects import import_subjects
from tests.table import Table

CASTS = {}  # game -> function(table) that creates the characters
MOVES = []  # (scope, weight, function(table) that returns a command, or None)


def move(weight=1, game=""):
    """`game` is a scope, as in a registry."""

    def register(function):
        MOVES.append((game, weight, function))
        return function

    return register


def load_subjects():
    import_subjects(__package__)


class RandomTable(Table):
    def __init__(self, game, seed):
        super().__init__(game, real_dice=False)
        self.random = Random(seed)
        self.moves = [(function, weight) for own, weight, function in MOVES if own in GAMES[game].scopes]
        self.done = Counter()
        self.start = self.snapshot()
        CASTS[game](self)

    def pick(self, things):
        """One of them. With none, the move is passed over."""
        things = list(things)
        if not things:
            raise Refused("Nothing to pick.")
        return self.random.choice(things)

    def anyone(self):
        return self.pick(self.state.all(Character, *IN_PLAY))

    def fighter(self):
        state = self.state
        return self.pick(state.many(Character, state.fight.members if state.fight else []))

    def chance(self, odds):
        return self.random.random() < odds

    def step(self):
        with suppress(Refused):
            if (prompt := self.prompt) and self.chance(0.8):
                option = self.pick(question_of(self.state, prompt).options(self.state, prompt))
                command = Answer(prompt=prompt.id, choice=option.value)
            else:
                functions, weights = zip(*self.moves, strict=True)
                command = self.random.choices(functions, weights)[0](self)
            if command:
                self.do(command)
                self.done[command.code] += 1


@contextmanager
def random_table(game, seed):
    """The app's dice come from the seed too, so that a failure can be played again."""
    load_subjects()
    dice = Random(seed)
    with mock.patch("campaigns.engine.dice_sources.SystemRandom", return_value=dice):
        yield RandomTable(game, seed)
