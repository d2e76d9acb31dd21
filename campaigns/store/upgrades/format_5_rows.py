"""Format 5 gives some starter abilities a say in hazards. An unchanged copy on a sheet gains that too."""

from collections.abc import Iterator
from copy import deepcopy
from typing import NamedTuple

from campaigns.engine.records import Json
from campaigns.store.upgrades.step import Difference


def _rule(what: str, how: str = "add", value: int = 0, chosen: bool = False, whose: str = "own") -> Json:
    when = ["chosen"] if chosen else []
    rest = {"penalty": "", "when": when, "tick": "", "whose": whose, "by_number": False}
    return {"what": what, "how": how, "value": value, **rest}


class _Gain(NamedTuple):
    had: str  # What its rules touched, each with its value.
    rules: list[Json]
    words: str


def _lifeless(had: str) -> _Gain:
    had += " no_called_shot_bonus:0 never_ails:0 all:99"
    return _Gain(had, [_rule("lifeless", "switch")], "needs no air, water, food or sleep")


def _against_its_source(bonus: int, words: str) -> _Gain:
    rolls = [_rule(what, value=bonus, chosen=True) for what in ("hardships", "ailments")]
    return _Gain("", [*rolls, _rule("damage", value=-bonus, chosen=True, whose="against")], words)


_GAINS = {
    ("special", "Construct"): _lifeless("unshake:2"),
    ("special", "Elemental"): _lifeless("fearless:0"),
    ("special", "Undead"): _lifeless("toughness:2 unshake:2"),
    ("special", "Environmental Resistance"): _against_its_source(4, "gives +4 to resist, and −4 damage"),
    ("special", "Environmental Weakness"): _against_its_source(-4, "gives −4 to resist, and +4 damage"),
    ("hindrance", "Anemic"): _Gain(
        "ailments:-2 radiation:-2 vigor:-2",
        [_rule("hardships", value=-2)],
        "counts against cold and the like",
    ),
    ("power", "Environmental Protection"): _Gain("", [_rule("adapted", "switch")], "serves as a sealed suit"),
}


def _gain_of(row: Json) -> _Gain | None:
    gain = _GAINS.get((row["kind"], row["name"]))
    had = " ".join(f"{rule['what']}:{rule.get('value', 0)}" for rule in row.get("rules", []))
    return gain if gain and gain.had == had else None


def upgrade_abilities(sheet: Json) -> None:
    """Of a Savage Worlds sheet."""
    for held in sheet.get("abilities", []):
        if gain := _gain_of(held["row"]):
            held["row"]["rules"] = [*held["row"].get("rules", []), *deepcopy(gain.rules)]


def ability_differences(before: Json) -> Iterator[Difference]:
    for held in before.get("abilities", []):
        if gain := _gain_of(held["row"]):
            yield Difference(f"{held['row']['name']} {gain.words}")
