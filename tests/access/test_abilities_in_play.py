"""NPCs use the starter abilities and powers under secret names, through whatever forms their menus offer."""

import re
from dataclasses import replace
from random import Random
from urllib.parse import urlencode

import pytest
from django.test import Client

from campaigns.abilities.models import AbilityRow, columns_of
from campaigns.characters.rules.effects import AddEffect, EndEffect
from campaigns.characters.rules.inventory import AddItem, MoveItem
from campaigns.characters.rules.sheets import EditCharacter
from campaigns.engine.starter_abilities import add, starter_table
from campaigns.equipment.selectors import catalogue
from campaigns.visibility import redact
from combat.rules.roster import Join
from tests.access.crawler import HTMX, crawl, read
from tests.access.moments import turn_of
from tests.access.test_secrets import SEARCH, leaks
from tests.access.world import SECRET, World
from tests.campaigns.abilities.rows import own_row
from tests.registries import actions_of
from tests.slow import slow_but

LISTS = {"edge": "edges", "hindrance": "hindrances", "special": "special_abilities", "power": "powers"}
POINTS = 97  # Far more than any hero has.
NPCS_POINTS = re.compile(r"\b[5-9]\d (left|PP)|/97\b")
DEEDS = {"attack", "cast", "grapple", "crush", "escape", "test_of_will", "push", "disarm", "withdraw"}
DEEDS |= {
    "breathe",
    "engulf",
    "close_in",
    "fear_check",
    "help",
    "drink",
    "share_benny",
    "full_defense",
    "run",
}
DEEDS |= {"area_attack", "suppress", "test", "support", "take_aim", "buy_card", "smash", "stomp", "inspire"}
WEAPONS = ("sword", "grenade", "smg", "shotgun")
PICKED = ("target", "targets", "ticks", "style", "skill", "reverse", "range", "result", "effect", "options")
STEPS = 40


def secret_sheet(world, random):
    """Copies of starter rows, under names that only the referee has."""
    table, sheet = starter_table(world.referee.game), {}
    for kind, field in LISTS.items():
        rows = [row for row in table.of_kind(kind) if row.rules or row.power]
        sheet[field] = []
        for row in random.sample(rows, {"edge": 30, "hindrance": 2}.get(kind, 8)):
            copy = replace(row, name=f"{SECRET} {row.name}", aliases=[], replaces=[], requires=[])
            columns = columns_of(copy)
            AbilityRow.objects.get_or_create(
                campaign=world.campaign, game=world.game, kind=kind, name=copy.name, defaults=columns
            )
            sheet[field].append(copy.name)
    skills = {"Fighting": "d10", "Spellcasting": "d12", "Taunt": "d10"}
    return sheet | {"power_points": POINTS, "wild_card": True, "vigor": "d12", "skills": skills}


