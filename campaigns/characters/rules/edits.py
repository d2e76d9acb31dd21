"""What an edit did to a sheet, in the words of the sheet's own forms."""

from collections import Counter
from typing import Any

from campaigns.engine.games import Label
from campaigns.engine.prompts import QUESTIONS, Question
from campaigns.engine.records import Json
from campaigns.engine.wording import money

ASK = "ask each time"

SHARED_LABELS = {
    "name": Label("Name"),
    "role": Label(
        "Kind",
        words={"pc": "player character", "npc": "NPC", "library": "library NPC", "copy": "NPC of a fight"},
    ),
    "hidden": Label("hidden from the players", "flag"),
    "state": Label("State", words={"bleeding": "Bleeding Out"}, passing=True),
    "wounds": Label("Wounds", passing=True),
    "fatigue": Label("Fatigue", passing=True),
    "description": Label("Description", "prose"),
    "race": Label("Race"),
    "mechanoid": Label("a Mechanoid", "flag"),
    "money": Label("Money"),
    "experience": Label("Experience"),
    "standing": Label("Standing answers", "answers", blank=ASK),
}


def describe_edits(labels: dict[str, Label], before: Json, after: Json) -> str:
    """The changes between two states of a sheet. What the rules keep for themselves has no label."""
    changed = [name for name in after if name in labels and before[name] != after[name]]
    return _joined([line for name in changed for line in _lines(labels[name], before[name], after[name])])


def describe_value(label: Label, value: Any) -> str:
    if label.style == "answers":
        return (
            "; ".join(f"{_question(kind)}: {_answer(kind, policy)}" for kind, policy in value.items()) or ASK
        )
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, list):
        return ", ".join(value) or "none"
    if isinstance(value, dict):
        return ", ".join(f"{key} {part}" for key, part in value.items()) or "none"
    if isinstance(value, float):
        return money(value)
    if value in (None, ""):
        return label.blank
    return str(value).replace("-", "−") if isinstance(value, int) else label.words.get(value, str(value))


def _joined(lines: list[str]) -> str:
    return "; ".join(lines) or "the timing of recovery"


def _lines(label: Label, before: Any, after: Any) -> list[str]:
    match label.style:
        case "flag":
            return [f"{'now' if after else 'no longer'} {label.name}"]
        case "prose":
            return [f"{label.name} {'rewritten' if before and after else 'added' if after else 'removed'}"]
        case "answers":
            return [
                f"Standing answer to {_question(kind)}: {_answer(kind, old)} → {_answer(kind, new)}"
                for kind, old, new in _differing(before, after)
            ]
        case "each":
            return [
                f"{name} {old or label.blank} → {new or label.blank}"
                for name, old, new in _differing(before, after)
            ]
    if isinstance(before, list) and isinstance(after, list):
        moves = {"add": Counter(after) - Counter(before), "drop": Counter(before) - Counter(after)}
        lines = [f"{label.name}: {verb} {', '.join(some.elements())}" for verb, some in moves.items() if some]
        return lines or [f"{label.name} in another order"]
    return [f"{label.name} {describe_value(label, before)} → {describe_value(label, after)}"]


def _differing(before: dict[str, str], after: dict[str, str]) -> list[tuple[str, str, str]]:
    pairs = [(key, before.get(key, ""), after.get(key, "")) for key in sorted(before | after)]
    return [(key, old, new) for key, old, new in pairs if old != new]


def _find_question(kind: str) -> Question | None:
    return next((question for question in QUESTIONS.everything() if question.kind == kind), None)


def _question(kind: str) -> str:
    question = _find_question(kind)
    return question.title if question else kind


def _answer(kind: str, name: str) -> str:
    question = _find_question(kind)
    return question.policies[name].label.lower() if question and name in question.policies else ASK
