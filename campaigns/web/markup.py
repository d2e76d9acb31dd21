"""Small pieces of HTML that a fight's page repeats dozens of times, where a template would be too slow."""

import re
from functools import lru_cache
from itertools import groupby
from typing import Any

from django import forms
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from campaigns.engine.games import Vital

MOST_PIPS = 12
LONG_LIST = 5
_RUN = '<span class="chip-run"><b aria-hidden="true">{}</b>{}</span>'


class RunLabel(SafeString):
    """The label of a chip that stands in a box with others, under the name that they share."""

    run: str

    @classmethod
    def of(cls, run: str, rest: str) -> "RunLabel":
        label = cls(format_html('<i class="visually-hidden">{} </i>{}', run, rest))
        label.run = run
        return label


def vitals(figures: list[Vital]) -> SafeString:
    parts = ((vital.style, _vital(vital)) for vital in figures)
    inside = format_html_join("", '<span class="vital {}-style">{}</span>', parts)
    return format_html('<div class="vitals">{}</div>', inside) if figures else inside


def _vital(vital: Vital) -> SafeString:
    label, value, most = vital.label, vital.value, vital.maximum
    if vital.style == "flag":
        return format_html('<span class="tag warn">{}</span>', label)
    if vital.style == "bar" and most:
        meter = '<meter aria-label="{0}" value="{1}" max="{2}" low="{3}" optimum="{2}"></meter>'
        return format_html("<span>{0}</span> <b>{1}/{2}</b>" + meter, label, value, most, most // 3 + 1)
    if vital.style == "pips" and 0 < max(value, most or 0) <= MOST_PIPS:
        marks = SafeString('<i class="on"></i>' * value + "<i></i>" * ((most or 0) - value))
        said = value if most is None else f"{value} of {most}"
        return format_html(
            '<span>{}</span> <span class="pips" role="img" aria-label="{}">{}</span>', label, said, marks
        )
    return format_html("<span>{}</span> <b>{}</b>", label, f"{value}/{most}" if most else value)


def chip_inputs(field: forms.BoundField) -> SafeString:
    assert isinstance(field.field, forms.ChoiceField)
    several = isinstance(field.field, forms.MultipleChoiceField)
    value = field.value()
    choices: Any = field.field.choices
    chosen = {str(each) for each in (value or () if several else [value])}
    chips = []
    for run, together in groupby(choices, lambda choice: getattr(choice[1], "run", "")):
        html = "".join(chip(several, field.html_name, id, str(id) in chosen, label) for id, label in together)
        chips.append(format_html(_RUN, run, SafeString(html)) if run else html)
    if not chips:
        return SafeString('<span class="muted">Nobody to choose.</span>')
    sets = _sets(field.field, choices) if several else {}
    button = '<button type="button" class="btn btn-sm btn-quiet" data-pick="{}">{}</button>'
    buttons = format_html_join("", button, [(" ".join(map(str, ids)), name) for name, ids in sets.items()])
    return buttons + SafeString("".join(chips))


@lru_cache(maxsize=2048, typed=True)  # Typed, so that a plain label is never taken for a safe one.
def chip(several: bool, name: str, value: object, checked: bool, label: str) -> SafeString:
    return format_html(
        '<label class="chip"><input type="{}" name="{}" value="{}"{}><span>{}</span></label>',
        "checkbox" if several else "radio",
        name,
        value,
        " checked" if checked else "",
        label,
    )


def _sets(field: forms.Field, choices: list[tuple[Any, str]]) -> dict[str, list[Any]]:
    """In a long list: everyone, the field's own sets, and each run of numbered copies."""
    if len(choices) < LONG_LIST or getattr(field, "sets", {}) is None:  # None asks for no sets.
        return {}
    copies: dict[str, list[Any]] = {}
    for id, label in choices:
        if numbered := re.fullmatch(r"(.+) [0-9]+", str(label)):
            copies.setdefault(f"Every {numbered[1]}", []).append(id)
    sets = {"All": [id for id, _ in choices], **getattr(field, "sets", {}), **copies}
    distinct = {frozenset(ids): name for name, ids in reversed(sets.items()) if len(ids) > 1}
    return {name: ids for name, ids in sets.items() if name in distinct.values()}
