"""The Adventure Edition's manoeuvres, and the attacks of its creatures."""

from campaigns.characters.rules.inventory import AddItem
from campaigns.characters.rules.sheets import EditCharacter
from campaigns.engine.gear import Gear
from campaigns.games.savage.rules.editions import SWADE
from combat.savage.rules.manoeuvres.finishing import Finish
from combat.savage.swade.rules.disarms import Disarm
from combat.savage.swade.rules.monsters import Breathe, Stomp
from combat.savage.swade.rules.objects import Smash, bonds_on
from combat.savage.swade.rules.pushes import MUSCLES, Push
from combat.savage.swade.rules.suppression import Suppress, repeater
from tests.properties.play import move

GUN = Gear(name="Gun", kind="weapon", damage="2d4", range="12/24/48", shots=90, rate_of_fire=2)


@move(6, SWADE)
def use_force(table):
    who, other = table.fighter().id, table.fighter()
    return table.pick(
        [
            Push(who=who, target=other.id, trait=table.pick(MUSCLES)),
            Disarm(who=who, target=other.id, at=table.pick(["weapon", "arm", "hand"])),
            Finish(who=who, target=other.id),
            Smash(who=who, what="rope", hardness=4, frees=other.id if bonds_on(other) else None),
        ]
    )


@move(3, SWADE)
def lay_down_fire(table):
    actor, targets = table.fighter(), [table.fighter().id, table.fighter().id]
    if repeater(actor):
        return Suppress(who=actor.id, targets=targets, preferred=targets[1:], rate=table.pick([None, 1]))
    return AddItem(who=actor.id, gear=GUN, listed=False, place="hand")


@move(3, SWADE)
def be_monstrous(table):
    actor, kind = table.fighter(), table.pick([Breathe, Stomp])
    if actor.switch(kind.ability):
        return kind(who=actor.id, targets=[table.fighter().id])
    return EditCharacter(who=actor.id, values={"special_abilities": ["Breath", "Gargantuan", "Size 12"]})
