"""Making characters of stat blocks."""

from copy import deepcopy
from dataclasses import dataclass, field, replace
from typing import Any

from campaigns.characters.rules.inventory import MOST, give, grown_on, put
from campaigns.characters.rules.sheets import CREATED, build
from campaigns.engine.characters import Item, Role
from campaigns.engine.commands import Command
from campaigns.engine.conversions import Remarks, conversion_notice, log_conversion
from campaigns.engine.errors import Refused
from campaigns.engine.games import Game
from campaigns.engine.play import Play
from campaigns.engine.records import Count, Json, Name
from campaigns.engine.state import State
from campaigns.engine.wording import listed
from campaigns.games.savage.rules.blocks import Received, places_for, values_of
from campaigns.games.savage.rules.ladder import stepped
from campaigns.games.savage.rules.sheet import CHARISMA, PACE, POWER_POINTS, Savage
from campaigns.games.savage.statblocks.block import ATTRIBUTES, Carried
from campaigns.games.savage.statblocks.gear import Catalogue

MOST_GEAR = 100


def listed_gear(gear: list[Carried], catalogue: Catalogue) -> list[str]:
    return [each.gear.name for each in gear if catalogue.get(each.gear.name.casefold()) == each.gear]


def import_of(
    received: Received,
    game: Game[Any],
    catalogue: Catalogue,
    role: Role = "library",
    kind: "type[ImportNpc] | None" = None,
) -> "ImportNpc":
    block = received.block
    return (kind or ImportNpc)(
        values=values_of(block, game) | {"role": role},
        gear=block.gear,
        listed=listed_gear(block.gear, catalogue),
        parry=block.parry,
        toughness=block.toughness,
        armor=block.armor,
        states_pace=block.pace is not None,
        states_charisma=block.charisma is not None,
        converted_from=received.converted_from,
        remarks=received.remarks,
    )


def keep_stated(npc: Savage, pace: bool, charisma: bool) -> None:
    """A block's dice, Pace and Charisma already have its abilities in them."""
    for trait in (*ATTRIBUTES, *npc.skills):
        if (steps := npc.total("step", trait.lower())) and (stated := npc.written_die(trait)):
            npc.write_die(trait, stepped(stated, -steps))
    if pace or npc.base_pace != Savage.base_pace:
        npc.base_pace = max(0, npc.base_pace - npc.bonus(PACE))
    if charisma or npc.charisma:
        npc.charisma -= npc.bonus(CHARISMA)
    if npc.power_points and npc.power_points == npc.bonus(POWER_POINTS):
        npc.power_points = None  # So that a further Edge adds to them.


@dataclass(kw_only=True)
class ImportNpc(Command):
    """A character from a stat block. His sheet is adjusted until it gives the figures stated."""

    code = "savage.import_npc"
    label = "Paste a stat block"
    waits = False

    values: Json
    gear: list[Carried] = field(default_factory=list)
    listed: list[Name] = field(default_factory=list)  # The gear that is just as the equipment tables have it.
    parry: Count | None = None
    toughness: Count | None = None
    armor: Count = 0
    # If not, the usual figure in `values` is only where his abilities start from.
    states_pace: bool = True
    states_charisma: bool = False
    converted_from: Name = ""  # The edition that the block was written for, if that is the other.
    remarks: Remarks = field(default_factory=Remarks)

    def title(self, state: State) -> str:
        return f"Create {self.values.get('name', '')}"

    @property
    def notice(self) -> str:
        name = self.values.get("name", "")
        return self.converted_from and conversion_notice(name, self.converted_from, self.remarks)

    def run(self, play: Play) -> None:
        self.create(play)
        if self.notice:
            play.warn(self.notice)

    def create(self, play: Play) -> None:
        npc = play.add(build(play, {"role": "library"} | self.values))
        if not isinstance(npc, Savage):
            raise Refused("Stat blocks are read for Savage Worlds campaigns only.")
        if len(self.gear) > MOST_GEAR:
            raise Refused(f"A stat block can have {MOST_GEAR} kinds of gear at most.", "gear")
        keep_stated(npc, self.states_pace, self.states_charisma)
        self._equip(play, npc)
        if self.armor:
            npc.armor_adjustment = self.armor - npc.armor
        elif self.toughness is not None:  # Such as “Armor +4 (head only)”, which its figure leaves out.
            npc.armor_adjustment = replace(npc, abilities=[]).armor - npc.armor
        if self.parry is not None:
            npc.parry_adjustment = self.parry - npc.parry
        if self.toughness is not None:
            npc.toughness_adjustment = self.toughness - npc.toughness
        if max(map(abs, (npc.armor_adjustment, npc.parry_adjustment, npc.toughness_adjustment))) > MOST:
            raise Refused("Parry, Toughness or Armor is too large for a sheet.", "toughness")
        for caution in play.game.cautions(npc) if not npc.npc else ():
            play.warn(caution)
        self.complete(play, npc)
        play.log(CREATED, npc)
        if self.converted_from:
            log_conversion(play, npc, self.converted_from, self.remarks)

    def complete(self, play: Play, npc: Savage) -> None:
        """Whatever else is to be done to his sheet before it is logged."""

    def leaves_armor_off(self, npc: Savage) -> bool:
        """Armor is only carried if the stated Toughness leaves it out."""
        return not self.armor and self.toughness == npc.toughness

    def _equip(self, play: Play, npc: Savage) -> None:
        unarmored, places = self.leaves_armor_off(npc), places_for(self.gear, npc.die("Strength"))
        for carried, place in zip(self.gear, places, strict=True):
            gear = carried.gear
            if carried.quantity > MOST:
                raise Refused(f"Nobody can carry more than {MOST:,} × {gear.name}.", "gear")
            item = Item(id=0, gear=deepcopy(gear), quantity=carried.quantity, listed=gear.name in self.listed)
            item = give(play, npc, item)
            left_off = unarmored and gear.kind == "armor" and gear.protection
            if grown_on(gear) or not (place == "carried" or left_off):
                put(play, npc, item, place)
        if npc.off_hand and not npc.in_hand and npc.spare_weapons:  # The other of a pair.
            put(play, npc, npc.spare_weapons[0], "hand")


@dataclass(kw_only=True)
class ImportSeveral(Command):
    """All of one paste, to be saved and undone together."""

    code = "savage.import_several"
    label = "Paste stat blocks"
    waits = False

    blocks: list[ImportNpc]

    def title(self, state: State) -> str:
        return f"Create {len(self.blocks)} characters"

    def run(self, play: Play) -> None:
        for block in self.blocks:
            try:
                block.create(play)
            except Refused as refusal:
                raise Refused(f"{block.values.get('name', '')}: {refusal.message}") from None
        if converted := [block for block in self.blocks if block.converted_from]:
            names = listed([block.values["name"] for block in converted])
            play.warn(f"Converted from {converted[0].converted_from}: {names}. The log says what changed.")


def together(blocks: list[ImportNpc]) -> Command:
    return ImportSeveral(blocks=blocks) if blocks[1:] else blocks[0]
