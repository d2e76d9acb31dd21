"""The poison or disease that a creature's attack carries. What it then does is a hazard's to say."""

import re
from collections.abc import Callable, Collection
from dataclasses import dataclass

from campaigns.engine.abilities import WHOLLY
from campaigns.engine.ability_names import LONGEST
from campaigns.engine.characters import Character
from campaigns.engine.expressions import plain_minus
from campaigns.engine.play import Play
from campaigns.engine.registry import Registry
from campaigns.engine.terms import switch

POISONS = switch("poisons", "whoever it harms rolls against poison at {signed}", game="")
INFECTS = switch("infects", "whoever it harms rolls against disease at {signed}", game="")

_TO_RESIST = re.compile(
    r"\b(?:Vigou?r|Physical)\b(?: (?:rolls?|checks?|tests?|throws?|at|with|an?))* ?\(?([+-]) ?([0-9]{1,2})\b"
    r"|(?<!\w)([+-]) ?([0-9]{1,2})\)? (?:(?:to|on|the|his|her|their|an?) )*(?:Vigou?r|Physical)\b",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Venom:
    disease: bool
    modifier: int
    subject: str  # What the sheet has in brackets, as in Poison (Mild).
    entry: str  # All that the sheet says of it.


ON_VENOM: Registry[Callable[[Play, Character, Venom], None]] = Registry("consequence of a creature's poison")


def modifier_in(entry: str) -> int:
    """What a description such as “must roll Vigor at −2” gives, for an ability whose name has no number."""
    found = _TO_RESIST.search(plain_minus(entry))
    return max(-WHOLLY, min(WHOLLY, int("".join(filter(None, found.groups()))))) if found else 0


def envenom(play: Play, victim: Character, creature: Character | None, tags: Collection[str]) -> None:
    """The creature's attack, which had these tags, has done harm."""
    if creature is None or not creature.touches((POISONS, INFECTS)):
        return
    for key in (POISONS, INFECTS):
        if (ability := creature.switch(key, tags)) and victim.active:
            entries = {
                held.entry
                for held in creature.abilities
                if (held.row.name, held.subject) == (ability.name, ability.subject)
            }
            entry = next((text for _, text in creature.names() if text[:LONGEST] in entries), ability.name)
            modifier = ability.value or modifier_in(entry)
            venom = Venom(key == INFECTS, modifier, ability.subject, entry)
            for follow in ON_VENOM.of(play.game).values():
                follow(play, victim, venom)
