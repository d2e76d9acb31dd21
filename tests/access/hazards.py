"""The clock, radiation, mutation, flares and searches."""

from campaigns.characters.rules.inventory import AddItem
from campaigns.engine.gametime import DAY
from campaigns.engine.gear import Gear
from campaigns.features.settings.rules import EditHouseTable
from hazards.core.rules.scenes import OpenScene
from hazards.flares.rules.flares import RollForFlare, ScheduleFlare
from hazards.flares.rules.shelters import AddShelter
from hazards.radiation.rules.fields import CreateField
from hazards.radiation.rules.mutation_rows import ROWS
from hazards.radiation.rules.mutations import Mutate
from hazards.searches.rules.searches import MakeSearch
from tests.access.world import MEMBERS, PLAYERS_ACTIONS, REFEREE, SECRET, furnish, route


@furnish(50)
def hazards(world):
    world.scene = world.do(OpenScene(name="Wreck", members=[world.hero, world.lurker])).added[0].id
    world.do(CreateField(name=f"{SECRET} field", points=1, scene=world.scene, targets=[world.hero]))
    world.do(CreateField(name="Leak", points=1, scene=world.scene, known="presence", targets=[world.lurker]))
    world.secret_scene = world.do(OpenScene(name=f"{SECRET} scene", prepared=True)).added[0].id
    world.do(CreateField(name=f"{SECRET} leak", points=1, scene=world.secret_scene, known="strength"))

    world.flare = world.do(ScheduleFlare(targets=[world.hero, world.lurker])).added[0].id
    world.secret_flare = world.do(ScheduleFlare(starts_in=9 * DAY, party=True)).added[0].id
    world.do(AddShelter(flare=world.secret_flare, cover="chamber", name=f"{SECRET} bunker"))
    world.do(RollForFlare(adventure=f"{SECRET} adventure", seconds=30 * DAY, starts_in=20 * DAY))

    row = dict.fromkeys(["name", "effect", "flesh", "nanites"], f"{SECRET} mutation")
    for grade in ROWS:
        world.do(EditHouseTable(table=f"{world.campaign.system}_{grade}_mutations", rows=[row]))
    world.do(Mutate(who=world.hero))

    world.do(AddItem(who=world.foe, gear=Gear(name=f"{SECRET} contraband", concealment=6)))
    world.do(MakeSearch(who=world.hero, targets=[world.foe], scene=world.scene))


for name in ("clock", "hazards", "searches"):
    route(name, MEMBERS)
for name in ("hazard_scene", "encounter_log", "encounter_log_json"):
    route(name, MEMBERS, lambda world: [world.scene])
    route(name, REFEREE, lambda world: [world.secret_scene])
for name in ("flare", "encounter_log", "encounter_log_json"):
    route(name, MEMBERS, lambda world: [world.flare])
    route(name, REFEREE, lambda world: [world.secret_flare])

PLAYERS_ACTIONS |= {"take_pill", "use_radcake"}
