"""The sample campaigns of `voidscreen --demo`."""

from django.db import transaction

from campaigns.accounts.models import User
from campaigns.demo import story
from campaigns.demo.accounts import demo_accounts, new_links
from campaigns.demo.builder import Demo
from combat.nomad import demo as nomad
from combat.nomad.demo_adventure import ADVENTURE as LINER
from combat.savage.deluxe import demo as deluxe
from combat.savage.deluxe.demo_adventure import ADVENTURE as SHAFT
from combat.savage.swade import demo as swade
from hazards.demo import hazards, on_the_moon
from hazards.demo_adventure import prepared_hazard

SO_FAR = (story.an_advance, story.last_nights_pay, story.stash, story.counter, story.reminders, hazards)
THIN_AIR, COLD = prepared_hazard("Aboard the liner", "Thin air"), prepared_hazard("Crossing Daedalus", "Cold")
NOMAD = (nomad.party, *SO_FAR, LINER.prepare, THIN_AIR, story.journal, nomad.fights, LINER.write)
DELUXE = (on_the_moon, deluxe.party, *SO_FAR, SHAFT.prepare, COLD, story.journal, deluxe.fights, SHAFT.write)
SWADE = (on_the_moon, swade.party, story.an_advance, story.stash, swade.fights)
CAMPAIGNS = (
    ("The Drift Road", "nomad", NOMAD),
    ("Farside Salvage", "savage", DELUXE),
    ("The Tycho Payroll", "swade", SWADE),
)


@transaction.atomic
def open_demo() -> dict[str, str]:
    """Stock the demo if it is empty, and return a new link's path for each role."""
    accounts = demo_accounts()
    if not accounts["Referee"].memberships.exists():
        stock(accounts["Referee"], accounts["Player"])
    return new_links(accounts)


def stock(referee: User, player: User) -> None:
    for name, game, steps in CAMPAIGNS:
        demo = Demo.start(name, game, referee, player)
        for step in steps:
            step(demo)
