"""Fitting a savaged.us export to a sheet. Its figures already have every bonus and penalty in them."""

from collections import defaultdict
from copy import deepcopy
from dataclasses import replace
from typing import Any

from campaigns.engine.abilities import Rule
from campaigns.engine.ability_names import AbilityTable
from campaigns.engine.characters import Item
from campaigns.engine.dice import signed
from campaigns.engine.games import Game
from campaigns.engine.starter_abilities import starter_table
from campaigns.engine.wording import listed
from campaigns.games.savage.rules.blocks import BLOCK_RULES, edition_of, places_for, sheet_of
from campaigns.games.savage.rules.building.hindrances import grade_of, written_grade
from campaigns.games.savage.rules.pasting import keep_stated
from campaigns.games.savage.rules.ranks import ADVANCES_A_RANK, RANK_NAMES
from campaigns.games.savage.rules.sheet import POWER_POINTS, SIZE, Savage
from campaigns.games.savage.statblocks.block import ATTRIBUTES, SIDES, Die, StatBlock
from campaigns.games.savage.statblocks.gear import Catalogue
from campaigns.games.savage.statblocks.savaged_us.reader import block_from, traits_of, written_bonus
from campaigns.games.savage.statblocks.savaged_us.schema import Export

_A_RANK = {"advances": ADVANCES_A_RANK, "experience": 20}  # By the field that counts towards it.


def fitted_block(
    export: Export, catalogue: Catalogue, game: Game[Any] | None, table: AbilityTable
) -> StatBlock:
    """In the export's own edition, with a doubt for each figure that its rules do not give.

    `table` is the one that `game` plays by. Any other edition is judged by its starter rows.
    """
    block = block_from(export, catalogue)
    own = edition_of(block)
    _Fitting(export, block, own, table if own is game else starter_table(own)).fit()
    return block


def by_the_rules(block: StatBlock, game: Game[Any], table: AbilityTable) -> Savage:
    """What the rules alone make of his dice, abilities and gear."""
    bare = replace(block, pace=None, charisma=None, bennies=None, power_points=None, gear=[])
    sheet = sheet_of(deepcopy(bare), game, table)
    keep_stated(sheet, pace=False, charisma=False)
    places = places_for(block.gear, sheet.die("Strength"))
    for id, (each, place) in enumerate(zip(block.gear, places, strict=True)):
        sheet.items[id] = Item(id=id, gear=each.gear, quantity=each.quantity, place=place)
    return sheet


