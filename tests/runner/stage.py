"""The words of a scenario file. Each module beside this one adds those of its subject."""

from campaigns.engine.errors import Refused
from campaigns.features.settings.rules import ChangeSettings
from combat.rules.lifecycle import PrepareFight
from combat.rules.roster import Join
from tests.table import Table

CASTS = {}  # system -> function(stage, name, keys) that creates him, and pops the keys that it knows
DRESSERS = []  # function(stage, id, keys) for keys that both systems share; it pops those that it knows
SETTINGS = {}  # key -> (system or None, the default in scenarios)
STEPS = {}  # (scope or None, word) -> function(stage, **keys) that returns a command
READERS = {}  # (system or None, word) -> function(stage)
CHARACTER_READERS = {}  # (system or None, word) -> function(stage, character)
GAME_NAMES = {"adventure": "swade"}  # Where a scenario's word for a game is not its key.


def word(words, name, system=None):
    def register(function):
        words[system, name] = function
        return function

    return register


class Stage(Table):
    def __init__(self, scenario):
        unknown = scenario.keys() - {"name", "system", "settings", "cast", "steps"}
        assert not unknown, f"Unknown keys: {unknown}"
        super().__init__(GAME_NAMES.get(scenario["system"], scenario["system"]))
        self.system = self.campaign.system
        self.ids = {}
        self.outcome = None
        self._settle(scenario.get("settings", {}))
        for name, keys in scenario.get("cast", {}).items():
            keys = dict(keys)
            self.ids[name] = CASTS[self.system](self, name, keys)
            for dress in DRESSERS:
                dress(self, self.ids[name], keys)
            assert not keys, f"Unknown keys for {name}: {sorted(keys)}"
        if any(step.get("do") == "fight" for step in scenario["steps"]):
            # Prepared beforehand, so that the step is one command, to refuse or to undo.
            self.fight = self.do(PrepareFight(name="Scenario")).added[0].id
            self.do(Join(fight=self.fight, characters=list(self.ids.values())))
        self.set_up = self.campaign.entries.latest("number").number

    def _settle(self, given):
        assert given.keys() <= SETTINGS.keys(), f"Unknown settings: {given.keys() - SETTINGS.keys()}"
        values = {
            key: given.get(key, usual)
            for key, (system, usual) in SETTINGS.items()
            if system in (None, self.system)
        }
        try:
            self.do(ChangeSettings(values=values))
        except Refused as refusal:
            if refusal.message != "Nothing was changed.":
                raise

    def _look_up(self, words, name):
        function = next(
            filter(None, (words.get((own or None, name)) for own in self.state.game.scopes)), None
        )
        assert function, f"Unknown word: {name}"
        return function

    def play(self, step):
        keys = dict(step)
        function = self._look_up(STEPS, keys.pop("do"))
        dice, expected, refused = keys.pop("dice", []), keys.pop("expect", {}), keys.pop("refused", False)
        before, entries = self.snapshot(), self.campaign.entries.count()
        self.outcome = None
        try:
            command = function(self, **keys)
            self.outcome = self.do(command, dice) if command else None
            assert command or not dice, f"Dice left unused: {dice}"
        except Refused:
            if not refused:
                raise
            assert not dice, f"Dice left unused: {dice}"
            assert (self.snapshot(), self.campaign.entries.count()) == (before, entries)
        else:
            assert not refused, "The step was not refused"
        assert self._read(expected) == expected

    def _read(self, expected):
        return {
            name: {key: self._look_up(CHARACTER_READERS, key)(self, self[self.ids[name]]) for key in value}
            if name in self.ids and isinstance(value, dict)
            else self._look_up(READERS, name)(self)
            for name, value in expected.items()
        }
