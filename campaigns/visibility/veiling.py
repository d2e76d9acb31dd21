"""How players are told what someone out of their sight has done."""

import re

from campaigns.engine.records import Json
from campaigns.engine.wording import optional_facts

SOMETHING = "something"
# These say what was rolled and how it went, which the rolls show anyway. Any other words are withheld.
IN_PLAIN_SIGHT = frozenset({"also", "attribute", "outcome", "resisted_by", "skill", "trait"})


def veil(text: str, facts: Json) -> tuple[str, Json]:
    """A text and its facts, with nothing left that could tell who he is: his weapon's name, say."""
    withheld = {name for name, value in facts.items() if isinstance(value, str | list)} - IN_PLAIN_SIGHT
    optional = optional_facts(text)
    ending = re.search(r": “?\{(\w+)\}”?(\{\w+\})?\.?$", text)
    if ending and ending[1] in withheld:
        text = f"{text[: ending.start()]}."  # Rather than “: something”.
    text = re.sub(r"\bthe (\{(\w+)\})", lambda found: found[1] if found[2] in withheld else found[0], text)
    stand_ins = {name: "" if name in optional else SOMETHING for name in withheld}
    if (opening := re.match(r"\{(\w+)\}", text)) and opening[1] in withheld:
        stand_ins[opening[1]] = SOMETHING.capitalize()
    return text, facts | stand_ins
