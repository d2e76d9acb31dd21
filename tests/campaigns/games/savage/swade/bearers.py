"""Sheets of the Adventure Edition, with no campaign. Each has d6 in every attribute, and Fighting d8."""

from campaigns.characters.rules.abilities import settle_abilities
from campaigns.engine.characters import Item
from campaigns.engine.games import GAMES
from campaigns.engine.gear import Gear
from campaigns.engine.records import World
from campaigns.engine.starter_abilities import starter_table
from campaigns.engine.state import State
from campaigns.engine.ticks import ticks_on
from campaigns.games.savage.rules.traits import trait_roll
from campaigns.games.savage.swade.rules.sheet import SwadeSheet

GAME = GAMES["swade"]


def bearer(*names, gear=(), **values):
    """`gear` is pairs of a row and its place."""
    items = {n: Item(id=n, gear=row, place=place) for n, (row, place) in enumerate(gear, 10)}
    values = {"wild_card": True, "skills": {"Fighting": "d8"}, **values}
    made = SwadeSheet(id=1, name="Ana", items=items, edges=list(names), **values)
    made.abilities = [starter_table(GAME).match("edge", name) for name in names]
    settle_abilities(made)
    return made


def carrying(pounds):
    return [(Gear(name="Ore", encumbrance=pounds), "carried")]


def worn(protection, min_strength="", **columns):
    row = Gear(
        name=f"Armor {protection}", kind="armor", protection=protection, min_strength=min_strength, **columns
    )
    return row, "worn"


def bonus(sheet, trait, *, ticked=False, **options):
    ticks = [tick.id for tick in ticks_on(State(GAME, records=[World(), sheet]), sheet)] if ticked else []
    return trait_roll(sheet, trait, ticks=ticks, **options).bonus
