"""Gravity, falls, fire and poison."""

from dataclasses import asdict

from campaigns.features.settings.rules import EditHouseTable
from hazards.perils.rules.fire import SetOnFire
from hazards.perils.rules.gravity import SetGravity
from hazards.perils.rules.poison import Poison
from hazards.perils.rules.tables import FIRES, POISONS
from tests.access.world import PLAYERS_ACTIONS, SECRET, furnish


@furnish(55)
def perils(world):
    """Nothing here can harm anyone, whatever the dice show."""
    world.do(SetGravity(encounter=world.scene, gravity="low"))
    world.do(SetGravity(encounter=world.secret_scene, gravity="none"))
    world.do(EditHouseTable(table=FIRES.key, rows=[{"name": f"{SECRET} fire", "damage": "0"}]))
    world.do(SetOnFire(targets=[world.hero, world.lurker]))
    mild = asdict(POISONS.default[0])
    world.do(EditHouseTable(table=POISONS.key, rows=[mild, mild | {"name": f"{SECRET} venom"}]))
    world.do(Poison(targets=[world.hero], kind="Mild", modifier=-99))
    world.do(Poison(targets=[world.lurker], kind=f"{SECRET} venom", modifier=-99))


PLAYERS_ACTIONS |= {"put_out_fire", "treat_poison"}
