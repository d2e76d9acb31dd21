"""The sample campaigns of `voidscreen --demo`."""

from django.db import transaction

from campaigns.accounts.models import User
from campaigns.demo import story
from campaigns.demo.accounts import demo_accounts, new_links
from campaigns.demo.builder import Demo
from combat.nomad import demo as nomad
from combat.savage import demo as savage
from hazards.demo import hazards

STORY = (story.last_nights_pay, story.stash, story.air, story.reminders, hazards, story.journal)
CAMPAIGNS = (
    ("The Drift Road", "nomad", (nomad.party, *STORY, nomad.fights)),
    ("Farside Salvage", "savage", (savage.party, *STORY, savage.fights)),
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
