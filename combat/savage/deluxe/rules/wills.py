"""Tests of Will, and the upper hand that winning one gives."""

from dataclasses import dataclass
from typing import Literal

from campaigns.characters.rules.effects import attach, end_effects
from campaigns.engine.abilities import Ability
from campaigns.engine.characters import Effect
from campaigns.engine.events import EventType
from campaigns.engine.ids import CharacterId
from campaigns.engine.play import Play
from campaigns.engine.starter_abilities import add, stock
from campaigns.games.savage.rules.attack_terms import against
from campaigns.games.savage.rules.editions import DELUXE
from campaigns.games.savage.rules.fear import FEARLESS
from campaigns.games.savage.rules.shaken import shake
from campaigns.games.savage.rules.sheet import Savage
from campaigns.games.savage.rules.terms import ACTION, trait_target
from campaigns.games.savage.rules.traits import oppose
from combat.savage.rules.manoeuvres.base import ACTED_AGAINST, Manoeuvre
from combat.savage.rules.moments import AFTER_ATTACK, Attacked

RESISTED_BY = {"Taunt": "Smarts", "Intimidation": "Spirit"}
UPPER_HAND = "upper hand"  # The effect's source.
BONUS = 2

RESIST_WILL = trait_target(
    "resist_will", "resisting a Test of Will", adding="to resist a Test of Will", game=DELUXE
)

_RULE = "manoeuvres#tests-of-will"
TESTED = EventType("savage.will_tested", "attack", "{actor} tries {skill} on {target}.", rule=_RULE)
UNMOVED = EventType("savage.will_held", "attack", "{target} is unmoved.", aside="{why}", rule=_RULE)
RATTLED = EventType(
    "savage.will_broken",
    "attack",
    "{target} is rattled{also}: {actor} has +2 on the next action against them.",
    rule=_RULE,
    tone="good",
)

stock(
    DELUXE,
    Ability(
        name="Strong Willed",
        kind="edge",
        rules=[add(2, "intimidation"), add(2, "taunt"), add(2, RESIST_WILL)],
        requires=["Novice", "Intimidation d6", "Taunt d6"],
        mark="unconfirmed",
    ),
)


def spend_upper_hand(play: Play, actor: Savage, target: Savage) -> None:
    """Call it once the roll of an action against the target has been made."""
    if actor.effects:
        end_effects(play, actor, lambda effect: effect.source == UPPER_HAND and effect.by == target.id)


def _attacked(play: Play, attacked: Attacked) -> None:
    if not attacked.free:
        spend_upper_hand(play, attacked.attacker, attacked.target)


ACTED_AGAINST.add(UPPER_HAND, spend_upper_hand, DELUXE)
AFTER_ATTACK.add(UPPER_HAND, _attacked, DELUXE)
AFTER_ATTACK.lead_with(UPPER_HAND, game=DELUXE)  # It is spent before a counterattack is made.


@dataclass(kw_only=True)
class WillTest(Manoeuvre):
    code = "savage.test_of_will"
    label = "Test of Will"

    target: CharacterId
    skill: Literal["Taunt", "Intimidation"]

    def run(self, play: Play) -> None:
        actor, target = self.begin_on(play, self.target)
        resistance = self.resistance(target, RESISTED_BY[self.skill], RESIST_WILL)
        rolls, result = oppose(play, [self.own_roll(actor, self.skill, target), resistance])
        play.log(TESTED, actor, target, rolls=rolls, skill=self.skill)
        spend_upper_hand(play, actor, target)
        if (immunity := self.immunity(target)) or not result:
            play.log(UNMOVED, actor, target, why=immunity and f"{immunity}.")
            return
        # Everyone can read an effect's name, so it must not be that of someone hidden.
        name = "Upper hand" if target.unseen else f"Upper hand on {target.name}"[:80]
        rules = [add(BONUS, ACTION, against(target.id))]
        attach(play, actor, Effect(name=name, rules=rules, by=target.id, ends="fight", source=UPPER_HAND))
        target.shaken |= result > 1
        play.log(RATTLED, actor, target, also=" and Shaken" if result > 1 else "")
        if result > 1:
            shake(play, target)

    def immunity(self, target: Savage) -> str:
        """The name of whatever makes it hopeless."""
        fearless = self.skill == "Intimidation" and target.switch(FEARLESS, ticks=self.ticks)
        return fearless.name if fearless else ""
