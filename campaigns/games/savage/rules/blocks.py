"""Between a sheet and a stat block, both ways."""

from abc import ABC, abstractmethod
from contextlib import suppress
from dataclasses import dataclass, field, fields, replace
from typing import Any

from campaigns.characters.rules.abilities import settle_abilities
from campaigns.characters.rules.inventory import usual_place
from campaigns.engine.ability_names import AbilityTable
from campaigns.engine.characters import Item, Place
from campaigns.engine.conversions import Remarks
from campaigns.engine.errors import Refused
from campaigns.engine.expressions import parse_expression
from campaigns.engine.games import GAMES, Game
from campaigns.engine.gear import Gear
from campaigns.engine.records import Json
from campaigns.engine.registry import Registry
from campaigns.games.savage.rules.ladder import read_die
from campaigns.games.savage.rules.sheet import CHARISMA, LACKING, Savage
from campaigns.games.savage.statblocks.amounts import is_money
from campaigns.games.savage.statblocks.block import ATTRIBUTES, Carried, Die, StatBlock
from campaigns.games.savage.statblocks.gear import Catalogue, read_gear
from campaigns.games.savage.statblocks.markup import plain
from campaigns.games.savage.statblocks.quotations import Quotations
from campaigns.games.savage.statblocks.writer import write_gear


@dataclass
class Received:
    """A block as the campaign's edition takes it."""

    block: StatBlock
    converted_from: str = ""  # The other edition's name, if it was written for that.
    remarks: Remarks = field(default_factory=Remarks)


class BlockRules(ABC):
    """What differs between the editions' stat blocks."""

    fields: tuple[str, ...]  # Those of a sheet that only this edition's blocks can give.

    @abstractmethod
    def is_foreign(self, block: StatBlock) -> bool:
        """Whether it was written for the other edition. One that fits both was not."""

    @abstractmethod
    def finish(self, block: StatBlock, sheet: Savage) -> StatBlock:
        """Add what only this edition's sheet has, and its name if it could be taken for the other's."""

    @abstractmethod
    def receive(self, block: StatBlock, table: AbilityTable) -> Received:
        """Convert it, if it is the other edition's."""


BLOCK_RULES: Registry[BlockRules] = Registry("set of rules for stat blocks")


def edition_of(block: StatBlock) -> Game[Any]:
    """The first edition that a block fits."""
    editions = [game for game in GAMES.values() if game.system == "savage"]
    return min(editions, key=lambda each: BLOCK_RULES.for_game(each).is_foreign(block))


def block_of(character: Savage) -> StatBlock:
    """As he is between fights: what passes is left out, and what lasts is in the figures."""
    lasting = {id: effect for id, effect in character.effects.items() if effect.ends == "hand"}
    sheet = replace(character, effects=lasting, wounds=0)
    held = [item for item in sheet.items.values() if item.place != "confiscated"]
    held.sort(key=lambda item: item is not sheet.in_hand)
    # The equipment tables have a listed item's notes.
    gear = [
        Carried(replace(i.gear, notes="") if i.listed else i.gear, i.quantity, i is sheet.off_hand)
        for i in held
    ]
    if sheet.in_hand and main_weapon(gear, sheet.die("Strength")) is not gear[0]:
        gear[0].in_hand = True
    block = StatBlock(
        name=sheet.name,
        description=sheet.description,
        wild_card=sheet.wild_card,
        race=sheet.race,
        mechanoid=sheet.mechanoid,
        attributes={name: sheet.die(name) for name in ATTRIBUTES},
        animal_smarts=sheet.animal_smarts,
        skills={name: sheet.die(name) or read_die(die) for name, die in sheet.skills.items()},
        charisma=sheet.total_charisma if sheet.charisma or sheet.bonus(CHARISMA) else None,
        pace=replace(sheet, items={}).pace,  # His load will slow him again.
        parry=max(0, sheet.parry),
        toughness=max(0, sheet.toughness),
        armor=sheet.armor,
        bennies=sheet.bennies_a_night,
        hindrances=sheet.hindrances,
        edges=sheet.edges,
        powers=sheet.powers,
        power_points=sheet.full_power_points or sheet.power_points,
        gear=gear,
        money=sheet.money,
        special_abilities=sheet.special_abilities,
    )
    return BLOCK_RULES.for_game(sheet).finish(block, sheet)


