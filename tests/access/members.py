"""Members, invitations, sheet links and the journal."""

from campaigns.journal.services import edit_entry, write_entry
from tests.access.world import MEMBERS, PLAYERS_ACTIONS, REFEREE, SECRET, furnish, route


@furnish(60)
def journal(world):
    world.shared_entry = write_entry(world.referee, "The story so far", "We made port.").pk
    world.own_entry = write_entry(world.hero_player, "Ship's log", "Took the job.").pk
    world.secret_entry = write_entry(world.referee, f"{SECRET} title", f"{SECRET} plot", secret=True).pk
    world.deleted_entry = write_entry(world.referee, f"{SECRET} slip", f"{SECRET} shared by mistake").pk
    edit_entry(world.referee, world.deleted_entry, {"archived": True})


route("journal", MEMBERS)
route("journal_entry", MEMBERS, lambda world: [world.shared_entry])
route("journal_entry", REFEREE, lambda world: [world.secret_entry])
route("journal_entry", REFEREE, lambda world: [world.deleted_entry])

PLAYERS_ACTIONS |= {"write_entry", "edit_entry", "delete_entry", "restore_entry"}
