"""An export's weapons, armor, shields and gear, as one flat list."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from campaigns.engine.ability_names import key_of
from campaigns.engine.errors import Refused
from campaigns.engine.gear import LOCATIONS, Gear, Kind
from campaigns.engine.validation.values import quoted
from campaigns.equipment.cells import BLANK, LENGTHS, read_cells
from campaigns.equipment.files.hints import implied
from campaigns.games.savage.rules.equipment import LAYOUT
from campaigns.games.savage.statblocks.block import Carried, StatBlock
from campaigns.games.savage.statblocks.gear import Catalogue, is_unarmed
from campaigns.games.savage.statblocks.savaged_us.schema import (
    MOST_ENTRIES,
    Armor,
    Cell,
    Contents,
    Export,
    Good,
    Profile,
    Shield,
    Thing,
    Weapon,
)

_MOST_OF_A_KIND = 9999


def read_possessions(export: Export, block: StatBlock, catalogue: Catalogue) -> None:
    # The site lists each power that does damage among the weapons.
    powers = {key_of(name) for each in export.abs for p in each.known for name in (p.name, p.original_name)}
    weapons = [each for each in export.weapons if key_of(each.name) not in powers or each.weight or each.cost]
    own = Contents(weapons=weapons, armor=export.armor, shields=export.shields, gear=export.gear)
    if (count := _count(own)) > MOST_ENTRIES:
        raise Refused(
            f"This export has {count:,} kinds of gear, and {MOST_ENTRIES} is the most that is read."
        )
    block.gear = list(_Reader(block, catalogue).carried(own, packed=False))
    _fill_hands(block.gear)


def with_figures(block: StatBlock) -> set[str]:
    """The case-folded names of the gear that the export weighs or prices, and so needs no table for."""
    return {each.gear.name.casefold() for each in block.gear if each.gear.encumbrance or each.gear.cost}


def _things(contents: Contents) -> list[Thing]:
    """Less the dummies, “Unarmed” and “(Unarmored)”, and whatever he has none of."""
    things: list[Thing] = [*contents.weapons, *contents.armor, *contents.shields, *contents.gear]
    real = [each for each in things if not (is_unarmed(each.name) or key_of(each.name) == "unarmored")]
    return [each for each in real if each.name and each.quantity > 0]


def _count(contents: Contents) -> int:
    things = _things(contents)
    return len(things) + sum(_count(t.contains) for t in things if isinstance(t, Good) and t.contains)


def _text(cell: Cell) -> str:
    return cell if isinstance(cell, str) else f"{cell:.3f}".rstrip("0").rstrip(".") if cell else ""


def _weight(gear: list[Carried]) -> float:
    return sum(each.gear.encumbrance * each.quantity for each in gear)


class _Reader:
    def __init__(self, block: StatBlock, catalogue: Catalogue) -> None:
        self.block, self.catalogue = block, catalogue

    def carried(self, contents: Contents, *, packed: bool) -> Iterator[Carried]:
        for thing in _things(contents):
            ready = thing.equipped and not packed
            if isinstance(thing, Weapon):
                second = ready and thing.equipped_as == "secondary"
                yield replace(self._weapon(thing), in_hand=ready and not second, off_hand=second)
            elif isinstance(thing, Armor):
                yield self._armor(thing, ready)
            elif isinstance(thing, Shield):
                yield replace(self._item(thing, "shield", parry=thing.parry), stowed=not ready)
            elif isinstance(thing, Good):
                yield from self._good(thing)

    def _item(self, thing: Thing, kind: Kind, fixed: dict[str, Any] | None = None, **cells: Cell) -> Carried:
        """The equipment tables' row of its name gives what an export cannot say, such as a suit's air."""
        name = thing.name[: LENGTHS["name"]].strip()
        stated = {"encumbrance": thing.weight, "cost": thing.cost}
        cells |= {column: cell for column, cell in stated.items() if cell != ""}
        if kind != "gear":
            cells["min_strength"] = thing.min_str
        texts = {column: _text(cell) for column, cell in cells.items()}
        values, faults = read_cells(texts, LAYOUT, ".")
        for column in faults:
            label = LAYOUT.labels.get(column, column)
            self.block.doubt("gear", f"{name}: {quoted(texts[column])} is not understood as its {label}.")
        known = self.catalogue.get(name.casefold())
        base = known if known and kind in (known.kind, "gear") else replace(BLANK, name=name, kind=kind)
        gear: Gear = replace(base, **values | (fixed or {}))
        if base is not known:
            gear = replace(gear, **implied(gear) | (fixed or {}))
        quantity = max(1, min(_MOST_OF_A_KIND, round(thing.quantity)))
        if quantity != thing.quantity:
            self.block.doubt("gear", f"{name}: the export has {thing.quantity:,g}, and this is {quantity:,}.")
        return Carried(gear, quantity)

    def _weapon(self, weapon: Weapon) -> Carried:
        profiles = weapon.profiles or [Profile()]
        active = profiles[weapon.active_profile if weapon.active_profile in range(len(profiles)) else 0]
        damage, reach = weapon.damage or active.damage, weapon.range or active.range
        for other in profiles:
            if other is active:
                continue
            if other.damage == damage and "/" in str(other.range) and "/" not in str(reach):
                reach = other.range  # A knife that can also be thrown.
            elif (other.damage, other.range) != (damage, reach):
                figures = ", ".join(filter(None, map(_text, (other.damage, other.range))))
                self.block.unread.append(f"Another way to use {weapon.name[:80]}: {figures[:80]}")
        fixed: dict[str, Any] = {"heavy": active.heavy_weapon}
        if weapon.innate:
            fixed["special"] = "natural"
        # The site says Shooting even of a fist, so only a throw is believed. One with Strength also fights.
        if active.skill_name in ("Athletics", "Throwing") and "/" in str(reach) and "Str" not in str(damage):
            fixed["skill"] = "Throwing"
        cells = {"damage": damage, "range": reach, "ap": weapon.ap, "shots": weapon.shots}
        rate = "" if weapon.rof == "0" else weapon.rof
        return self._item(weapon, "weapon", fixed, rate_of_fire=rate, parry=active.parry_modifier, **cells)

    def _armor(self, armor: Armor, worn: bool) -> Carried:
        flags = (
            armor.covers_head or armor.covers_face,
            armor.covers_torso,
            armor.covers_arms,
            armor.covers_legs,
        )
        covers = ", ".join(place for place, covered in zip(LOCATIONS, flags, strict=True) if covered)
        fixed: dict[str, Any] = {"heavy": armor.heavy_armor} | ({"covers": covers} if covers else {})
        item = self._item(armor, "armor", fixed, protection=armor.armor)
        uncounted = item.gear.protection and "torso" in item.gear.locations and not self.block.armor
        return replace(item, stowed=not worn or bool(uncounted))

    def _good(self, good: Good) -> Iterator[Carried]:
        """A sheet has no containers, so each is listed at its own weight, and then what it holds."""
        inside = list(self.carried(good.contains, packed=True)) if good.contains else []
        item = self._item(good, "gear")
        whole, held = item.gear.encumbrance, _weight(inside)
        if good.weight != "" and round(held - whole, 1) > 0:
            text = f"{item.gear.name} weighs {whole:g} lb in the export, and what it holds weighs {held:g}."
            self.block.doubt("gear", text)
        if good.weight != "":
            item.gear.encumbrance = round(max(0.0, whole - held) / item.quantity, 3)
        item.stowed = item.gear.kind in ("armor", "shield") and not good.equipped
        yield item
        yield from inside


def _fill_hands(gear: list[Carried]) -> None:
    """A weapon in each hand, and one shield. With none equipped, he holds none that moves his Parry."""
    weapons = [each for each in gear if each.gear.kind == "weapon"]
    held = sorted((each for each in weapons if each.in_hand or each.off_hand), key=lambda each: each.off_hand)
    for at, weapon in enumerate(held):
        weapon.in_hand, weapon.off_hand = at == 0, at == 1
    for weapon in weapons if not held else ():
        weapon.stowed = bool(weapon.gear.parry)
    for shield in [each for each in gear if each.gear.kind == "shield" and not each.stowed][1:]:
        shield.stowed = True
