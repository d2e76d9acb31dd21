"""Exposure, suits and air."""

from dataclasses import asdict, replace

from campaigns.characters.rules.inventory import AddItem
from campaigns.engine.gear import Gear
from campaigns.features.settings.rules import EditHouseTable
from hazards.environment.rules.exposure import Expose
from hazards.environment.rules.suits import SetHoled
from hazards.environment.rules.table import HAZARD_ROWS
from tests.access.world import PLAYERS_ACTIONS, SECRET, furnish


@furnish(51)
def surroundings(world):
    thirst = next(row for row in HAZARD_ROWS.default if row.name == "Thirst")
    rows = [*HAZARD_ROWS.default, replace(thirst, name=f"{SECRET} hazard")]
    world.do(EditHouseTable(table=HAZARD_ROWS.key, rows=[asdict(row) for row in rows]))
    for who, name in ((world.hero, "Suit"), (world.foe, f"{SECRET} suit"), (world.lurker, f"{SECRET} suit")):
        world.do(AddItem(who=who, gear=Gear(name=name, sealed=True, air=9000), place="worn"))
        world.do(AddItem(who=who, gear=Gear(name=f"{name} patch", special="suit_patch")))
        world.do(AddItem(who=who, gear=Gear(name=f"{name} tank", special="spare_air")))
        world.do(SetHoled(who=who, holed=True))
    world.do(Expose(hazard="Thin air", targets=[world.hero, world.foe, world.lurker], scene=world.scene))
    world.do(Expose(hazard=f"{SECRET} hazard", targets=[world.lurker]))
    world.do(Expose(hazard=f"{SECRET} hazard", scene=world.secret_scene))


PLAYERS_ACTIONS |= {"patch_own_suit", "patch_suit", "refill_air", "top_up_air", "share_air"}
