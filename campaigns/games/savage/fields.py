"""Form fields for a Savage Worlds sheet."""

import re
from typing import Any

from django import forms

from campaigns.engine.errors import Refused
from campaigns.games.savage.rules.ladder import read_die
from campaigns.games.savage.rules.sheet import LACKING
from campaigns.games.savage.statblocks.block import ATTRIBUTES
from campaigns.games.savage.statblocks.text import one_line, split_outside_brackets
from campaigns.web.fields import Prose, Suggesting, Text

MOST_ENTRIES = 100
LONGEST_ENTRY = 5000
_SKILL = re.compile(r"(.+?)[ :=]+((?:1?d ?)?[0-9]+(?: ?[-+−–] ?[0-9]+)?)", re.IGNORECASE)


def _die(text: str) -> str:
    try:
        return str(read_die(text))
    except Refused as refusal:
        raise forms.ValidationError(refusal.message) from None


class AttributeDie(Text):
    def __init__(self, **options: Any) -> None:
        super().__init__(
            20, initial="d6", widget=Suggesting(["d4", "d6", "d8", "d10", "d12", "d12+1"]), **options
        )

    def clean(self, value: Any) -> str:
        text = super().clean(value)
        return LACKING if text.lower() == LACKING else _die(text)


class Entries(Prose):
    """A list with one entry a line."""

    def prepare_value(self, value: Any) -> Any:
        return "\n".join(value) if isinstance(value, list) else value

    def parts(self, line: str) -> list[str]:
        return [line]

    def clean(self, value: Any) -> Any:
        lines = super().clean(value).split("\n")
        entries = [one_line(part) for line in lines for part in self.parts(line) if part.strip()]
        if len(entries) > MOST_ENTRIES or any(len(entry) > LONGEST_ENTRY for entry in entries):
            raise forms.ValidationError(
                f"Give {MOST_ENTRIES} at most, of up to {LONGEST_ENTRY:,} characters each."
            )
        return entries


class Phrases(Entries):
    """A list with commas between, or semicolons if an entry has a comma of its own outside brackets."""

    def prepare_value(self, value: Any) -> Any:
        if not isinstance(value, list):
            return value
        awkward = any(split_outside_brackets(entry, ",")[1:] for entry in value)
        return "; ".join(value) + ";" if awkward else ", ".join(value)

    def parts(self, line: str) -> list[str]:
        parts = split_outside_brackets(line, ";")
        return parts if parts[1:] else split_outside_brackets(line, ",")


class Skills(Entries):
    def __init__(self, **options: Any) -> None:
        help_text = "Such as Fighting d8, Notice d6, Knowledge (Law) d12+1. Any other is unskilled."
        super().__init__(help_text=help_text, **options)

    def prepare_value(self, value: Any) -> Any:
        return ", ".join(f"{name} {die}" for name, die in value.items()) if isinstance(value, dict) else value

    def parts(self, line: str) -> list[str]:
        return split_outside_brackets(line, "[,;]")

    def clean(self, value: Any) -> dict[str, str]:
        skills: dict[str, str] = {}
        for entry in super().clean(value):
            if len(entry) > 100 or not (found := _SKILL.fullmatch(entry)) or len(found[1]) > 80:
                raise forms.ValidationError(f"“{entry[:40]}” needs a short name and a die, like Notice d6.")
            name = " ".join(found[1].split())
            if re.search(r"\bd[0-9]+\b", name):
                raise forms.ValidationError(f"“{entry[:40]}” has two dice. Put a comma between skills.")
            if (attribute := name.title().replace("Vigour", "Vigor")) in ATTRIBUTES:
                raise forms.ValidationError(f"{attribute} is an attribute, and has its own box.")
            if name.casefold() in map(str.casefold, skills):
                raise forms.ValidationError(f"{name[:1].upper()}{name[1:]} is listed twice.")
            skills[name] = _die(found[2])
        return skills
