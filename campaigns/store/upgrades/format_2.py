"""Format 2: an edit to a sheet is told in the words of its forms, and a Nomad attack tells of its dice."""

import re

from campaigns.engine.records import Json
from campaigns.store.upgrades.step import Step

# Format 1 told an edit as "Field name before → after; …", with each field's stored name and value.
SAME = (
    "Name, State, Wounds, Fatigue, Money, Experience, Archetype, Talents, Combat, Knowledge, Physical, "
    "Social, Stealth, Technology, Vehicles, Stamina, Unarmed damage, Race, Agility, Smarts, Spirit, "
    "Strength, Vigor, Edges, Hindrances, Charisma, Bennies"
)
VALUES = {name: name for name in SAME.split(", ")} | {
    "Role": "Kind",
    "Parry dice": "Parry Dice",
    "Stamina override": "Full Stamina",
    "Encumbrance override": "Encumbrance limit",
    "Special abilities": "Special Abilities",
    "Base pace": "Pace",
    "Parry adjustment": "Parry ±",
    "Toughness adjustment": "Toughness ±",
    "Armor adjustment": "Armor ±",
    "Bennies a night": "Bennies each game night",
}
FLAGS = {
    "Hidden": "hidden from the players",
    "Mechanoid": "a Mechanoid",
    "Dark": "Dark",
    "Wild card": "a Wild Card",
    "Animal smarts": "with an animal's Smarts",
    "Shaken": "Shaken",
}
UNTOLD = ("Bleeds at", "Mending since")
WORDS = {
    "Role": {"pc": "player character", "npc": "NPC", "library": "library NPC", "copy": "NPC of a fight"},
    "State": {"bleeding": "Bleeding Out"},
    "Stamina override": {"none": "by Physical"},
    "Encumbrance override": {"none": "by Physical"},
    "Bennies a night": {"none": "as usual"},
}
ANSWERS = {
    "always": "always",
    "never": "never",
    "to_stay_up": "only to stay up",
    "hardest": "as hard as possible",
    "high": "high effort, if possible",
    "low": "low effort",
    "best": "best odds",
}
FIELD = "|".join(
    sorted([*VALUES, *FLAGS, *UNTOLD, "Description", "Skills", "Standing"], key=len, reverse=True)
)


class RewordEvents(Step):
    def event(self, event: Json) -> None:
        kind, facts = event["kind"], event.get("facts", {})
        if kind == "character.edited" and not facts.pop("worded", False):
            edits = re.split(f"; (?=(?:{FIELD}) )", facts["edits"])
            lines = [line for edit in edits for line in _reworded(edit)]
            facts["edits"] = "; ".join(lines) or "the timing of recovery"
        elif kind in ("nomad.missed", "nomad.hit", "nomad.critical") and "how" not in facts:
            facts["how"] = _extra_dice(event["rolls"][0]["ask"]["pool"]) if event.get("rolls") else ""


def _extra_dice(pool: Json) -> str:
    count = len(pool["sides"]) - 2
    kind = "Disadvantage" if pool.get("keep", 0) < 0 else "Advantage"
    return f"{count} {kind} {'die' if count == 1 else 'dice'}." if count else ""


def _reworded(edit: str) -> list[str]:
    found = re.fullmatch(f"({FIELD}) (.*?) → (.*)", edit, re.DOTALL)
    if not found:
        return [edit]
    field, before, after = found.groups()
    if field in VALUES:
        words = WORDS.get(field, {})
        return [f"{VALUES[field]} {words.get(before, before)} → {words.get(after, after)}"]
    if field in FLAGS:
        return [f"{'now' if after == 'yes' else 'no longer'} {FLAGS[field]}"]
    if field == "Description":
        return [
            f"Description {'removed' if after == 'none' else 'added' if before == 'none' else 'rewritten'}"
        ]
    if field == "Skills":
        return [
            f"{name} {old or 'unskilled'} → {new or 'unskilled'}" for name, old, new in _pairs(before, after)
        ]
    if field == "Standing":
        return [
            f"Standing answer to {name.title()}: {_answer(old)} → {_answer(new)}"
            for name, old, new in _pairs(before, after)
        ]
    return []


def _answer(policy: str) -> str:
    return ANSWERS.get(policy, "ask each time")


def _pairs(*texts: str) -> list[tuple[str, str, str]]:
    """The entries that differ between two lists such as "Fighting d6, Notice d4"."""
    before, after = (
        {name: value for name, _, value in (part.rpartition(" ") for part in text.split(", ")) if name}
        for text in texts
    )
    pairs = [(name, before.get(name, ""), after.get(name, "")) for name in sorted(before | after)]
    return [(name, old, new) for name, old, new in pairs if old != new]
