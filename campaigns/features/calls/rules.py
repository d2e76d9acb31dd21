"""“Everyone roll Notice at −2”."""

from dataclasses import dataclass, field

from campaigns.engine.bounds import Advantage, Bonus, BonusLabel
from campaigns.engine.characters import Character
from campaigns.engine.commands import Command
from campaigns.engine.dice import modifiers, signed
from campaigns.engine.errors import Refused
from campaigns.engine.events import EventType
from campaigns.engine.ids import CharacterId, Id
from campaigns.engine.play import Play
from campaigns.engine.records import Name
from campaigns.engine.state import State

RULE = "campaign#calls-for-a-roll"
CALLED = EventType("call.made", "roll", "The referee calls for {call}.", rule=RULE)
PASSED = EventType("call.passed", "roll", "{actor} rolls {trait}: {outcome}.", tone="good", rolled=True)
FAILED = EventType("call.failed", "roll", "{actor} rolls {trait}: {outcome}.", tone="bad", rolled=True)


def callable_traits(state: State, characters: list[Character]) -> list[str]:
    """What anyone can roll, and then the skills that only some of these have."""
    own = [trait for character in characters for trait in state.game.traits_of(character)]
    return list(dict.fromkeys([*state.game.traits, *own]))


@dataclass(kw_only=True)
class CallForRoll(Command):
    code = "call_for_roll"
    label = "Call for a roll"
    waits = False
    aside = True

    targets: list[CharacterId]
    trait: Name
    modifier: Bonus = 0
    modifier_label: BonusLabel = ""
    advantage: Advantage = 0
    ticks: list[Id] = field(default_factory=list)
    secret: bool = False

    def title(self, state: State) -> str:
        return f"{'Secret call' if self.secret else 'Call'} for {self.trait}"

    def run(self, play: Play) -> None:
        game, named = play.game, play.many(Character, dict.fromkeys(self.targets))
        if self.trait not in callable_traits(play, named):
            raise Refused(f"Nobody chosen has “{self.trait}” to roll.", "trait")
        # Play goes on while a call waits for real dice, so one death must not spoil it for the rest.
        rollers = [character for character in named if character.active]
        if not rollers:
            raise Refused("Choose someone who is alive and in play.", "targets")
        if absent := [character.name for character in named if not character.active]:
            play.warn(f"Left out, as dead or out of play: {', '.join(absent)}.")
        extra = modifiers((self.modifier_label or "Modifier", self.modifier))
        # The events are secret and the asks are not, so that each player still throws his own dice.
        requests = [
            game.roll_request(
                play, roller, self.trait, modifiers=extra, ticks=self.ticks, advantage=self.advantage
            )
            for roller in rollers
        ]
        rolls = play.roll_all(requests)
        play.log(CALLED, others=rollers, secret=self.secret, call=self._words(play))
        for roller, roll in zip(rollers, rolls, strict=True):
            event_type, outcome = PASSED if game.successes(roll) else FAILED, game.outcome(roll)
            play.log(event_type, roller, rolls=[roll], secret=self.secret, trait=self.trait, outcome=outcome)

    def _words(self, state: State) -> str:
        words = [self.trait]
        if self.modifier:
            words.append(f"at {signed(self.modifier)}")
        if self.modifier_label:
            words.append(f"({self.modifier_label})")
        if self.advantage and state.game.advantage_dice:
            words.append(
                f"with {abs(self.advantage)} {'Advantage' if self.advantage > 0 else 'Disadvantage'}"
            )
        return " ".join(words)
