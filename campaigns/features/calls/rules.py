"""“Everyone roll Notice at −2”."""

from dataclasses import dataclass, field
from typing import Annotated

from msgspec import Meta

from campaigns.characters.rules.calls import CALLED, answer_call
from campaigns.characters.rules.conditions import impose
from campaigns.characters.rules.rolls import Piercing, deal_damage, read_damage
from campaigns.engine.bounds import Advantage, Bonus, BonusLabel, DiceText, Duration
from campaigns.engine.characters import Character
from campaigns.engine.commands import Command
from campaigns.engine.dice import modifiers, signed
from campaigns.engine.errors import Refused
from campaigns.engine.ids import CharacterId, Id
from campaigns.engine.play import Play
from campaigns.engine.records import Name
from campaigns.engine.state import State

MOST_CONDITIONS = 12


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
        self.call(play)

    def call(self, play: Play) -> list[Character]:
        """Returns those who fail."""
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
        play.log(CALLED, others=rollers, secret=self.secret, call=self._words(play))
        return [roller for roller, _ in answer_call(play, requests, self.trait, secret=self.secret)]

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


@dataclass(kw_only=True)
class CallWithConsequence(CallForRoll):
    """Unlike a plain call it moves play on, and so it waits for any prompt."""

    code = "call_with_consequence"
    waits = True
    aside = False

    damage: DiceText = ""
    cause: Name = ""
    piercing: Piercing = 0
    conditions: Annotated[list[Name], Meta(max_length=MOST_CONDITIONS)] = field(default_factory=list)
    seconds: Duration | None = None  # How long they last, if not as usual.

    def run(self, play: Play) -> None:
        damage = read_damage(self.damage) if self.damage else None
        ends_at = play.now + self.seconds if self.seconds else None
        for victim in self.call(play):
            # Damage comes first, or being Shaken by the same failure would turn it into a wound.
            # The roll is his own, so that another's reroll leaves its dice as they were.
            if damage:
                deal_damage(play, [victim], damage, self.cause, self.piercing, victim.id)
            for name in dict.fromkeys(self.conditions) if victim.active else ():
                impose(play, victim, name, ends="time" if ends_at else None, ends_at=ends_at)
