"""The sample campaigns of `voidscreen --demo`. Each subject adds its part from its own demo.py."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from django.db import transaction

from campaigns.accounts.models import User
from campaigns.characters.rules.sheets import CreateCharacter
from campaigns.discovery import discover
from campaigns.engine.commands import Command
from campaigns.equipment.selectors import catalogue
from campaigns.log.services import Outcome, perform
from campaigns.people.models import Campaign, Membership, Role
from campaigns.people.services import assign, create_campaign
from campaigns.people.viewer import Viewer

NAMES = {"nomad": "The Drift Road", "savage": "Farside Salvage"}


@dataclass
class Demo:
    campaign: Campaign
    referee: Membership
    player: Membership
    party: list[int] = field(default_factory=list)

    @property
    def viewer(self) -> Viewer:
        return Viewer.of(self.referee)

    def do(self, command: Command) -> Outcome:
        return perform(self.viewer, command)

    def hero(self, name: str, gear: list[str], **values: object) -> int:
        """Add to the party. The first is the demo player's."""
        rows = catalogue(self.campaign)
        command = CreateCharacter(
            values={"name": name, **values}, gear=[rows[item.casefold()] for item in gear]
        )
        self.party.append(self.do(command).added[0].id)
        if len(self.party) == 1:
            assign(self.campaign, self.party[0], self.player)
        return self.party[-1]

    def library(self, name: str) -> int:
        return self.campaign.records.get(shelf="library", name=name).number


Step = Callable[[Demo], Any]
STEPS: list[tuple[int, str, Step]] = []


def step(order: int, game: str = "") -> Callable[[Step], Step]:
    """By order: 10 makes the party, 20 to 80 fill the campaign, and 90 starts a fight."""

    def register(function: Step) -> Step:
        STEPS.append((order, game, function))
        return function

    return register


@transaction.atomic
def stock(referee: User, player: User) -> Campaign:
    """Make a campaign in each game, and return the one to land on."""
    for app in ("campaigns", "combat", "hazards"):
        discover(app, {"demo"})
    campaigns = []
    for game in (game for game in NAMES if any(own == game for _, own, _ in STEPS)):
        viewer = create_campaign(referee, NAMES[game], game)
        assert viewer.member
        member = Membership.objects.create(campaign=viewer.campaign, user=player, role=Role.PLAYER)
        demo = Demo(viewer.campaign, viewer.member, member)
        for _, own, function in sorted(STEPS, key=lambda step: step[0]):
            if own in ("", game):
                function(demo)
        campaigns.append(demo.campaign)
    return campaigns[0]
