"""The sample campaigns of `voidscreen --demo`."""

from django.db import transaction

from campaigns.accounts.models import User
from campaigns.demo import story
from campaigns.demo.accounts import demo_accounts, new_links
from campaigns.demo.builder import Demo
from combat.nomad import demo as nomad
from combat.nomad.demo_adventure import ADVENTURE as LINER
from combat.savage import demo as savage
from combat.savage.demo_adventure import ADVENTURE as SHAFT
from hazards.demo import hazards, on_the_moon
from hazards.demo_adventure import prepared_hazard

SO_FAR = (story.last_nights_pay, story.stash, story.counter, story.reminders, hazards)
THIN_AIR, COLD = prepared_hazard("Aboard the liner", "Thin air"), prepared_hazard("Crossing Daedalus", "Cold")
NOMAD = (nomad.party, *SO_FAR, LINER.prepare, THIN_AIR, story.journal, nomad.fights, LINER.write)
SAVAGE = (on_the_moon, savage.party, *SO_FAR, SHAFT.prepare, COLD, story.journal, savage.fights, SHAFT.write)
CAMPAIGNS = (("The Drift Road", "nomad", NOMAD), ("Farside Salvage", "savage", SAVAGE))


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
