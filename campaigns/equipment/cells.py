"""What each column accepts. Forms, files and the starter tables are all read here."""

import re
import unicodedata
from collections.abc import Mapping
from decimal import ROUND_HALF_UP, Decimal
from functools import cache
from typing import Any

from campaigns.engine.errors import Refused
from campaigns.engine.expressions import parse_expression, plain_minus
from campaigns.engine.gametime import HOUR, parse_span
from campaigns.engine.gear import BANDS, CONCEALMENT, Gear
from campaigns.equipment.choices import NO, READERS
from campaigns.equipment.layouts import LAYOUTS, SPECIALS, Layout
from campaigns.equipment.numbers import POUNDS_A_KILOGRAM, read_number, weight_unit

BLANK = Gear(name="")
LENGTHS = {"name": 80, "damage": 40, "notes": 2000, "age": 40, "range": 40, "covers": 80}
BOUNDS = {
    "encumbrance": (0, 100_000),
    "cost": (0, 10_000_000_000),
    "concealment": (-6, 6),
    "protection": (0, 99),
    "shots": (0, 9999),
    "radiation": (0, 20),
    "air": (0, 10_000),
    **dict.fromkeys(BANDS, (-5, 5)),
    "ap": (0, 999),
    "rate_of_fire": (1, 10),
    "parry": (-9, 9),
}
_STEPS = {"encumbrance": Decimal("0.001"), "cost": Decimal("0.01"), "air": Decimal("0.001")}
_NOTHING = {"", "-", "--", "---", "n/a", "n.a.", "na", "#n/a", "none", "null", "nil", "nan", "\\n"}
_ALSO_NOTHING = {
    "cost": {"priceless", "unpriced", "not for sale", "varies"},
    "encumbrance": {"negligible", "neg", "neg."},
    "range": {"melee", "touch", "0"},
    **dict.fromkeys(READERS, frozenset({*NO, "as usual"})),
    **dict.fromkeys(BANDS, frozenset({"x", "no", "out of reach", "out of range", "cannot reach"})),
}
_INVISIBLE = dict.fromkeys(map(ord, "\u200b\u200e\u200f\u2060\ufeff\u00ad"))
# What a spreadsheet makes of 1-2.
_DATE = re.compile(r"[0-9]{1,4}([-/.])[0-9]{1,2}\1[0-9]{1,4}|[0-9]{1,2}-[a-z]{3}|[a-z]{3}-[0-9]{1,2}")
_CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f\ud800-\udfff\ufffe\uffff]")