def sheet_of(block: StatBlock, game: Game[Any], table: AbilityTable) -> Savage:
    """Only to look at: it is not checked, its gear is all carried, and its figures are not those stated."""
    items = {n: Item(id=n, gear=carried.gear) for n, carried in enumerate(block.gear)}
    sheet: Savage = game.character_type(**values_of(block, game), items=items)
    sheet.abilities = [held for kind, text in sheet.names() if (held := table.match(kind, text))]
    settle_abilities(sheet)
    return sheet


def values_of(block: StatBlock, game: Game[Any]) -> Json:
    """The fields of that game's sheet, less those that depend on gear."""
    values = {
        "name": block.name,
        "description": block.description,
        "wild_card": bool(block.wild_card),
        "race": block.race,
        "mechanoid": block.mechanoid,
        **{name.lower(): str(die or LACKING) for name, die in block.attributes.items()},
        "animal_smarts": block.animal_smarts,
        "skills": {name: str(die) for name, die in block.skills.items()},
        "charisma": block.charisma or 0,
        "base_pace": 6 if block.pace is None else block.pace,
        "bennies_a_night": block.bennies,
        "experience": block.experience or 0,
        "hindrances": block.hindrances,
        "edges": block.edges,
        "powers": block.powers,
        "power_points": block.power_points,
        "money": block.money,
        "special_abilities": block.special_abilities,
        "advances": block.advances or 0,
        "lacks": block.lacks,
    }
    own = {each.name for each in fields(game.character_type)}
    return {name: value for name, value in values.items() if name in own}


def read_gear_line(line: str, catalogue: Catalogue) -> Carried:
    quotations = Quotations()
    return read_gear(plain(quotations.hide(line)), None, catalogue, quotations)


def gear_line(carried: Carried, catalogue: Catalogue) -> str:
    """In « » only if it would be misread without them."""
    bare = write_gear(carried, catalogue, str)
    with suppress(Refused):
        if "\n" not in bare and not is_money(bare) and read_gear_line(bare, catalogue) == carried:
            return bare
    return write_gear(carried, catalogue, Quotations.quote)


def main_weapon(gear: list[Carried], strength: Die | None) -> Carried | None:
    """The one that is said to be in hand, or else the one with the highest average damage."""
    weapons = [each for each in gear if each.gear.kind == "weapon" and not (each.off_hand or each.stowed)]
    return max(weapons, key=lambda each: (each.in_hand, *worth_holding(each.gear, strength)), default=None)


def places_for(gear: list[Carried], strength: Die | None) -> list[Place]:
    """Where each goes. A shield is strapped on when the off hand holds a weapon."""
    second = next((each for each in gear if each.off_hand and each.gear.kind == "weapon"), None)
    main = main_weapon(gear, strength)

    def place(carried: Carried) -> Place:
        if carried.gear.kind == "weapon":
            return "off hand" if carried is second else "hand" if carried is main else "carried"
        if carried.stowed:
            return "carried"
        return "worn" if carried.gear.kind == "shield" and second else usual_place(carried.gear)

    return list(map(place, gear))


def worth_holding(weapon: Gear, strength: Die | None) -> tuple[bool, float]:
    """A grenade comes last, since one throw would leave him empty-handed."""
    damage = parse_expression(weapon.damage or "0", strength=True)
    if not damage.strength:
        return weapon.attack_skill != "Throwing", damage.average()
    if strength is None:
        return True, damage.average(0)
    if not weapon.natural:  # A weapon's die is no larger than his own.
        damage = replace(damage, sides=tuple(min(sides, strength.sides) for sides in damage.sides))
    return True, damage.average((strength.sides + 1) / 2 + strength.bonus)
