"""Telling which edition a stat block was written for, and converting one of the other's."""

import re
from dataclasses import replace

from campaigns.engine.ability_names import AbilityTable
from campaigns.engine.conversions import Remarks
from campaigns.engine.records import Json
from campaigns.engine.starter_abilities import starter_table
from campaigns.games.savage.conversion.names import new_names
from campaigns.games.savage.conversion.sheets import SheetConversion
from campaigns.games.savage.conversion.ways import INTO_DELUXE, INTO_SWADE, beyond_an_animal
from campaigns.games.savage.rules.blocks import BLOCK_RULES, BlockRules, Received, block_of, sheet_of
from campaigns.games.savage.rules.editions import DELUXE, SWADE
from campaigns.games.savage.rules.pasting import keep_stated
from campaigns.games.savage.rules.sheet import LISTS, Savage
from campaigns.games.savage.statblocks.block import StatBlock
from campaigns.games.savage.swade.rules.sheet import SwadeSheet

_BANDS = "tiny|very small|small|normal|large|huge|gargantuan"


class _Blocks(BlockRules):
    """For the edition that `inward` leads to."""

    inward: SheetConversion
    name: str  # As a block's Edition line gives it.
    figures: dict[str, str]  # The block's fields that only this edition states, and their labels.
    size_form: str  # How only it writes a creature's size.

    @property
    def other(self) -> "_Blocks":
        return next(each for each in _BOTH if each is not self)

    def signs(self, block: StatBlock) -> int:
        """How many things in it only this edition has, and the other would have to convert."""
        ours, theirs = (
            game.character_type.skill_list for game in (self.inward.target, self.other.inward.target)
        )
        skills = [name for name in map(ours.name, block.skills) if ours.attribute(name)]
        entries = [(kind, text) for kind, field in LISTS.items() for text in getattr(block, field)]
        unknown = [each for each in entries if not starter_table(self.inward.source).match(*each)]
        return (
            sum(not theirs.attribute(theirs.name(name)) for name in skills)
            + sum(getattr(block, name) is not None for name in self.figures)
            + sum(bool(new_names(self.other.inward, *each)) for each in unknown)
            + any(re.match(self.size_form, text, re.IGNORECASE) for text in block.special_abilities)
        )

    def is_foreign(self, block: StatBlock) -> bool:
        if block.edition:
            return block.edition != self.name
        if any(getattr(block, name) is not None for name in self.figures):
            return False  # A table can have skills of its own, but no block has the other's figures.
        return self.other.signs(block) > self.signs(block)

    def finish(self, block: StatBlock, sheet: Savage) -> StatBlock:
        return replace(block, edition=self.name) if self.is_foreign(block) else block

    def receive(self, block: StatBlock, table: AbilityTable) -> Received:
        if not self.is_foreign(block):
            return Received(self.own(block))
        way, remarks = self.inward, Remarks()
        old = _as_stated(self.other.own(block, strays=False), way)
        new = way.sheet(old, table, remarks)
        return Received(self._restated(block, old, new), way.from_name, remarks)

    def own(self, block: StatBlock, *, strays: bool = True) -> StatBlock:
        """As this edition takes it. A figure that only the other has is left unread."""
        stated: Json = {name: getattr(block, name) for name in self.other.figures} if strays else {}
        unread = [f"{self.other.figures[name]}: {value}" for name, value in stated.items() if value]
        cleared: Json = dict.fromkeys(stated)
        return replace(block, **cleared, unread=block.unread + unread)

    def _restated(self, block: StatBlock, old: Savage, new: Savage) -> StatBlock:
        """A figure that was stated moves only as far as the editions' rules differ."""
        made = block_of(new)

        def moved(stated: int | None, by: int) -> int | None:
            return None if stated is None else max(0, stated + by)

        return replace(
            block,
            **{field: getattr(made, field) for field in (*LISTS.values(), "skills", "lacks")},
            attributes={name: made.attributes[name] for name in block.attributes},
            pace=None if block.pace is None and new.base_pace == Savage.base_pace else made.pace,
            parry=moved(block.parry, new.parry - old.parry),
            toughness=moved(block.toughness, new.toughness - old.toughness),
            power_points=new.power_points if block.power_points is None else made.power_points,
            charisma=block.charisma if "charisma" in self.figures else None,
            experience=new.experience or block.experience if "experience" in self.figures else None,
            advances=made.advances or block.advances if "advances" in self.figures else None,
            edition="",
        )


def _as_stated(block: StatBlock, way: SheetConversion) -> Savage:
    """Its sheet in its own edition, with no gear, adjusted until it gives the figures stated."""
    sheet = sheet_of(replace(block, gear=[]), way.source, starter_table(way.source))
    sheet.role = "library"
    keep_stated(sheet, block.pace is not None, block.charisma is not None)
    if block.armor:
        sheet.armor_adjustment = block.armor - sheet.armor
    if block.parry is not None:
        sheet.parry_adjustment = block.parry - sheet.parry
    if block.toughness is not None:
        sheet.toughness_adjustment = block.toughness - sheet.toughness
    return sheet


class DeluxeBlocks(_Blocks):
    inward, name = INTO_DELUXE, "Deluxe"
    fields = ("charisma", "experience")
    figures = {"charisma": "Charisma", "experience": "XP"}
    size_form = r"(?:small|large|huge) ?(?:$|[:.(-])"


class SwadeBlocks(_Blocks):
    inward, name = INTO_SWADE, "Adventure"
    fields = ("advances",)
    figures = {"advances": "Advances"}
    size_form = rf"size:? \W?[0-9]+ \((?:{_BANDS})\)"

    def finish(self, block: StatBlock, sheet: Savage) -> StatBlock:
        assert isinstance(sheet, SwadeSheet)
        plain = beyond_an_animal(sheet.animal_smarts, sheet.skills)
        lacks = [name for name in sheet.lacks if name not in plain]
        return super().finish(replace(block, advances=sheet.advances or None, lacks=lacks), sheet)

    def own(self, block: StatBlock, *, strays: bool = True) -> StatBlock:
        lacks = dict.fromkeys(block.lacks + beyond_an_animal(block.animal_smarts, block.skills))
        return super().own(replace(block, lacks=list(lacks)), strays=strays)

    def _restated(self, block: StatBlock, old: Savage, new: Savage) -> StatBlock:
        return self.own(super()._restated(block, old, new))


_BOTH = DeluxeBlocks(), SwadeBlocks()
BLOCK_RULES.add(DELUXE, _BOTH[0])
BLOCK_RULES.add(SWADE, _BOTH[1])
