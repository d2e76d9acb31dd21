"""A long campaign: 500 characters and 200 encounters.

Run it as a test file to time its pages: uv run pytest tests/crowd.py -s
"""

from statistics import median
from time import perf_counter, process_time

import pytest

from campaigns.characters.rules.sheets import CreateCharacter
from campaigns.engine.dice_sources import SeededDice
from campaigns.engine.games import GAMES
from campaigns.engine.play import Play
from campaigns.equipment.selectors import catalogue
from campaigns.store.campaigns import revising
from campaigns.store.records import DatabaseStore, save_records
from combat.rules.fights import Fight, Fighter
from tests.table import Table

HTMX = {"HX-Request": "true"}
NAMES = ("Guard", "Pirate", "Trader", "Pilot", "Miner")


def swell(table, characters, encounters):
    """Add NPCs and fights straight to the store, since 700 commands would take a test too long."""
    rows = catalogue(table.campaign)
    gear = [rows[name] for name in ("knife", "commlink", "medkit")]
    with revising(table.campaign) as campaign:
        store = DatabaseStore(campaign)
        play = Play(table.referee.game, SeededDice(0), store=store, last_id=campaign.last_id, logged=False)
        for n in range(characters):
            values = {"name": f"{NAMES[n % 5]} {n}", "role": "library" if n % 10 == 9 else "npc"}
            CreateCharacter(values=values, gear=gear).run(play)
        party = {character.id: Fighter() for character in play.party()}
        for n in range(encounters):
            status = "ended" if n % 4 else "prepared"
            play.add(Fight(name=f"Skirmish {n}", status=status, members=list(party), fighters=party))
        save_records(campaign, play.records.values())
        campaign.last_id = play.last_id


def campaign_with_a_party(game):
    table = Table(game, real_dice=False)
    table.party = [table.add(name, ["Knife"], money=50.0) for name in ("Vega", "Lin", "Oriel", "Rook")]
    table.hero_player = table.player(table.party[0])
    return table


def visits(table):
    """What to open, by name: a viewer, an address and any headers."""
    url, hero, referee, player = table.url, table.party[0], table.referee, table.hero_player
    pages = {
        "home": url("campaign"),
        "table": url("table"),
        "sheet": url("sheet", hero),
        "night by night": url("career", hero),
        "NPC list": url("characters") + "?shelf=npc",
        "NPC list, by name": url("characters") + "?shelf=npc&words=pi",
        "encounter list": url("encounters") + "?shelf=ended",
        "log": url("log"),
    }
    parts = {
        "call for a roll": url("act", "call_for_roll"),
        "pay": url("act", "hand_money") + f"?who={hero}",
        "buy": url("act", "buy") + f"?who={hero}",
        "award": url("act", "award"),
        "deal damage": url("act", "deal_damage"),
        **{f"find {words}": url("find") + f"?words={words}" for words in ("i", "pirate", "knife", "name")},
    }
    return {
        **{name: (referee, address, {}) for name, address in pages.items()},
        **{name: (referee, address, HTMX) for name, address in parts.items()},
        "player's home": (player, url("campaign"), {}),
        "player's find": (player, url("find") + "?words=i", HTMX),
    }


@pytest.mark.parametrize("game", GAMES)
def test_time_the_pages_of_a_long_campaign(db, game):
    table = campaign_with_a_party(game)
    swell(table, 500, 200)
    print(f"\n{game}: the median of 9")
    for name, (viewer, address, headers) in visits(table).items():
        client, times, work = table.client(viewer), [], []
        for _ in range(9):
            began, busy = perf_counter(), process_time()
            response = client.get(address, headers=headers)
            times.append(perf_counter() - began)
            work.append(process_time() - busy)
        assert response.status_code == 200
        figures = f"{median(times) * 1000:5.0f} ms {median(work) * 1000:5.0f} ms of CPU"
        print(f"{name:20} {figures} {len(response.content) / 1000:5.0f} kB")
