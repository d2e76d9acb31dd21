"""Text to stat blocks. Every word is used, or listed in `unread`; and a guess is listed in `doubts`."""

import re
from dataclasses import replace

from campaigns.engine.ability_names import AbilityTable
from campaigns.engine.errors import Refused
from campaigns.games.savage.statblocks.abilities import apply_abilities, has_figures
from campaigns.games.savage.statblocks.amounts import is_money, read_money
from campaigns.games.savage.statblocks.block import StatBlock
from campaigns.games.savage.statblocks.figures import take_figures
from campaigns.games.savage.statblocks.gear import Catalogue, is_unarmed, read_gear, whole_entries
from campaigns.games.savage.statblocks.heads import YES_OR_NO, gives_a_name, read_head
from campaigns.games.savage.statblocks.leftovers import doubt_leftovers
from campaigns.games.savage.statblocks.lists import read_lines, read_list
from campaigns.games.savage.statblocks.markup import plain
from campaigns.games.savage.statblocks.names import (
    is_an_ability,
    read_abilities,
    read_mixed,
    read_names,
    read_powers,
)
from campaigns.games.savage.statblocks.pages import drop_page_furniture
from campaigns.games.savage.statblocks.quotations import Quotations
from campaigns.games.savage.statblocks.sections import Section, sections
from campaigns.games.savage.statblocks.splitting import split_blocks
from campaigns.games.savage.statblocks.text import BULLET, DASHES, trimmed
from campaigns.games.savage.statblocks.traits import read_traits

MOST_CHARACTERS = 50_000
MOST_BLOCKS = 30
_EDITION = re.compile(r"(?:savage worlds )?(?:(?P<deluxe>deluxe|swd)|adventure|swade)(?: edition)?", re.I)


def read_statblocks(
    text: str, catalogue: Catalogue | None = None, abilities: AbilityTable | None = None
) -> list[StatBlock]:
    """Read one stat block or several.

    `catalogue`, by case-folded name, supplies figures that gear leaves out. `abilities` tells what a name is
    where no label does.
    """
    if len(text) > MOST_CHARACTERS:
        raise Refused(f"That is too long for one paste: {MOST_CHARACTERS:,} characters at most.")
    quotations = Quotations()
    texts = split_blocks(plain(quotations.hide(text)))
    if len(texts) > MOST_BLOCKS:
        raise Refused(f"That has {len(texts)} stat blocks. Paste {MOST_BLOCKS} at most at a time.")
    blocks = [
        _Reader(catalogue or {}, abilities or AbilityTable([]), quotations).read(each) for each in texts
    ]
    if not any(b.attributes or b.skills or b.parry is not None or b.toughness is not None for b in blocks):
        raise Refused("No statistics were found. A stat block has a line like “Attributes: Agility d6, …”.")
    return blocks


