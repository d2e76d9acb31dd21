"""A campaign for tests to play in, through the real services and with the dice typed."""

import secrets

from django.test import Client
from django.urls import reverse

from campaigns.accounts.models import User
from campaigns.characters.rules.sheets import CreateCharacter
from campaigns.engine.changes import fold
from campaigns.engine.characters import Character
from campaigns.engine.prompts import Answer
from campaigns.engine.records import decode, encode
from campaigns.engine.typed_dice import write_faces
from campaigns.equipment.selectors import catalogue
from campaigns.features.home.services import create_campaign
from campaigns.store import services, undo
from campaigns.store.campaigns import assign, choose_dice
from campaigns.store.models import Membership, Role
from campaigns.store.real_dice import wanted
from campaigns.store.records import state_of
from campaigns.store.viewer import Viewer


def account(role, **flags):
    taken = User.objects.filter(username__startswith=role).count()
    return User.objects.create(username=f"{role}{taken + 1}" if taken else role, **flags)


def signed_in(user):
    client = Client()
    client.force_login(user)
    return client


class Table:
    """Its referee rolls real dice, so every face is the test's to give."""

    def __init__(self, game, real_dice=True):
        viewer = create_campaign(account("referee", is_referee=True), "Test campaign", game)
        self.campaign, self.member = viewer.campaign, viewer.member
        choose_dice(self.member, real_dice)

    @classmethod
    def at(cls, campaign):
        """Sit down as the referee of a campaign that exists already."""
        table = cls.__new__(cls)
        table.campaign, table.member = campaign, campaign.memberships.filter(role=Role.REFEREE).earliest("pk")
        return table

    @property
    def referee(self):
        return Viewer.of(self.member)

    @property
    def state(self):
        """Read afresh from the database each time."""
        return state_of(self.campaign)

    def __getitem__(self, id):
        return self.state.get(Character, id)

    def add(self, name, gear=(), **values):
        """Create a character and return his id. Gear is rows, or names from the catalogue."""
        listed = catalogue(self.campaign, [row for row in gear if isinstance(row, str)])
        rows = [listed[row.casefold()] if isinstance(row, str) else row for row in gear]
        return self.do(CreateCharacter(values={"name": name, **values}, gear=rows)).added[0].id

    def player(self, *characters, real_dice=True):
        member = Membership.objects.create(
            campaign=self.campaign, user=account("player"), role=Role.PLAYER, real_dice=real_dice
        )
        for character in characters:
            assign(self.campaign, character, member)
        return Viewer.of(member)

    def do(self, command, dice=(), by=None):
        return self.finish(services.perform(by or self.referee, command), dice)

    def finish(self, outcome, dice=()):
        """Type each roll that is asked for. A missing die and an unused one both fail the test."""
        faces = list(dice)
        while outcome.draft:
            request = wanted(outcome.draft)[0]
            thrown = []
            for sides in request.pool.sides:
                die = []
                while not die or (request.pool.aces and die[-1] == sides):
                    assert faces, f"No die left for {request.name} ({request.pool})"
                    die.append(faces.pop(0))
                    assert 1 <= die[-1] <= sides, f"A d{sides} cannot show {die[-1]}, in {request.name}"
                thrown.append(die)
            outcome = services.supply_roll(self.referee, outcome.draft.key, request.name, write_faces(thrown))
        assert not faces, f"Dice left unused: {faces}"
        return outcome

    @property
    def prompt(self):
        prompts = self.state.world.prompts
        return prompts[0] if prompts else None

    def answer(self, choice, dice=(), by=None):
        return self.do(Answer(prompt=self.prompt.id, choice=choice), dice, by)

    def undo(self):
        return undo.undo(self.referee)

    def snapshot(self):
        return {row.number: encode(decode(row.data)) for row in self.campaign.records.all()}

    def folded(self):
        """The state that the log alone gives."""
        events = self.campaign.events.order_by("number").values_list("changes", flat=True)
        records = fold(change for changes in events for change in changes)
        return {id: encode(decode(data)) for id, data in records.items()}

    def kinds(self):
        """The kinds of event in the latest entry."""
        entry = self.campaign.entries.latest("number")
        return [event.body["kind"] for event in entry.events.order_by("number")]

    def url(self, name, *arguments):
        return reverse(name, args=[self.campaign.pk, *arguments])

    def client(self, viewer=None):
        return signed_in((viewer or self.referee).member.user)

    def post(self, action, by=None, **data):
        """Submit an action's form as the page would."""
        data.setdefault("key", secrets.token_hex(8))
        return self.client(by).post(self.url("act", action), data, headers={"HX-Request": "true"})
