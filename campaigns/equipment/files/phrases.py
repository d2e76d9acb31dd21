"""Figures as the books print them, for a stat block's brackets and a sheet's cells and notes alike."""

import re
from dataclasses import dataclass, field

from campaigns.engine.expressions import plain_minus

_TERM = r"(?:str(?:ength)?|[0-9]{0,4}d[0-9]{1,4})"
DICE = rf"{_TERM}(?: ?[+-] ?(?:{_TERM}|[0-9]{{1,4}})){{0,20}}"
_SHOTGUN = r"1 ?- ?3 ?d[0-9]{1,2}(?: ?[+-] ?[0-9]{1,2})?|3d6 ?/ ?2d6 ?/ ?1?d6"
_STEPS = r"[0-9]{1,5} ?/ ?[0-9]{1,5} ?/ ?[0-9]{1,5}"
_COUNT = r"[+-]?[0-9]{1,4}"
_AMOUNT = r"[0-9]{1,11}(?:[.,][0-9]{1,3}){0,4}"
_BODY = (
    r"(?:torso|chest|(?:(?:full|whole|entire)[ -])?body|head|arms|legs|limbs|all(?: locations)?|everything)"
)
COVERED = rf"{_BODY}(?:(?: ?/ ?|,? and | & |, ?| |(?: but| except)(?: the)? ){_BODY}){{0,5}}"
_COVERS = rf" (?:to |on |covers )?(?:the )?{COVERED}(?: only)?"
_AGAINST = r"(?:(?:vs\.?|versus|against|to resist) )?"
_TEMPLATE = r"[sml]bt|(?:small|med(?:ium|\.)?|large) (?:(?:burst|blast)(?: template)?|template)"
# Values that say more than a column can hold. The group is the part that it does hold.
_WIDER = {
    "damage": (r"1 ?- ?([2-9]d[0-9]{1,2})", rf"({DICE})(?: ?/ ?{DICE}){{1,3}}"),
    "rate_of_fire": (r"[1-9] ?(?:-|to|or) ?([2-9])",),
    "protection": (
        r"(\+?[0-9]{1,2}) ?/ ?\+?[0-9]{1,2}(?: (?:vs|versus|against)\b.*)?",
        rf"(\+?[0-9]{{1,2}})(?: armou?r)?{_COVERS}",
    ),
    "shots": (r"([0-9]{1,4}) ?[+/] ?[0-9]{1,4}", r"([0-9]{1,4}) (?:rounds|rds|shots|shells|charges)"),
    "cost": (r"(.*[0-9].*?) ?(?:each|ea|apiece|(?:per |/ ?)[a-z]+)",),
}
_WIDER_LABELS = {
    "damage": r"(?:(?:damage|dmg):? ?)?",
    "rate_of_fire": r"(?:rof|rate of fire):? ?",
    "shots": r"shots:? ?",
    "protection": r"(?:armou?r:? ?|(?=\+))",
}
# Each form has one group, which holds the value.
_EXACT = [
    ("range", rf"(?:range|rng):? ?({_STEPS}|cone(?: template)?|none|melee)"),
    ("range", rf"({_STEPS}|cone(?: template)?)"),
    ("damage", rf"(?:damage|dmg):? ?({DICE}|[0-9]{{1,4}}|none)"),
    ("damage", rf"({DICE})(?: damage)?"),
    ("ap", rf"(?:ap|armou?r[ -]piercing):? ?({_COUNT})"),
    ("ap", r"([0-9]{1,3}) ap"),
    ("rate_of_fire", rf"(?:rof|rate of fire):? ?({_COUNT})"),
    ("shots", rf"shots:? ?({_COUNT})"),
    ("shots", r"([0-9]{1,4}) shots"),
    ("parry", rf"parry:? ?({_COUNT})"),
    ("parry", rf"({_COUNT}) (?:(?:bonus )?to )?parry"),
    ("protection", rf"armou?r(?: bonus| value)?:? ?({_COUNT})"),
    ("protection", rf"({_COUNT}) (?:to )?armou?r"),
    ("bonus", r"(\+[0-9]{1,2})$"),
    ("covers", rf"(?:covers|protects):? (?:the )?({COVERED}|as usual)(?: only)?"),
    ("covers", r"((?:full|whole|entire)[ -]body)"),
    ("min_strength", r"min(?:imum)?\.? ?str(?:ength)?\.?:? ?(d?[0-9]{1,2}|none)\+?"),
    ("skill", r"(?:skill:? |uses )(fighting|shooting|throwing|as usual)"),
    ("blast", rf"(?:(?:blast|burst):? )?({_TEMPLATE})"),
    ("blast", r"(?:blast|burst):? (small|medium|large|cone|none)"),
    ("heavy", r"(hw|heavy weapon|heavy armou?r)"),
    ("heavy", r"heavy: (yes|no)"),
    ("sealed", r"(sealed) suit"),
    ("sealed", r"sealed: (yes|no)"),
    ("air", rf"air:? ?({_AMOUNT}) ?(?:h|hours?)"),
    ("air", rf"({_AMOUNT}) hours? of air"),
    ("encumbrance", rf"(?:weight|wt):? ?({_AMOUNT} ?kgs?)"),
    ("encumbrance", rf"(?:weight|wt):? ?({_AMOUNT})(?: ?lbs?)?"),
    ("cost", rf"cost:? ?((?:\$|cr ?)?{_AMOUNT}|none)"),
    ("concealment", rf"conceal(?:ment|ability)?:? ?({_COUNT})"),
    ("radiation", rf"radiation:? ?({_COUNT})"),
    ("radiation", rf"(\+[0-9]{{1,2}}) (?:to vigou?r(?: rolls)? )?{_AGAINST}rad(?:iation|s)"),
    ("special", r"rule: ([a-z_]{1,20})"),
    ("special", r"(natural) (?:weapon|armou?r)"),
    ("off_hand", r"(?:in (?:the |his |her )?)?(off[ -]?hand)"),
    ("in_hand", r"(in (?:the |his |her )?hand|equipped|wielded)"),
    ("stowed", r"(stowed)"),
    ("kind", r"kind: (weapon|armor|shield|gear)"),
    ("quantity", r"[x×] ?([1-9][0-9]{0,8})"),
    ("quantity", r"([1-9][0-9]{0,8}) ?[x×]"),
]
_FORMS = [
    (column, re.compile(rf"(?:{form})\.?(?: |$)", re.IGNORECASE), whole)
    for column, form, whole in [
        ("damage", rf"{_WIDER_LABELS['damage']}({_SHOTGUN})(?: damage)?", True),
        *(
            (column, label + form, False)
            for column, label in _WIDER_LABELS.items()
            for form in _WIDER[column]
        ),
        *((column, form, True) for column, form in _EXACT),
    ]
]
_LIST_SO_FAR = re.compile(rf"\b{_BODY}$", re.IGNORECASE)
_MORE = re.compile(rf"(?:and |& )?{COVERED}(?: only)?\.?", re.IGNORECASE)
# 3d6 (MBT), or a footnote's mark.
_ASIDE = re.compile(r"(?<=\S)(?: ?\([^()]{1,80}\)| ?[*†‡]{1,3})$")
# 2d6 (+2) is not 2d6, and a cost of 2 (million) is not 2.
_CHANGES = re.compile(r"[-+x×*] ?[0-9d]")
_HARMLESS = re.compile(
    r"[*†‡]*|each|ea\.?|apiece|per .*|(?:a )?(?:pair|set)|new|used|loaded|empty|kg|lbs?\.?|cr|credits|\$",
    re.IGNORECASE,
)


