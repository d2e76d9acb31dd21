"""Knocking a weapon from a foe's hand, as far as both editions agree."""

from dataclasses import dataclass, field, replace

from campaigns.characters.rules.inventory import put
from campaigns.engine.characters import Item
from campaigns.engine.dice import RollRequest
from campaigns.engine.errors import Refused
from campaigns.engine.events import EventType
from campaigns.engine.ids import CharacterId
from campaigns.engine.play import Play
from campaigns.engine.state import State
from campaigns.games.savage.rules.sheet import Savage
from campaigns.games.savage.rules.traits import successes
from combat.rules.turns import TurnCommand
from combat.savage.rules.attack import Attack, Begun
from combat.savage.rules.manoeuvres.base import standing_foe
from combat.savage.rules.order import savage_in
from combat.savage.rules.situation import CalledShot, Situation

_RULE = "manoeuvres#disarm"
KEPT_GRIP = EventType(
    "savage.kept_grip", "attack", "{target} keeps hold of {item}.", rule=_RULE, about="target"
)
DISARMED = EventType(
    "savage.disarmed", "attack", "{target} drops {item}.", rule=_RULE, about="target", tone="good"
)


def droppable(character: Savage) -> Item | None:
    """What is in his main hand or, failing that, in the other."""
    held = (character.in_hand, character.off_hand)
    return next((item for item in held if item and not item.gear.natural), None)


def hold_on(play: Play, actor: Savage | None, holder: Savage, weapon: Item, grip: RollRequest) -> None:
    """He drops it unless he makes the roll. The fallen have none."""
    rolls = [play.roll(grip)] if holder.up else []
    kept = bool(rolls and successes(rolls[0]))
    if not kept:
        put(play, holder, weapon, "carried")
    play.log(KEPT_GRIP if kept else DISARMED, actor, holder, rolls=rolls, item=weapon.name)


@dataclass(kw_only=True)
class Disarming(TurnCommand):
    label = "Disarm"

    who: CharacterId
    target: CharacterId
    situation: Situation = field(default_factory=Situation)

    def called_shot(self, weapon: Item) -> CalledShot:
        raise NotImplementedError

    def attack(self, state: State) -> Attack:
        target = state.get(Savage, self.target)
        if (weapon := droppable(target)) is None:
            raise Refused(f"{target.name} holds no weapon to knock away.", "target")
        situation = replace(self.situation, called_shot=self.called_shot(weapon))
        return Attack(who=self.who, target=self.target, situation=situation)

    def begin(self, play: Play) -> Begun:
        fight = self.fight(play)
        actor = savage_in(play, fight, self.who, "who")
        standing_foe(play, fight, actor, self.target)
        attack = self.attack(play)
        if actor.weapon and actor.weapon.gear.blast:
            raise Refused(f"{actor.weapon.name} cannot be aimed at an arm.")
        return Begun(attack, attack.begin(play, fight), "disarm")
