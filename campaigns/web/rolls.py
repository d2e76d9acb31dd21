"""Rolls with their sums, for a page and for plain text."""

from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from campaigns.visibility.lines import ShownDie, ShownRoll


def _title(roll: ShownRoll) -> str:
    return f"{roll.by}'s {roll.purpose}" if roll.by else roll.purpose


def _sum(roll: ShownRoll) -> str:
    return "".join(
        f" {'−' if m.value < 0 else '+'} {abs(m.value)} {m.label}".rstrip() for m in roll.modifiers
    )


def _after(roll: ShownRoll) -> str:
    against = "" if roll.against is None else f" against {roll.against}"
    marks = (
        (["typed"] if roll.typed else [])
        + [f"{total} set aside" for total in roll.set_aside]
        + ([roll.note] if roll.note else [])
    )
    return against + (f" ({'; '.join(marks)})" if marks else "")


def _faces(die: ShownDie) -> str:
    """An ace is marked with “!”."""
    return "!+".join(map(str, die.faces))


def _die_html(die: ShownDie) -> tuple[str, str, str]:
    traits = {"wild": die.wild, "aced": len(die.faces) > 1, "dropped": die.dropped}
    words = " ".join(word for word, so in traits.items() if so)
    return words, f"d{die.sides} {words}".strip(), _faces(die)


def roll_html(roll: ShownRoll) -> SafeString:
    dice: str = format_html_join("", '<span class="die {}" title="{}">{}</span> ', map(_die_html, roll.dice))
    if roll.natural is not None and not roll.dice:
        dice = f"{roll.natural} "
    working = "" if roll.natural is None else f"{_sum(roll).strip()} = "
    return format_html(
        '<span class="roll">{} {}{}<b>{}</b>{}</span>',
        _title(roll),
        dice,
        working,
        _minus(roll.total),
        _after(roll),
    )


def roll_text(roll: ShownRoll) -> str:
    dice = " ".join(f"({_faces(die)} dropped)" if die.dropped else _faces(die) for die in roll.dice)
    working = "" if roll.natural is None else f"{dice or roll.natural}{_sum(roll)} = "
    return f"{_title(roll)}: {working}{_minus(roll.total)}{_after(roll)}"


def _minus(number: int) -> str:
    return str(number).replace("-", "−")
