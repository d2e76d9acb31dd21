"""A creature's poison: which row of the table its sheet means."""

import re

from campaigns.characters.rules.venom import ON_VENOM, Venom
from campaigns.engine.characters import Character
from campaigns.engine.play import Play
from campaigns.engine.state import State
from campaigns.engine.text import fold
from hazards.perils.rules.poison import afflict, proof_against, resistance
from hazards.perils.rules.tables import POISONS, PoisonRow, Result
from hazards.perils.rules.victims import where_he_is

# How a stat block may put it, the worst first: one that paralyses and then kills is Lethal.
_SAID: dict[Result, str] = {
    "dead": r"lethal|deadly|fatal|death|dead|dies?|kills?",
    "down": r"knock\w* ?-?out|knocks? \w+ out|unconscious\w*|a?sleep\w*",
    "paralysed": r"paraly\w+",
    "tired": r"mild|fatigue\w*",
}
_DENIED = r"\b(?:non-? ?|not |never |rarely )(?:lethal|deadly|fatal|kills?)\b"


def _says(words: str, text: str) -> bool:
    return bool(re.search(rf"(?<!\w)(?:{words})(?!\w)", text))


def kind_of(state: State, venom: Venom) -> PoisonRow:
    """What its brackets say comes before its description. A starter row serves if the table has lost it."""
    rows = [*state.table(POISONS), *POISONS.default]
    by_name = {fold(row.name): row for row in reversed(rows)}
    subject, entry = (re.sub(_DENIED, "mild", fold(text)) for text in (venom.subject, venom.entry))
    # In a description a starter kind is only a word, as in “as weak as from a disease”.
    added = by_name.keys() - {fold(row.name) for row in POISONS.default} - {"poison"}
    for text, names in ((subject, by_name.keys()), (entry, added)):
        for name in sorted(names, key=lambda name: (-len(name), name)):
            if _says(re.escape(name), text):
                return by_name[name]
        for result, words in () if venom.disease else _SAID.items():
            if _says(words, text):
                return next(row for row in rows if (row.family, row.result) == ("poison", result))
    return by_name["disease" if venom.disease else "lethal"]


@ON_VENOM.register
def follow_the_attack(play: Play, victim: Character, venom: Venom) -> None:
    """The immune are not told of it, since that would show what the creature has."""
    row = kind_of(play, venom)
    if not proof_against(play, victim, row):
        request = resistance(play, victim, row, venom.modifier)
        # Stored attacks keep this roll's faces under the trait's name.
        request.purpose, request.note = play.game.hardiness, f"against {row.family}"
        with where_he_is(play, victim):
            afflict(play, victim, row, venom.modifier, request)