class _Reader:
    def __init__(self, catalogue: Catalogue, abilities: AbilityTable, quotations: Quotations) -> None:
        self.catalogue, self.abilities, self.quotations = catalogue, abilities, quotations
        self.block = StatBlock()
        self.gear: list[str] = []

    def read(self, text: str) -> StatBlock:
        block = self.block
        text, block.unread = drop_page_furniture(text)
        parts = list(sections(text))
        # The first line is the name only if no label gives one.
        named = next((part for part in parts if gives_a_name(part.kind, part.text)), None)
        if named:
            block.wild_card = named.kind == "wild_card" or None
            value, _, named.text = named.text.strip().partition("\n")
            named.kind = "description"
            read_head(value, block)
        for section in parts:
            self._read_section(section)
        for entry in self.gear:
            try:
                self._read_gear(entry)
            except Refused:
                block.unread.append(entry)
        apply_abilities(block)
        doubt_leftovers(block)
        block.mechanoid |= any(re.match(r"mechanoid\b", ability, re.I) for ability in block.special_abilities)
        return self._unquoted()

    def _read_section(self, section: Section) -> None:
        block, text = self.block, section.text
        graded = section.kind == "hindrances" and re.fullmatch(r"\((?:major|minor)\)", section.remark, re.I)
        if section.remark and section.kind != "powers" and not graded:
            block.leave(f"{section.label} {section.remark}")
        match section.kind:
            case "head":
                read_head(text, block)
            case "description":
                read_head(text, block, named=True)
            case "race" | "wild_card" | "aside" | "name":
                value, _, rest = text.strip().partition("\n")
                self._read_value(section, trimmed(BULLET.sub("", value)), rest)
            case "traits":
                for weapons in read_traits(take_figures(text, block), block, self.quotations):
                    titled = re.match(rf"[\w/ ]+(?:\.| [{DASHES}]) ", weapons)  # As an ability is written.
                    (self._read_loose if titled and has_figures(weapons) else self._list_gear)(weapons)
            case "edges":
                block.edges += read_names(text, block)
            case "hindrances":
                grade = re.search("major|minor", graded[0] if graded else section.label, re.IGNORECASE)
                block.hindrances += [f"{n} ({grade[0]})" if grade else n for n in read_names(text, block)]
            case "mixed":
                read_mixed(section.label, text, block, self.abilities)
            case "powers":
                read_powers(text, section.remark, block)
            case "gear":
                self._list_gear(text)
            case "abilities":
                read_abilities(text, block, self.abilities)
            case _:
                self._read_loose(text)

    def _read_value(self, section: Section, value: str, rest: str) -> None:
        """A label governs only its own line, unless it is one whose text has no place on a sheet."""
        block, whole = self.block, f"{section.label}: {value}"
        if section.kind == "race" and not block.race:
            value, *other_labels = re.split(r"[ ,;|]+(?=\w+:)", value, maxsplit=1)
            block.race = value
            block.unread += other_labels
            block.mechanoid |= "mechanoid" in value.lower()
        elif section.kind == "wild_card" and value.lower() in YES_OR_NO:
            block.wild_card = YES_OR_NO[value.lower()]
        elif section.label.lower() == "edition" and (edition := _EDITION.fullmatch(value)):
            block.edition = "Deluxe" if edition["deluxe"] else "Adventure"
        elif is_money(whole):
            self.gear.append(whole)
        elif value:
            block.leave(whole)
        if section.label.lower() == "advances":
            block.leave(rest)
        elif block.attributes or block.skills:
            self._read_loose(rest)
        else:
            read_head(rest, block)

    def _read_loose(self, text: str) -> None:
        """Text under no known label. It can be special abilities that lack their heading."""
        lines = read_lines(text, self.block)
        if any(is_an_ability(line, self.abilities) for line in lines):
            read_abilities(text, self.block, self.abilities)
        else:
            for line in lines:
                self.block.leave(line)

    def _list_gear(self, text: str) -> None:
        self.gear += whole_entries(read_list(text, self.block, gear=True), self.catalogue)

    def _read_gear(self, entry: str) -> None:
        block = self.block
        if (money := read_money(entry)) is not None:
            block.money = round(block.money + money, 2)
            return
        carried = read_gear(entry, block.attributes.get("Strength"), self.catalogue, self.quotations)
        if not (is_unarmed(carried.gear.name) and carried.gear.name in entry):
            block.gear.append(carried)
        elif carried.gear.damage not in ("", "Str"):  # Anyone can strike for Str. More takes an Edge.
            block.leave(entry)

    def _unquoted(self) -> StatBlock:
        block, show = self.block, self.quotations.show
        block.name, block.race, block.description = map(show, (block.name, block.race, block.description))
        for entries in (block.hindrances, block.edges, block.powers, block.special_abilities, block.unread):
            entries[:] = map(show, entries)
        block.doubts = [replace(doubt, text=show(doubt.text)) for doubt in block.doubts]
        return block
