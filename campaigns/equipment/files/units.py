"""Weights, prices and air in a unit other than the game's, named in a cell or in its heading."""

import re
import unicodedata
from decimal import Decimal

from campaigns.equipment.layouts import Layout
from campaigns.equipment.numbers import POUNDS_A_KILOGRAM

# By unit: its spellings, its size in pounds, and its size in a game that counts a kilogram or a pound as 1.
_WEIGHTS = {
    "kilograms": (r"kgs?|kilos?|kilogram(?:me)?s?", POUNDS_A_KILOGRAM, Decimal(1)),
    "pounds": (r"lbs?|pounds?", Decimal(1), Decimal(1)),
    "grams": (r"g|gr|gms?|gram(?:me)?s?", POUNDS_A_KILOGRAM / 1000, Decimal("0.001")),
    "ounces": (r"oz|ounces?", Decimal("0.0625"), Decimal("0.0625")),
    "tons": (r"tons?", Decimal(2000), Decimal(1000)),
    "tonnes": (r"t|tonnes?|metric tons?", POUNDS_A_KILOGRAM * 1000, Decimal(1000)),
}
_ANY_WEIGHT = "|".join(f"(?P<{unit}>{words})" for unit, (words, _, _) in _WEIGHTS.items())
_WEIGHT = re.compile(rf"(?<![a-z])(?:{_ANY_WEIGHT})(?![a-z])", re.IGNORECASE)
# Just after the number, so that 3 (per ton) is not in tons.
_OWN_WEIGHT = re.compile(rf"[0-9.] ?\(?{_WEIGHT.pattern}", re.IGNORECASE)
_ENDS_IN_WEIGHT = re.compile(rf" ?{_WEIGHT.pattern}\.?$", re.IGNORECASE)
_PRICE = re.compile(
    r"(?<![a-z0-9,])(?<!per )(?:(?P<thousands>k(?:cr|\$)?|thousands?|(?:x ?1,?|')?000s?|1,?000s)"
    r"|(?P<millions>mcr|millions?))(?![a-z0-9,])",
    re.IGNORECASE,
)
_PRICES = {"thousands": Decimal(1000), "millions": Decimal(1_000_000)}
_TIME = re.compile(
    r"(?<![a-z])(?:(?P<minutes>min(?:ute)?s?)|(?P<days>days?)|(?P<weeks>weeks?))(?![a-z])", re.IGNORECASE
)
_HOURS = {"minutes": 1 / Decimal(60), "days": Decimal(24), "weeks": Decimal(168)}
_LETTER = re.compile(r"[^\W\d]")


def without_weight(text: str) -> str:
    bare = _ENDS_IN_WEIGHT.sub("", text[:200].strip())
    return text if bare == text.strip() else bare  # Untouched, since it may be a Figure.


def conversion(column: str, cell: str, heading: str, layout: Layout) -> tuple[Decimal, str] | None:
    """What to multiply a figure by, and a notice. A cell's unit wins over its heading's."""
    if column == "cost":
        unit = "" if _LETTER.search(cell) else _unit(_PRICE, heading)
        return (_PRICES[unit], f"Prices in {unit} are multiplied out") if unit else None
    if column == "air":
        unit = "" if _LETTER.search(cell) else _unit(_TIME, heading)
        return (_HOURS[unit], f"Air in {unit} becomes hours") if unit else None
    if not (unit := _unit(_OWN_WEIGHT, cell) or _unit(_WEIGHT, heading)):
        return None
    _, pounds, plain = _WEIGHTS[unit]
    larger = "pounds" if layout.pounds or unit == "ounces" else "kilograms"
    factor = pounds if layout.pounds else plain
    return (factor, f"Weights in {unit} become {larger}") if factor != 1 else None


def _unit(units: re.Pattern[str], text: str) -> str:
    found = units.search(unicodedata.normalize("NFKC", text[:80]))
    return found.lastgroup or "" if found else ""
