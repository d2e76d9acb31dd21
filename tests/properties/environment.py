"""Moves with exposure, suits and air, in any game."""

from campaigns.characters.rules.fatigue import RemoveLevel, levels_of
from campaigns.characters.rules.inventory import AddItem
from campaigns.engine.gear import Gear
from hazards.core.rules.scenes import BeginScene, Scene
from hazards.environment.rules.exposure import DropPlan, Expose, Relieve
from hazards.environment.rules.refills import RefillAir, ShareAir
from hazards.environment.rules.state import Plan
from hazards.environment.rules.suits import PatchSuit, SetHoled
from hazards.environment.rules.table import HAZARD_ROWS
from tests.properties.play import move

KIT = [
    (Gear(name="Suit", sealed=True, air=2), "worn"),
    (Gear(name="Tank", special="spare_air"), "carried"),
    (Gear(name="Patch", special="suit_patch"), "carried"),
]


@move(2)
def brave_the_elements(table):
    who, hazard = table.anyone(), table.pick(HAZARD_ROWS.default).name
    if (plans := table.state.all(Plan)) and table.chance(0.4):
        plan = table.pick(plans)
        return table.pick([DropPlan(plan=plan.id), BeginScene(scene=table.state.get(Scene, plan.scene).id)])
    if who.fatigue and table.chance(0.4):
        return RemoveLevel(who=who.id, place=0, cause=levels_of(who)[0].cause)
    return table.pick(
        [
            Expose(hazard=hazard, targets=[who.id], severity=table.pick([-2, 0])),
            Expose(hazard=hazard, targets=[who.id], prepared=True),
            Relieve(targets=[who.id, table.anyone().id]),
            Relieve(targets=[who.id]),
        ]
    )


@move(2)
def tend_a_suit(table):
    who, other = table.anyone(), table.anyone().id
    if missing := [each for each in KIT if all(item.gear != each[0] for item in who.items.values())]:
        gear, place = missing[0]
        return AddItem(who=who.id, gear=gear, place=place, listed=False)
    return table.pick(
        [
            SetHoled(who=who.id, holed=True),
            PatchSuit(who=who.id, target=table.pick([who.id, other])),
            RefillAir(targets=[who.id, other], who=table.pick([None, who.id])),
            ShareAir(who=who.id, targets=[other]),
        ]
    )
