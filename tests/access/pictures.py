"""Portraits, pictures in entries, and a handout on the screens. A secret picture has a secret address."""

from hashlib import sha256

from campaigns.features.journal.handouts import show_entry
from campaigns.features.journal.models import Illustration
from campaigns.features.journal.services import add_picture, write_entry
from campaigns.pictures.services import set_portrait
from tests.access.world import EVERYONE, MEMBERS, PLAYERS_ACTIONS, REFEREE, SECRET, furnish, route
from tests.campaigns.pictures.samples import picture

MARK = SECRET  # The markup test replaces SECRET, and markup is no address.
PORTRAITS = {"hero": MEMBERS, "friend": MEMBERS, "lurker": REFEREE, "library_npc": REFEREE}
ENTRIES = {"handout": MEMBERS, "shared_entry": MEMBERS, "secret_entry": REFEREE, "deleted_entry": REFEREE}
ALLOWED = PORTRAITS | ENTRIES | {"earlier_portrait": REFEREE, "removed_picture": REFEREE}
PICTURES = {name: picture(tuple(sha256(name.encode()).digest()[:3])) for name in ALLOWED}


def digest(name):
    return f"{MARK}-{name}" if ALLOWED[name] == REFEREE else PICTURES[name].digest


@furnish(75)
def pictures(world):
    set_portrait(world.campaign, world.friend, PICTURES["earlier_portrait"])
    for name in PORTRAITS:
        set_portrait(world.campaign, getattr(world, name), PICTURES[name])
    world.handout = write_entry(world.referee, "A torn chart", "X marks it.", secret=True).pk
    add_picture(world.referee, world.handout, PICTURES["removed_picture"], f"{SECRET} wrong chart")
    Illustration.objects.filter(entry=world.handout).update(removed=True)
    for name, allowed in ENTRIES.items():
        caption = f"{SECRET} caption" if allowed == REFEREE else "A caption"
        add_picture(world.referee, getattr(world, name), PICTURES[name], caption)
    show_entry(world.referee, world.handout)
    for name, encoded in PICTURES.items():
        world.campaign.pictures.filter(digest=encoded.digest).update(digest=digest(name))


def linked(token, name):
    return lambda world: [getattr(world, token), digest(name), "full"]


for name, allowed in ALLOWED.items():
    route("picture", allowed, lambda world, name=name: [digest(name), "small"])
    for token, shows in {"sheet_token": {"hero"}, "screen_token": {"hero", "friend", "handout"}}.items():
        route("linked_picture", EVERYONE if name in shows else set(), linked(token, name), in_campaign=False)
route("linked_picture", set(), lambda world: ["not-a-token", digest("hero"), "full"], in_campaign=False)

PLAYERS_ACTIONS |= {"set_portrait", "dismiss_handout"}
