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
        + ([f"checked with a {roll.check}"] if roll.check else [])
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


def _dice_html(roll: ShownRoll) -> str:
    if roll.natural is not None and not roll.dice:
        return f"{roll.natural} "
    return format_html_join("", '<span class="die {}" title="{}">{}</span> ', map(_die_html, roll.dice))


def throw_html(roll: ShownRoll) -> SafeString:
    """One's own roll, in large."""
    return format_html(
        '<div class="throw"><b class="total">{}</b><div><b>{}</b> <span class="dice">{}</span>'
        "<small>{}{}</small></div></div>",
        minus(roll.total),
        _title(roll),
        _dice_html(roll),
        _sum(roll),
        _after(roll),
    )


def roll_html(roll: ShownRoll) -> SafeString:
    working = "" if roll.natural is None else f"{_sum(roll).strip()} = "
    return format_html(
        '<span class="roll">{} {}{}<b>{}</b>{}</span>',
        _title(roll),
        _dice_html(roll),
        working,
        minus(roll.total),
        _after(roll),
    )


def roll_text(roll: ShownRoll) -> str:
    dice = " ".join(f"({_faces(die)} dropped)" if die.dropped else _faces(die) for die in roll.dice)
    working = "" if roll.natural is None else f"{dice or roll.natural}{_sum(roll)} = "
    return f"{_title(roll)}: {working}{minus(roll.total)}{_after(roll)}"


def minus(number: int) -> str:
    return str(number).replace("-", "−")
