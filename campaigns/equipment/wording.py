"""A row's values as a page shows them."""

from campaigns.engine.gametime import span
from campaigns.engine.gear import BANDS, Gear
from campaigns.equipment.cells import BLANK
from campaigns.equipment.layouts import SPECIALS, Layout, signed_or_zero
from campaigns.equipment.numbers import plain

# A list gives these a place of their own.
_APART = ("encumbrance", "cost", "concealment")


def shown(gear: Gear, column: str) -> str:
    value = getattr(gear, column)
    if value is None or value == "":
        return "—"
    if column in ("heavy", "sealed"):
        return "yes" if value else "no"
    if column in BANDS:
        return f"{signed_or_zero(value)}D" if value else "0"
    if column in ("concealment", "radiation", "parry"):
        return signed_or_zero(value)
    if column == "special":
        return SPECIALS[value]
    return value if isinstance(value, str) else f"{plain(value):,}"


def summary(gear: Gear, layout: Layout, *, everything: bool = False, skill: str = "") -> str:
    """The figures that say something, on one line: Damage 2d6 · Shots 12 · Range 12/24/48."""
    parts = []
    for column in layout.columns:
        if column == BANDS[0] and gear.reach:
            parts.append("Bands " + " / ".join(shown(gear, band) for band in BANDS))
        elif column in ("name", "kind", "notes", *BANDS) or (column in _APART and not everything):
            continue
        elif column == "air":
            if gear.full_air:
                parts.append(f"Air {span(gear.full_air)}")
        elif getattr(gear, column) != getattr(BLANK, column):
            text = skill if skill and column == "skill" else shown(gear, column)
            if column == "encumbrance" and layout.pounds:
                parts.append(f"{layout.name_of(column)} {text} lb")
            elif column == "sealed":
                parts.append("Sealed")
            elif column == "heavy":
                parts.append("Heavy Weapon" if gear.kind == "weapon" else "Heavy Armor")
            elif column not in ("special", "age"):
                parts.append(f"{layout.label(column)} {text}")
            elif text != gear.name:
                parts.append(text)
    return " · ".join(parts)
