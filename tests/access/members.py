"""Members, invitations, read-only links and the journal."""

from datetime import timedelta

from django.utils.text import slugify

from campaigns.features.journal.services import edit_entry, write_entry
from campaigns.features.members import returning
from campaigns.features.members.services import invite
from campaigns.features.sharing.services import share, share_screen
from tests.access.world import EVERYONE, MEMBERS, PLAYERS_ACTIONS, REFEREE, SECRET, furnish, route


@furnish(60)
def journal(world):
    world.shared_entry = write_entry(world.referee, "The story so far", "We made port.").pk
    world.own_entry = write_entry(world.hero_player, "Ship's log", "Took the job.").pk
    world.secret_entry = write_entry(world.referee, f"{SECRET} title", f"{SECRET} plot", secret=True).pk
    world.deleted_entry = write_entry(world.referee, f"{SECRET} slip", f"{SECRET} shared by mistake").pk
    edit_entry(world.referee, world.deleted_entry, {"archived": True})


@furnish(70)
def links(world):
    world.invitation = invite(world.campaign, "player", timedelta(days=1))
    world.code = returning.issue(world.hero_player.member, world.member).split("/")[2]
    world.sheet_token = share(world.campaign, world.hero).token
    world.screen_token = share_screen(world.campaign).token
    # A link is as good as what it opens, so these tokens are secrets too.
    token = f"{slugify(SECRET)}-{world.campaign.pk}"
    world.referee_invitation = invite(world.campaign, "referee", timedelta(days=1))
    world.campaign.invitations.filter(role="referee").update(token=token)
    world.campaign.sheet_links.create(character=world.friend, token=token)


route("members", REFEREE)
route("invitation", REFEREE, lambda world: [world.referee_invitation.pk])
route("sign_in_code", REFEREE, lambda world: [world.hero_player.member.pk], method="post")
route("sheet_link", MEMBERS, lambda world: [world.hero])
route("sheet_link", REFEREE, lambda world: [world.friend])
route("sheet_link", REFEREE, lambda world: [world.lurker])
for name, token in {
    "join": lambda world: [world.invitation.token],
    "come_back": lambda world: [world.code],
    "shared_sheet": lambda world: [world.sheet_token],
    "shared_screen": lambda world: [world.screen_token],
}.items():
    route(name, EVERYONE, token, in_campaign=False)
    route(name, set(), lambda world: ["not-a-token"], in_campaign=False)

route("journal", MEMBERS)
route("journal_entry", MEMBERS, lambda world: [world.shared_entry])
route("journal_entry", REFEREE, lambda world: [world.secret_entry])
route("journal_entry", REFEREE, lambda world: [world.deleted_entry])

PLAYERS_ACTIONS |= {"write_entry", "edit_entry", "delete_entry", "restore_entry"}
PLAYERS_ACTIONS |= {"leave_campaign", "share_sheet", "revoke_sheet_link"}
