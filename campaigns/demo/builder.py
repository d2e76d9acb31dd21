"""A sample campaign while it is being filled."""

from dataclasses import dataclass, field

from campaigns.accounts.models import User
from campaigns.characters.rules.sheets import CreateCharacter
from campaigns.engine.commands import Command
from campaigns.equipment.selectors import catalogue
from campaigns.features.home.services import create_campaign
from campaigns.store.campaigns import assign
from campaigns.store.models import Campaign, Membership, Role
from campaigns.store.running import Outcome
from campaigns.store.services import perform
from campaigns.store.viewer import Viewer


@dataclass
class Demo:
    campaign: Campaign
    referee: Membership
    player: Membership
    party: list[int] = field(default_factory=list)

    @classmethod
    def start(cls, name: str, game: str, referee: User, player: User) -> "Demo":
        viewer = create_campaign(referee, name, game)
        assert viewer.member
        member = Membership.objects.create(campaign=viewer.campaign, user=player, role=Role.PLAYER)
        return cls(viewer.campaign, viewer.member, member)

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
