"""A furnished campaign with a standing cast, and the table that the access tests hold it to."""

from collections.abc import Callable
from dataclasses import dataclass

from django.test import Client
from django.urls import reverse

from campaigns.engine.games import GAMES
from tests.subjects import import_subjects
from tests.table import Table, account, signed_in

SECRET = "Zq7secret"  # Planted in every secret. No response to a player may hold it.

EVERYONE = {"anonymous", "outsider", "rival", "player", "referee", "administrator"}
SIGNED_IN = EVERYONE - {"anonymous"}
MEMBERS = {"player", "referee"}
REFEREE = {"referee"}

ROUTES = {}  # name -> the cases of that route
PLAYERS_ACTIONS = set()  # Every other action must refuse a player.
FURNISHERS = []  # (order, scope, function(world))


@dataclass
class Case:
    allowed: set
    arguments: Callable
    method: str
    in_campaign: bool
    game: str | None

    def url(self, name, world):
        return reverse(name, args=[*[world.campaign.pk] * self.in_campaign, *self.arguments(world)])


def route(name, allowed, arguments=lambda world: [], *, method="get", in_campaign=True, game=None):
    """Call it again for the same route with other arguments, such as those of a secret."""
    ROUTES.setdefault(name, []).append(Case(allowed, arguments, method, in_campaign, game))


def furnish(order, game=""):
    """By order: 10 makes the characters, 20 to 80 fill the campaign, and 90 starts a fight."""

    def register(function):
        FURNISHERS.append((order, game, function))
        return function

    return register


def load_subjects():
    import_subjects(__package__)


class World(Table):
    """The app rolls here. Furnishers leave their ids on it as attributes."""

    def __init__(self, game):
        super().__init__(game, real_dice=False)
        self.game = game
        for _, own, function in sorted(FURNISHERS, key=lambda furnisher: furnisher[0]):
            if own in GAMES[game].scopes:
                function(self)

    def visitor(self, role):
        if role == "anonymous":
            return Client()
        users = {
            "outsider": lambda: account("outsider", is_referee=True),
            "rival": lambda: Table(self.game).player().member.user,  # A player of another campaign.
            "player": lambda: self.hero_player.member.user,
            "referee": lambda: self.member.user,
            "administrator": lambda: account("admin", is_staff=True, is_superuser=True, is_referee=True),
        }
        return signed_in(users[role]())
