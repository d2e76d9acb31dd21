"""Text to a stat block. Whatever is not understood is listed in `unread`, never guessed at or dropped."""

import re

from campaigns.engine.errors import Refused
from campaigns.engine.expressions import plain_minus
from campaigns.equipment.cells import is_nothing
from campaigns.games.savage.statblocks.abilities import apply_abilities
from campaigns.games.savage.statblocks.amounts import is_money, read_money
from campaigns.games.savage.statblocks.block import StatBlock
from campaigns.games.savage.statblocks.gear import Catalogue, read_gear, whole_entries
from campaigns.games.savage.statblocks.lists import read_abilities, read_list, read_traits
from campaigns.games.savage.statblocks.sections import DERIVED, Section, sections
from campaigns.games.savage.statblocks.text import (
    BULLET,
    DASHES,
    Quotations,
    clean,
    drop_page_furniture,
    one_line,
    says_something,
    trimmed,
)

MOST_CHARACTERS = 50_000
LONGEST_NAME = 80
_RANK = r"WC|Wild ?Card|Extra"
_TAG = re.compile(rf" ?[(\[]({_RANK}|Mechanoid)[)\]]|(?:^|,? [{DASHES}] |, )({_RANK})$", re.IGNORECASE)
_STATISTICS = re.compile(r"\b(?:attributes|agility:?\sd[0-9])", re.IGNORECASE)
_FIGURE_NAMES = {"cha": "charisma", "tough": "toughness", "armour": "armor"}


def read_statblock(text: str, catalogue: Catalogue | None = None) -> StatBlock:
    """Read one stat block. `catalogue`, by case-folded name, supplies figures that its gear leaves out."""
    if len(text) > MOST_CHARACTERS:
        raise Refused(f"That is too long for one stat block: {MOST_CHARACTERS:,} characters at most.")
    block = _Reader(catalogue or {}).read(text)
    if not (block.attributes or block.skills or block.parry is not None or block.toughness is not None):
        raise Refused("No statistics were found. A stat block has a line like “Attributes: Agility d6, …”.")
    return block


class _Reader:
    def __init__(self, catalogue: Catalogue) -> None:
        self.catalogue = catalogue
        self.block = StatBlock()
        self.quotations = Quotations()
        self.gear: list[str] = []
        self.paragraphs: list[str] = []

    def read(self, text: str) -> StatBlock:
        block, show = self.block, self.quotations.show
        parts = list(sections(self._without_furniture(clean(self.quotations.hide(text)))))
        # The unlabelled top goes last, since it holds the name only if no label gave one.
        for section in [*parts[1:], parts[0]]:
            self._read_section(section)
        for entry in self.gear:
            try:
                self._read_gear(entry)
            except Refused:
                block.unread.append(entry)
        apply_abilities(block)
        block.description = show("\n\n".join(self.paragraphs))
        block.mechanoid |= any(re.match(r"mechanoid\b", ability, re.I) for ability in block.special_abilities)
        for entries in (block.hindrances, block.edges, block.special_abilities, block.unread):
            entries[:] = map(show, entries)
        return block

    def _read_gear(self, entry: str) -> None:
        block = self.block
        if (money := read_money(entry)) is None:
            block.gear.append(
                read_gear(entry, block.attributes.get("Strength"), self.catalogue, self.quotations)
            )
        else:
            block.money = round(block.money + money, 2)

    def _without_furniture(self, text: str) -> str:
        start = _STATISTICS.search(text)
        at = text.rfind("\n", 0, start.start()) + 1 if start else len(text)
        head, above = drop_page_furniture(text[:at], in_statistics=False)
        body, below = drop_page_furniture(text[at:], in_statistics=True)
        self.block.unread += above + below
        return head + body

    def _read_section(self, section: Section) -> None:
        block, text = self.block, section.text
        match section.kind:
            case "head":
                self._read_head(text.strip())
            case "name" if not block.name:
                self._read_head(text.strip())
            case "description":
                self.paragraphs += _paragraphs(text)
            case "race" | "wild_card":
                value, _, rest = text.strip().partition("\n")
                self._read_label(section, trimmed(value))
                self.paragraphs += _paragraphs(rest)
            case "traits":
                read_traits(text, block, self.quotations)
            case "derived":
                self._read_figure(text)
            case "hindrances" | "edges":
                getattr(block, section.kind).extend(read_list(text, block.unread))
            case "gear":
                self.gear += whole_entries(read_list(text, block.unread, gear=True), self.catalogue)
            case "unknown" if is_money(trimmed(text)):
                self.gear.append(trimmed(text))
            case "special_abilities":
                block.special_abilities += [
                    ability for ability in read_abilities(text) if not is_nothing(ability)
                ]
            case _:
                self._leave(text)

    def _leave(self, text: str) -> None:
        if says_something(text):
            self.block.unread.append(trimmed(text))

    def _read_head(self, text: str) -> None:
        lines = [line for line in BULLET.sub("", text).split("\n") if not line or says_something(line)]
        if lines and not self.block.name and len(lines[0]) <= LONGEST_NAME + 30:
            name = _TAG.sub(self._take_tag, lines[0]).strip(" :,;")
            if len(name) <= LONGEST_NAME:
                self.block.name, lines = self.quotations.show(name), lines[1:]
        if lines and not _TAG.sub("", lines[0]):
            _TAG.sub(self._take_tag, lines.pop(0))
        self.paragraphs[:0] = _paragraphs("\n".join(lines))

    def _take_tag(self, tag: re.Match[str]) -> str:
        word = (tag[1] or tag[2]).lower()
        if word == "mechanoid":
            self.block.mechanoid = True
        else:
            self.block.wild_card = word != "extra"
        return ""

    def _read_label(self, section: Section, value: str) -> None:
        if section.kind == "race" and not self.block.race:
            value, *other_labels = re.split(r"[ ,;|]+(?=\w+:)", value, maxsplit=1)
            self.block.unread += other_labels
            self.block.race = self.quotations.show(value)
            self.block.mechanoid |= "mechanoid" in value.lower()
        elif section.kind == "wild_card" and value.lower() in ("yes", "no"):
            self.block.wild_card = value.lower() == "yes"
        elif section.kind == "wild_card" and not self.block.name:  # Wild Card: Captain Vega
            self.block.wild_card = True
            self._read_head(value)
        else:
            self._leave(f"{section.label.capitalize()}: {value}")

    def _read_figure(self, text: str) -> None:
        block = self.block
        if not (found := DERIVED.match(text)):
            return self._leave(text)
        name, number = found["figure"].lower(), int(plain_minus(found["number"]))
        name = _FIGURE_NAMES.get(name, name)
        if (
            name not in vars(block)
            or getattr(block, name) not in (None, number, 0)
            or (number < 0 and name != "charisma")
        ):
            return self._leave(text)
        setattr(block, name, number)
        bracket = one_line(found["bracket"] or "")
        armor = re.fullmatch(r"(?:armou?r:? )?\+?([0-9]{1,2})(?: armou?r)?", bracket, re.IGNORECASE)
        if armor and name == "toughness":
            block.armor = int(armor[1])
        elif bracket:
            self._leave(found[0])
        # Skills can follow the figures with no label of their own.
        return read_traits(text[found.end() :], block, self.quotations)


def _paragraphs(text: str) -> list[str]:
    return [one_line(paragraph) for paragraph in text.split("\n\n") if says_something(paragraph)]
