"""A campaign's own equipment, and the shared tables in the admin."""

from campaigns.equipment.models import Equipment
from campaigns.equipment.selectors import table_of
from tests.access.world import REFEREE, SECRET, furnish, route


@furnish(20)
def equipment(world):
    own = Equipment.objects.create(
        campaign=world.campaign, game=world.campaign.system, name="Relic", kind="gear"
    )
    Equipment.objects.create(
        campaign=world.campaign, game=world.campaign.system, name=f"{SECRET} relic", kind="gear"
    )
    world.own_row, world.shared_row = own.pk, table_of(None).get(game=world.campaign.system, name="Knife").pk


def admin_route(page, arguments=lambda world: []):
    route(f"admin:equipment_equipment_{page}", {"administrator"}, arguments, in_campaign=False)


for name in ("equipment", "equipment_add", "equipment_import", "equipment_history"):
    route(name, REFEREE)
route("equipment_offer", REFEREE, method="post")
route("equipment_export", REFEREE, lambda world: ["csv"])
route("equipment_copy", REFEREE, lambda world: [world.shared_row])
for name in ("equipment_edit", "equipment_delete"):
    route(name, REFEREE, lambda world: [world.own_row])
    route(name, set(), lambda world: [world.shared_row], method="post")

for page in ("changelist", "add", "import", "changes"):
    admin_route(page)
admin_route("export", lambda world: ["csv"])
for page in ("change", "delete", "history"):
    admin_route(page, lambda world: [world.shared_row])
