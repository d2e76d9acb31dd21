"""Between a sheet and a stat block, both ways."""

from contextlib import suppress
from copy import deepcopy
from dataclasses import dataclass, field, replace

from campaigns.characters.rules.inventory import MOST, give, put, usual_place
from campaigns.characters.rules.sheets import CREATED, build
from campaigns.engine.characters import Item
from campaigns.engine.commands import Command
from campaigns.engine.errors import Refused
from campaigns.engine.gear import Gear
from campaigns.engine.play import Play
from campaigns.engine.records import Count, Json, Name
from campaigns.engine.state import State
from campaigns.games.savage.rules.sheet import LACKING, Savage, read_die
from campaigns.games.savage.statblocks.abilities import idle_attacks
from campaigns.games.savage.statblocks.amounts import is_money
from campaigns.games.savage.statblocks.block import ATTRIBUTES, Carried, StatBlock
from campaigns.games.savage.statblocks.gear import Catalogue, read_gear, write_gear
from campaigns.games.savage.statblocks.text import Quotations, clean

MOST_GEAR = 100


def block_of(character: Savage) -> StatBlock:
    """As he is between fights: what passes is left out, and what lasts is in the figures."""
    lasting = {id: effect for id, effect in character.effects.items() if effect.ends == "hand"}
    sheet = replace(character, effects=lasting)
    held = [item for item in sheet.items.values() if item.place != "confiscated"]
    held.sort(key=lambda item: item is not sheet.in_hand)
    return StatBlock(
        name=sheet.name,
        description=sheet.description,
        wild_card=sheet.wild_card,
        race=sheet.race,
        mechanoid=sheet.mechanoid,
        attributes={name: sheet.die(name) for name in ATTRIBUTES},
        animal_smarts=sheet.animal_smarts,
        skills={name: read_die(die) for name, die in sheet.skills.items()},
        charisma=sheet.charisma or None,
        pace=sheet.pace,
        parry=max(0, sheet.parry),
        toughness=max(0, sheet.toughness),
        armor=sheet.armor,
        bennies=sheet.bennies_a_night,
        hindrances=sheet.hindrances,
        edges=sheet.edges,
        # The equipment tables have a listed item's notes.
        gear=[Carried(replace(i.gear, notes="") if i.listed else i.gear, i.quantity) for i in held],
        money=sheet.money,
        special_abilities=sheet.special_abilities,
    )


def values_of(block: StatBlock) -> Json:
    """The sheet's fields, less those that depend on gear."""
    return {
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
        "hindrances": block.hindrances,
        "edges": block.edges,
        "money": block.money,
        "special_abilities": block.special_abilities,
    }


def read_gear_line(line: str, catalogue: Catalogue) -> Carried:
    quotations = Quotations()
    return read_gear(clean(quotations.hide(line)).strip(), None, catalogue, quotations)


def gear_line(carried: Carried, catalogue: Catalogue) -> str:
    """In « » only if it would be misread without them."""
    plain = write_gear(carried, catalogue, str)
    with suppress(Refused):
        if "\n" not in plain and not is_money(plain) and read_gear_line(plain, catalogue) == carried:
            return plain
    return write_gear(carried, catalogue, Quotations.quote)


def listed_gear(gear: list[Carried], catalogue: Catalogue) -> list[str]:
    return [each.gear.name for each in gear if catalogue.get(each.gear.name.casefold()) == each.gear]


def cautions(block: StatBlock, catalogue: Catalogue) -> list[str]:
    """What was read and will be saved, but will do less than the text may lead one to expect."""
    inert = [
        each.gear.name
        for each in block.gear
        if each.gear == Gear(name=each.gear.name, notes=each.gear.notes)
        and each.gear.name.casefold() not in catalogue
    ]
    found = {
        "Not stated, and so set to d6": [name for name in ATTRIBUTES if name not in block.attributes],
        "Kept as text, with no weapon made of it": [
            f"“{text[:120].rstrip('.')}”" for text in idle_attacks(block)
        ],
        "Not in the equipment tables, and so carried with no figures": inert,
    }
    return [f"{caution}: {', '.join(names)}." for caution, names in found.items() if names]


def import_of(block: StatBlock, catalogue: Catalogue) -> "ImportNpc":
    return ImportNpc(
        values=values_of(block),
        gear=block.gear,
        listed=listed_gear(block.gear, catalogue),
        parry=block.parry,
        toughness=block.toughness,
        armor=block.armor,
    )


@dataclass(kw_only=True)
class ImportNpc(Command):
    """A library NPC from a stat block. His sheet is adjusted until it gives the figures stated."""

    code = "savage.import_npc"
    label = "Paste a stat block"
    waits = False

    values: Json
    gear: list[Carried] = field(default_factory=list)
    listed: list[Name] = field(default_factory=list)  # The gear that is just as the equipment tables have it.
    parry: Count | None = None
    toughness: Count | None = None
    armor: Count = 0

    def title(self, state: State) -> str:
        return f"Create {self.values.get('name', '')}"

    def run(self, play: Play) -> None:
        npc = play.add(build(play, self.values | {"role": "library"}))
        if not isinstance(npc, Savage):
            raise Refused("Stat blocks are read for Savage Worlds campaigns only.")
        if len(self.gear) > MOST_GEAR:
            raise Refused(f"A stat block can have {MOST_GEAR} kinds of gear at most.", "gear")
        bare = npc.toughness
        for carried in self.gear:
            gear = carried.gear
            if carried.quantity > MOST:
                raise Refused(f"Nobody can carry more than {MOST:,} × {gear.name}.", "gear")
            item = Item(id=0, gear=deepcopy(gear), quantity=carried.quantity, listed=gear.name in self.listed)
            item = give(play, npc, item)
            stowed = gear.kind == "armor" and gear.protection and not self.armor and self.toughness == bare
            if not stowed and (gear.kind != "weapon" or not npc.in_hand):
                put(play, npc, item, usual_place(gear))
        if self.armor:
            npc.armor_adjustment = self.armor - npc.armor
        if self.parry is not None:
            npc.parry_adjustment = self.parry - npc.parry
        if self.toughness is not None:
            npc.toughness_adjustment = self.toughness - npc.toughness
        if max(map(abs, (npc.armor_adjustment, npc.parry_adjustment, npc.toughness_adjustment))) > MOST:
            raise Refused("Parry, Toughness or Armor is too large for a sheet.", "toughness")
        play.log(CREATED, npc)