def squash(text: str) -> str:
    """A word's letters and digits alone, so that `Rate of Fire` and `rate_of_fire` are one."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", text).casefold()))


# Each is a kind, but alone in a row it is more likely an item than a subheading.
GUNS = ("gun", "pistol", "rifle", "shotgun")
KINDS = {
    squash(word) + plural: kind
    for kind, words in {
        "weapon": (
            *("weapon", "melee weapon", "ranged weapon", "hand weapon", "thrown weapon"),
            *("melee", "ranged", "firearm", *GUNS),
        ),
        "armor": ("armor", "armour", "body armor", "body armour"),
        "shield": ("shield",),
        "gear": ("gear", "equipment", "item", "tool", "misc", "miscellaneous", "consumable", "ammunition"),
    }.items()
    for word in words
    for plural in ("", "s")
}
_SPECIALS = {squash(word): key for key, label in SPECIALS.items() for word in (key, label)}
_SPECIALS |= {f"natural{word}": "natural" for word in ("weapon", "attack", "armor", "armour")}
_SIZES = {squash(word): n for n, size in CONCEALMENT.items() for word in (size, size.split()[-1]) if n < 6}
_SIZES |= {"longer": 6, "longerthananarm": 6}


def tidy(text: str) -> str:
    """One line, with single spaces and nothing invisible."""
    visible = text if text.isascii() else unicodedata.normalize("NFC", text.translate(_INVISIBLE))
    return " ".join(visible.split())


def is_nothing(text: str) -> bool:
    return plain_minus(tidy(text)).lower() in _NOTHING


def is_special(text: str) -> bool:
    """Whether it names a special rule of any game."""
    return squash(text) in _SPECIALS


def read_cell(column: str, text: str, layout: Layout, mark: str = "") -> Any:
    """The value that a cell holds, in its usual form; or a refusal that names the cause."""
    if not text and column not in ("name", "kind"):
        return getattr(BLANK, column)
    line = tidy(text)
    if len(text.strip() if column == "notes" else line) > (most := LENGTHS.get(column, 80)):
        raise Refused(f"This is too long: {most:,} characters at most.")
    if _CONTROL.search(text if column == "notes" else line):
        raise Refused("This holds a control character. Type it again as plain text.")
    if column == "name":
        if not line:
            raise Refused("Every item needs a name.")
        return line
    if column == "kind":
        if squash(line) not in KINDS:
            cause = f"“{line}” is not a kind" if line else "Every item needs a kind"
            raise Refused(f"{cause}. Use weapon, armor, shield or gear.")
        return KINDS[squash(line)]
    if column == "notes":
        return re.sub(r"\r\n?", "\n", unicodedata.normalize("NFC", text)).strip()
    word = plain_minus(line).lower()
    if word in ("nan", "#n/a") and column in BOUNDS:  # It may be a formula that failed, not a blank.
        raise Refused(f"“{line}” is not a number. Type the figure, or leave the cell empty.")
    if word in _NOTHING or word in _ALSO_NOTHING.get(column, ()):
        return getattr(BLANK, column)
    match column:
        case "damage":
            return _damage(line, layout)
        case "range":
            return _range(line)
        case "age":
            return _ages(layout).get(squash(line), line)
        case "special":
            return _special(line, layout)
        case "concealment":
            return _concealment(line)
        case "rate_of_fire" if _DATE.fullmatch(word):
            raise Refused(f"“{line}” looks like a date. Format the cell as text, and type it again.")
        case "air":
            return _air(text if text == line else line, mark)
        case "cost" if word == "free":
            return 0.0
        case _ if column in READERS:
            return READERS[column](line)
        case _ if column in BANDS:
            return _number(column, re.sub(r"(?<=[0-9]) ?[dD]$", "", line), mark)
    # An unchanged cell is passed on as it came, since it may be a Figure.
    kilograms = column == "encumbrance" and layout.pounds and weight_unit(line) == "kg"
    return _number(column, text if text == line else line, mark, POUNDS_A_KILOGRAM if kilograms else 1)


@cache
def _ages(layout: Layout) -> dict[str, str]:
    return {squash(age + suffix): age for age in layout.ages for suffix in ("", " Age")}


def _number(column: str, text: str, mark: str, scale: Decimal | int = 1) -> int | float:
    number = read_number(text, mark, money=column == "cost") * scale
    least, most = BOUNDS[column]
    if not least <= number <= most:
        raise Refused(f"“{text}” is out of range: use {least} to {most:,}.")
    if column in _STEPS:
        return abs(float(number.quantize(_STEPS[column], ROUND_HALF_UP)))
    if number != int(number):
        raise Refused(f"“{text}” is not a whole number.")
    return int(number)


def _air(text: str, mark: str) -> int | float:
    """Hours, unless it names another unit of time."""
    if in_hours := re.fullmatch(r"([0-9.,]+) ?(?:h|hrs?|hours?)\.?", text, re.IGNORECASE):
        return _number("air", in_hours[1], mark)
    if not re.search(r"[0-9] ?[smhdwr]", text, re.IGNORECASE):
        return _number("air", text, mark)
    hours = Decimal(parse_span(text.removesuffix("."))) / HOUR
    if hours > BOUNDS["air"][1]:
        raise Refused(f"“{text}” is out of range: use 0 to {BOUNDS['air'][1]:,} hours.")
    return float(hours.quantize(_STEPS["air"], ROUND_HALF_UP))


def _damage(text: str, layout: Layout) -> str:
    if layout.dice.only_d6:
        text = re.sub(r"(?<=[0-9])D(?= ?(?:$|[+−–-]))", "D6", text)
    if layout.dice.strength and re.fullmatch(r"3d6 ?/ ?2d6 ?/ ?1?d6", text.lower()):
        text = "1-3d6"
    damage = parse_expression(text, strength=layout.dice.strength)
    if not (damage.sides or damage.strength) and damage.bonus < 0:
        raise Refused(f"“{text}” is less than nothing. Write damage like {layout.dice.example}.")
    if len(str(damage)) > LENGTHS["damage"]:
        raise Refused(f"“{text}” has too many terms. Write damage like {layout.dice.example}.")
    return str(damage)


def _range(text: str) -> str:
    if squash(text) in ("cone", "conetemplate"):
        return "Cone"
    found = re.fullmatch(r" ?[/\\|.,;-] ?".join([r'([0-9]{1,5})["”]?'] * 3), plain_minus(text))
    if not found:
        raise Refused(f"“{text}” is not a range. Write short, medium and long, like 12/24/48, or Cone.")
    steps = [int(step) for step in found.groups()]
    # A spreadsheet turns 3/6/12 into a date. Ranges double, so the date gives them back.
    if any(1930 <= step < 2030 for step in steps) and sorted(steps)[1] <= 31:
        steps = sorted(step % 100 for step in steps)
        if steps != [steps[0], steps[0] * 2, steps[0] * 4]:
            raise Refused(f"“{text}” looks like a date. Format the cell as text, and type the range again.")
    if not 0 < steps[0] <= steps[1] <= steps[2]:
        raise Refused(f"“{text}” must rise from short to long range, like 12/24/48.")
    return "/".join(map(str, steps))


def _special(text: str, layout: Layout) -> str:
    special = _SPECIALS.get(squash(text))
    if special is None or special not in layout.specials:
        known = ", ".join(filter(None, layout.specials))
        raise Refused(f"“{text}” is not one of this game's special rules ({known}). Put free text in notes.")
    return special


def _concealment(text: str) -> int:
    if squash(text) in _SIZES:
        return _SIZES[squash(text)]
    modifier = read_number(text, ".")
    if modifier not in CONCEALMENT:
        raise Refused(f"“{text}” is not a concealment class. Use −6, −4, −2, 0, +2, +4 or +6.")
    return int(modifier)


def read_cells(
    cells: Mapping[str, str], layout: Layout, mark: str = ""
) -> tuple[dict[str, Any], dict[str, str]]:
    """The values that could be read, and for each other column the cause."""
    values, faults = {}, {}
    for column, text in cells.items():
        try:
            values[column] = read_cell(column, text, layout, mark)
        except Refused as refusal:
            faults[column] = refusal.message
    return values, faults


def clashes(gear: Gear, game: str) -> dict[str, str]:
    """Columns that are sound alone, but that the rest of the row makes senseless."""
    if len(gear.notes) > LENGTHS["notes"]:
        return {"notes": f"With what its other cells add, this is over {LENGTHS['notes']:,} characters."}
    if gear.sealed and gear.special in ("spare_air", "suit_patch"):
        return {"sealed": f"{SPECIALS[gear.special]} is not worn, so it cannot be a sealed suit too."}
    return LAYOUTS[game].clashes(gear)