class _Fitting:
    def __init__(self, export: Export, block: StatBlock, game: Game[Any], table: AbilityTable) -> None:
        self.export, self.block, self.game, self.table = export, block, game, table

    def fit(self) -> None:
        self._rank()
        self._grades(self._sheet())
        self._dice(self._sheet())
        self._size()
        self._guard()
        sheet = self._sheet()
        self._pace(sheet)
        self._defences(sheet)
        self._pools(sheet)

    def _sheet(self) -> Savage:
        return by_the_rules(self.block, self.game, self.table)

    def _grades(self, sheet: Savage) -> None:
        """A name that came with no grade stays so, where its row gives the same one."""
        bare = {each.name for each in self.export.hindrances}
        for at, text in enumerate(self.block.hindrances):
            name = text.partition(" (")[0]
            if name in bare and grade_of(sheet, name) == written_grade(text):
                self.block.hindrances[at] = name

    def _rank(self) -> None:
        """The export's count is kept where it gives the Rank that it names."""
        (field,) = _A_RANK.keys() & set(BLOCK_RULES.for_game(self.game).fields)
        count = {"advances": self.export.advances_count, "experience": self.export.xp}[field]
        setattr(self.block, field, max(0, int(count or 0)))
        rank = self.export.rank_name.title()
        if rank in RANK_NAMES and rank != self._sheet().rank:
            setattr(self.block, field, least := RANK_NAMES.index(rank) * _A_RANK[field])
            self.block.doubt(field, f"The export says {rank}, and {least} is the least that reaches it.")

    def _dice(self, sheet: Savage) -> None:
        """Each die stands bare, but for what lies beyond a d12. The sheet adds its own modifiers."""
        block, dropped = self.block, defaultdict(list)
        for name, trait in traits_of(self.export):
            if not (die := block.attributes.get(name) or block.skills.get(name)):
                continue
            field, usual = name.lower() if name in ATTRIBUTES else "skills", sheet.skill_list.name(name)
            own, written = sheet.bonus(*sheet.roll_targets(usual)), written_bonus(trait)
            # An attribute's text has none of its modifiers, and a skill's has them.
            beyond = written if name in ATTRIBUTES else written - own
            if die == Die(SIDES[-1]) and written > 0 and 0 < beyond < 100:
                die = Die(SIDES[-1], beyond)
                dice: dict[str, Any] = block.attributes if name in ATTRIBUTES else block.skills
                dice[name] = die
                if beyond > sheet.total("step", usual.lower()):
                    block.doubt(field, f"{name} is taken to be {die}, and not a d12 with a bonus.")
            for stated in {written, int(trait.mod)} - {0, own, die.bonus, die.bonus + own}:
                dropped[field, stated - die.bonus].append(name)
        for (field, modifier), names in sorted(dropped.items()):
            burden = " Load and heavy gear are worked out here." if modifier < 0 else ""
            block.doubt(
                field,
                f"The export has {signed(modifier)} on {listed(names)}, which no ability here gives, "
                f"so it is left out.{burden} Write it after the die if it should stay.",
            )

    def _size(self) -> None:
        """A race's Size is often in no ability's name. It is made one where Toughness bears it out."""
        block, size, before = self.block, int(self.export.size), self._sheet()
        if size == before.size:
            return
        stated, sized = block.special_abilities, {h.entry for h in before.abilities if _is_size(h.row.rules)}
        block.special_abilities = [text for text in stated if text not in sized]
        if rest := size - self._sheet().size:
            block.special_abilities.append(f"Size {rest:+}")
        after, bare = self._sheet(), (block.toughness or 0) - block.armor
        nearer = abs(after.bare_toughness() - bare) < abs(before.bare_toughness() - bare)
        if after.size != size or not (nearer or block.toughness is None):
            block.special_abilities = stated
            block.doubt("special_abilities", f"The export has Size {size}, and these give {before.size}.")

    def _guard(self) -> None:
        """With none equipped, he holds a weapon that his Parry already counts, lest it count again."""
        for each in self.block.gear:
            if each.stowed and each.gear.kind == "weapon" and self._sheet().parry != self.block.parry:
                each.stowed, each.in_hand = False, True
                if self._sheet().parry != self.block.parry:
                    each.stowed, each.in_hand = True, False

    def _pace(self, sheet: Savage) -> None:
        """A block's Pace is before his load, which the sheet takes off."""
        if (stated := self.block.pace) is None:
            return
        free, loaded = replace(sheet, items={}).pace, sheet.pace
        wounded = replace(sheet, wounds=max(0, int(self.export.wounds))).pace
        self.block.pace = free
        if stated == loaded:
            return
        # Only what the site took off is given back, and never so much that a penalty becomes a bonus.
        burden = self._burden(sheet) or (free - loaded if stated < loaded else 0)
        unloaded = stated + burden if stated > free else min(free, stated + burden)
        if stated == wounded:
            text = "That is with Wounds, which are left behind."
        elif stated == free:
            text = f"The gear below slows it to {loaded}."
        elif unloaded == free:
            text = f"That seems to be for a load, which is worked out here, and leaves {loaded}."
        else:
            self.block.pace = unloaded
            text = f"The rules here give {loaded}, so the difference is kept. Type {free} to drop it."
        self.block.doubt("base_pace", f"The export has Pace {stated}. {text}")

    def _burden(self, sheet: Savage) -> int:
        """What the site took off Pace for a load or heavy armor, since it takes as much off Agility."""
        mods = (trait.mod for name, trait in traits_of(self.export) if name == "Agility")
        return max(0, min(0, sheet.bonus(*sheet.roll_targets("Agility"))) - int(next(mods, 0)))

    def _defences(self, sheet: Savage) -> None:
        block = self.block
        if block.armor != sheet.armor:
            text = f"What is worn gives {sheet.armor}, so the difference is kept, as Armor all over."
            block.doubt("armor", f"The export has Armor {block.armor}. {text}")
        for field, worked_out in (
            ("parry", sheet.parry),
            ("toughness", sheet.bare_toughness() + block.armor),
        ):
            if (stated := getattr(block, field)) not in (None, worked_out):
                text = (
                    f"The rules here give {worked_out}, so the difference is kept. Empty the box to drop it."
                )
                block.doubt(field, f"The export has {field.title()} {stated}. {text}")
        if block.charisma not in (None, sheet.total_charisma):
            block.doubt("charisma", f"The abilities give {sheet.total_charisma}, so the difference is kept.")

    def _pools(self, sheet: Savage) -> None:
        """A number on the sheet would be the whole of it, and no later Edge would add to it."""
        block = self.block
        if block.power_points not in (None, given := sheet.bonus(POWER_POINTS)):
            block.doubt("power_points", f"The Edges give {given}. Empty the box to go by them.")
        usual = replace(sheet, role="pc" if self.export.player_character else "npc").full_bennies
        if block.bennies not in (None, usual):
            text = f"The export has {block.bennies}, and the rules here give {usual}. Type it to keep it."
            block.doubt("bennies_a_night", text)
        block.bennies = None


def _is_size(rules: list[Rule]) -> bool:
    return any(rule.what == SIZE and rule.by_number for rule in rules)