class Skirmish:
    """`seen` is all that the player and the shared screen were sent."""

    def __init__(self, game, seed):
        self.world = world = World(game)
        self.deeds = sorted(DEEDS & {action.slug for action in actions_of(game)})
        self.random, self.seen, self.done = Random(seed), [], 0
        self.referee, self.player = world.visitor("referee"), world.visitor("player")
        self.npcs = [
            world.do(Join(fight=world.fight, values=values | secret_sheet(world, self.random), hidden=hidden))
            .added[0]
            .id
            for values, hidden in (({"name": "Ogre"}, False), ({"name": f"{SECRET} stalker"}, True))
        ]
        for gear in catalogue(world.campaign, WEAPONS).values():
            for npc, name in zip(self.npcs, (gear.name, f"{SECRET} {gear.name}"), strict=True):
                world.do(AddItem(who=npc, gear=replace(gear, name=name), listed=False, quantity=9))
        hero = {"wild_card": True, "vigor": "d12", "edges": ["Counterattack", "First Strike"]}
        hero |= {"powers": ["Bolt", "Dispel", "Drain Power Points", "Fear", "Slow"], "power_points": 40}
        world.do(EditCharacter(who=world.hero, values=hero))

    def ask(self, client, url, data=None):
        response = client.post(url, data, headers=HTMX) if data else client.get(url, headers=HTMX)
        fetched = read(url, response)
        if client is not self.referee:
            self.seen.append(fetched)
        return fetched

    def act(self, who):
        world, random = self.world, self.random
        client = self.referee if who in self.npcs else self.player
        if spare := world[who].spare_weapons:
            world.do(MoveItem(who=who, item=random.choice(spare).id, place="hand"))
        slug = random.choice(self.deeds + ["attack", "cast"] * 6 + ["area_attack", "disarm"] * 4)
        power = random.choice(world[who].powers).replace(" ", "+")
        url = world.url("act", slug)
        for form in self.ask(client, f"{url}?who={who}&power={power}").page.forms[:1]:
            values, fighters = form.values | {"confirmed": "1"}, [str(id) for id in (*self.npcs, world.hero)]
            for name in PICKED:
                offered = [value for field, value in form.choices if field == name]
                offered = [value for value in offered if value in fighters] or offered
                if offered:
                    values[name] = [random.choice(offered)]
            self.ask(client, f"{url}?preview&{urlencode(values, doseq=True)}")
            self.done += self.ask(client, url, values).status == 204

    def look(self):
        self.ask(self.player, self.world.url("table"))
        self.ask(Client(), f"/s/{self.world.screen_token}/tv/")

    def answer(self):
        while prompt := self.world.prompt:
            self.look()
            options = [option for option, _ in redact(prompt, self.world.referee).options]
            self.world.answer(self.random.choice([each.value for each in options if not each.why_not]))

    def play(self):
        world = self.world
        for _ in range(STEPS):
            self.answer()
            for id in (*self.npcs, world.hero):
                if not world[id].up:
                    world.do(EditCharacter(who=id, values={"state": "up", "wounds": 0, "fatigue": 0}))
            who = self.random.choice([*self.npcs, world.hero])
            if who == world.hero:
                turn_of(world, who)
                self.answer()
            self.act(who)
            self.look()
        starts = [world.url(name) for name in ("log", "log_markdown", "log_json")]
        starts += [world.url("sheet", world.hero), f"{world.url('find')}?q={SEARCH}"]
        self.seen += crawl(self.player, starts, follow=starts.__contains__)
        self.seen += crawl(Client(), [f"/s/{world.sheet_token}/"])


@pytest.mark.parametrize("seed", slow_but([], range(3)))
@pytest.mark.parametrize("game", ["savage", "swade"])
def test_no_name_or_power_point_of_an_npcs_reaches_the_players_whatever_he_does(db, monkeypatch, game, seed):
    dice = Random(seed)
    monkeypatch.setattr("campaigns.engine.dice_sources.SystemRandom", lambda: dice)
    skirmish = Skirmish(game, seed)
    skirmish.play()
    assert skirmish.done > STEPS / 4
    assert leaks(skirmish.seen) == {}
    assert [each.url for each in skirmish.seen if NPCS_POINTS.search(each.text)] == []


@pytest.mark.parametrize("game", ["nomad", "savage", "swade"])
@pytest.mark.parametrize("offered", [False, True])
def test_a_condition_on_an_npc_in_sight_is_named_only_if_its_row_is_offered(db, game, offered):
    world = World(game)
    own_row(world, "Moonstruck", add(-1, "all"), kind="condition", offered=offered)
    player, screen = world.visitor("player"), f"/s/{world.screen_token}/tv/"

    def shown():
        urls = (world.url("table"), screen, world.url("log_markdown"))
        return ["Moonstruck" in read(url, player.get(url, follow=True)).text for url in urls]

    world.do(AddEffect(targets=[world.foe], name="Moonstruck"))
    assert shown() == [offered] * 3
    world.do(EndEffect(who=world.foe, effect=max(world[world.foe].effects)))
    assert shown()[-1] == offered