@dataclass
class Phrase:
    """The text of each figure by column. A bare +2 is a `bonus`, whose column depends on the item."""

    figures: dict[str, str] = field(default_factory=dict)
    whole: bool = True  # False if it says more than its figures do, and so is kept as a note too.


def whole_lists(pieces: list[str]) -> list[str]:
    """Join again what was cut at the commas of `Covers torso, arms`."""
    joined: list[str] = []
    for piece in map(str.strip, pieces):
        if joined and len(joined[-1]) < 80 and _LIST_SO_FAR.search(joined[-1]) and _MORE.fullmatch(piece):
            joined[-1] += f", {piece}"
        else:
            joined.append(piece)
    return joined


def phrases_in(notes: str, between: str) -> list[str]:
    return whole_lists([" ".join(piece.split()) for piece in re.split(between, notes, flags=re.IGNORECASE)])


def read_phrase(text: str) -> Phrase | None:
    """A run of figures, such as `Range 5/10/20 Damage 2d8`, with no other words."""
    bare = _ASIDE.sub("", text)
    phrase, line, at = Phrase(whole=bare == text), plain_minus(bare), 0
    while at < len(line):
        for column, form, whole in _FORMS:
            if column not in phrase.figures and (found := form.match(line, at)):
                phrase.figures[column], phrase.whole, at = found[1], phrase.whole and whole, found.end()
                break
        else:
            return None
    return phrase


def main_figure(column: str, text: str, *, shotguns: bool) -> str:
    """The part of a value that its column can hold: +2 of a vest's +2/+4.

    In a game without `shotguns`, that is 3d6 of 1–3d6.
    """
    bare = _ASIDE.sub("", text)
    aside = plain_minus(text[len(bare) :]).strip(" ()")
    if _CHANGES.match(aside) or (column in ("cost", "encumbrance") and not _HARMLESS.fullmatch(aside)):
        return text
    if shotguns and column == "damage" and re.fullmatch(_SHOTGUN, plain_minus(bare), re.IGNORECASE):
        return bare
    for form in _WIDER.get(column, ()):
        if found := re.fullmatch(rf"(?:{form})\.?", plain_minus(bare), re.IGNORECASE):
            return found[1]
    return bare
