"""A Savage Worlds campaign for tests, with short ways to set up a fight."""

from campaigns.engine.games import GAMES
from campaigns.features.settings.rules import ChangeSettings
from campaigns.store.log import events_of
from campaigns.visibility import redact
from campaigns.web.forms import ACTIONS
from combat.rules.fights import Opening, rules_of
from combat.rules.lifecycle import PrepareFight, StartFight
from combat.rules.roster import Join
from combat.rules.turns import NextTurn
from tests.table import Table


class Brawl(Table):
    def __init__(self, real_dice=True, game="savage"):
        super().__init__(game, real_dice)

    def hero(self, name="Ana", gear=(), **values):
        return self.add(name, gear, wild_card=True, **values)

    def npc(self, name="Bo", gear=(), **values):
        return self.add(name, gear, role="npc", **values)

    def prepare(self, *ids):
        self.fight_id = self.do(PrepareFight(name="Brawl")).added[0].id
        self.do(Join(fight=self.fight_id, characters=list(ids)))

    def extras(self, count, name="Thug", **values):
        joined = self.do(Join(fight=self.fight_id, values={"name": name, **values}, count=count))
        return [copy.id for copy in joined.added]

    def start(self, cards, dice=(), **more):
        return self.do(StartFight(fight=self.fight_id, opening=Opening(draws=cards), **more), dice)

    def begin(self, cards, dice=()):
        """A fight of those who are given cards."""
        self.prepare(*cards)
        return self.start(cards, dice)

    def next(self, cards=None, dice=(), by=None):
        return self.do(NextTurn(opening=Opening(draws=cards or {})), dice, by)

    def set(self, **settings):
        self.do(ChangeSettings(values=settings))

    @property
    def fight(self):
        return self.state.fight

    @property
    def acting(self):
        return rules_of(self.state).acting(self.fight)

    def card(self, id):
        return self.fight.fighters[id].card

    def effects(self, id):
        return [effect.name for effect in self[id].effects.values()]

    def rolls(self, outcome):
        return [roll for event in events_of(outcome.entry) for roll in event.rolls]

    def lines(self, outcome, viewer):
        return [line for event in events_of(outcome.entry) if (line := redact(event, viewer))]

    def form(self, slug, viewer=None, **given):
        return ACTIONS.of(GAMES[self.campaign.game])[slug](viewer or self.referee, given)

    def send(self, slug, by=None, given=None, **changes):
        """Open a form, change some of its fields, and submit it."""
        form = self.form(slug, by, **given or {})
        values = {field.name: field.value() for field in form} | changes
        kept = {name: value for name, value in values.items() if value is not None and value is not False}
        return self.post(slug, by, form=1, **kept)

    def page(self, route, *arguments, viewer=None):
        response = self.client(viewer).get(self.url(route, *arguments))
        assert response.status_code == 200
        return response.text
