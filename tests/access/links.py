"""Secret texts that mention the hero, whose sheet lists its mentions."""

from campaigns.features.notes.services import read_note, write_note
from tests.access.world import MEMBERS, SECRET, furnish, route


@furnish(80)
def mentions_of_the_hero(world):
    link = f"[[{world[world.hero].name}]]"
    world.campaign.journal.create(title=f"{SECRET} mention", text=link, secret=True)
    notes = read_note(world.campaign, world.lurker, secret=True)
    write_note(world.campaign, world.lurker, f"{notes} {link}", secret=True)


route("link_names", MEMBERS)
