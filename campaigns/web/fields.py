"""Form fields and layout pieces that actions share."""

from collections.abc import Iterable, Mapping, Sequence
from copy import deepcopy
from typing import Any, Self

from crispy_forms.layout import Div, Field, LayoutObject
from django import forms
from django.core.exceptions import ImproperlyConfigured
from django.core.validators import (
    MaxLengthValidator,
    MaxValueValidator,
    MinValueValidator,
    ProhibitNullCharactersValidator,
)
from django.template import Context
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from campaigns.engine.bounds import Bounds
from campaigns.engine.characters import Character
from campaigns.engine.dice import signed
from campaigns.engine.errors import Refused
from campaigns.engine.expressions import LONGEST_EXPRESSION, parse_expression, plain_minus
from campaigns.engine.gametime import parse_span, span
from campaigns.engine.state import State
from campaigns.engine.ticks import ticks_on
from campaigns.store.viewer import Viewer
from campaigns.visibility.cards import labels
from campaigns.web.fragments import cached_html
from campaigns.web.markup import chip

GONE = {"invalid_choice": "That choice is no longer open. Choose again."}
USUAL_LENGTH = 80
USUAL_ADVANTAGE = range(-4, 5)  # As many as fit in a row on a phone.


class Bounded(forms.Field):
    """On an action form, a field that is given no limits takes those of its command's field of the same name.

    `like` names another field to take them from.
    """

    def __init__(self, *, like: str = "", **options: Any) -> None:
        super().__init__(**options)
        self.like = like
        self.bounds: Bounds | None = None

    def within(self, bounds: Bounds) -> Self:
        """A copy, with these limits."""
        field = deepcopy(self)
        field.limit(bounds)
        return field

    def limit(self, bounds: Bounds) -> None:
        raise NotImplementedError


class Ranged(Bounded, forms.IntegerField):
    def get_bound_field(self, form: forms.BaseForm, field_name: str) -> forms.BoundField:
        if not self.bounds:
            raise ImproperlyConfigured(
                f"{type(form).__name__}.{field_name} has no bounds, nor a command that gives any."
            )
        return super().get_bound_field(form, field_name)

    def limit(self, bounds: Bounds) -> None:
        assert bounds.low is not None
        self.bounds, self.min_value, self.max_value = bounds, int(bounds.low), int(bounds.high)
        self.validators += [MinValueValidator(self.min_value), MaxValueValidator(self.max_value)]
        self.widget.attrs |= self.widget_attrs(self.widget)


class Number(Ranged):
    def __init__(self, low: int | None = None, high: int | None = None, **options: Any) -> None:
        super().__init__(**options)
        if high is not None:
            self.limit(Bounds(low, high))

    def limit(self, bounds: Bounds) -> None:
        super().limit(bounds)
        self.error_messages |= dict.fromkeys(["invalid", "min_value", "max_value"], bounds.message)

    def to_python(self, value: Any) -> int | None:
        return super().to_python(plain_minus(value) if isinstance(value, str) else value)


class Id(forms.IntegerField):
    widget = forms.HiddenInput

    def __init__(self, **options: Any) -> None:
        super().__init__(min_value=0, max_value=2**53, **options)


class Text(Bounded, forms.CharField):
    """One line. The limit is checked here, not by the browser, which would cut a pasted text short."""

    def __init__(self, max_length: int | None = None, **options: Any) -> None:
        super().__init__(**options)
        self.widget.attrs["autocomplete"] = "off"
        self.limit(Bounds(None, max_length or USUAL_LENGTH))
        if max_length is None:
            self.bounds = None  # A command's limit can still take its place.

    def limit(self, bounds: Bounds) -> None:
        self.bounds, self.max_length = bounds, int(bounds.high)
        self.validators = [MaxLengthValidator(self.max_length), ProhibitNullCharactersValidator()]
        self.widget.attrs["data-long"] = self.max_length >= 1000  # The browser keeps it until it is sent.

    def to_python(self, value: Any) -> str:
        return " ".join((super().to_python(value) or "").split())


class Prose(forms.CharField):
    """Several lines. Their ends are made alike, so that the same text from two browsers compares equal."""

    def __init__(self, rows: int = 2, max_length: int = 50_000, **options: Any) -> None:
        options.setdefault("required", False)
        super().__init__(max_length=max_length, widget=forms.Textarea({"rows": rows}), **options)
        self.widget.attrs.pop("maxlength")

    def to_python(self, value: Any) -> str:
        return (super().to_python(value) or "").replace("\r\n", "\n")


class Names(Text):
    """A list, typed with commas."""

    def __init__(self, **options: Any) -> None:
        super().__init__(1000, required=False, **options)

    def prepare_value(self, value: Any) -> Any:
        return ", ".join(value) if isinstance(value, list) else value

    def clean(self, value: Any) -> list[str]:
        names = [name.strip() for name in super().clean(value).split(",") if name.strip()]
        if any(len(name) > 80 for name in names):
            raise forms.ValidationError("Keep each name to 80 characters, with commas between them.")
        return names


class Money(Ranged, forms.DecimalField):
    def __init__(self, **options: Any) -> None:
        super().__init__(decimal_places=2, **options)

    def prepare_value(self, value: Any) -> Any:
        return f"{value:.2f}".removesuffix(".00") if isinstance(value, float) else value

    def clean(self, value: Any) -> Any:
        amount = super().clean(value)
        return None if amount is None else float(amount)


class Dice(Text):
    def __init__(self, *, strength: bool = False, **options: Any) -> None:
        super().__init__(LONGEST_EXPRESSION, **options)
        self.strength = strength

    def clean(self, value: Any) -> str:
        text: str = super().clean(value)
        try:
            return text and str(parse_expression(text, strength=self.strength))
        except Refused as refusal:
            raise forms.ValidationError(refusal.message) from None


class Span(Text):
    """A length of game time, cleaned to seconds."""

    def __init__(self, **options: Any) -> None:
        super().__init__(60, **{"help_text": "Such as 3 rounds, 10 min or 2 d 6 h."} | options)

    def prepare_value(self, value: Any) -> Any:
        return span(value) if isinstance(value, int) else value

    def clean(self, value: Any) -> Any:
        text = super().clean(value)
        try:
            return parse_span(text) if text else None
        except Refused as refusal:
            raise forms.ValidationError(refusal.message) from None


class TimeOfDay(forms.TimeField):
    widget = forms.TimeInput(format="%H:%M")
    input_formats = ["%H:%M", "%H.%M", "%H%M"]
    default_error_messages = {"invalid": "Write the time on the 24-hour clock, such as 08:30."}


class Suggesting(forms.TextInput):
    """A text box that offers completions."""

    def __init__(self, suggestions: Iterable[str] = ()) -> None:
        super().__init__()
        self.suggestions = list(suggestions)

    def render(self, name: str, value: Any, attrs: Any = None, renderer: Any = None) -> Any:
        list_id = f"{attrs['id']}-list"
        options = format_html_join("", '<option value="{}"></option>', ((s,) for s in self.suggestions))
        box = super().render(name, value, {**attrs, "list": list_id}, renderer)
        return format_html('{}<datalist id="{}">{}</datalist>', box, list_id, options)


class Pick(forms.TypedChoiceField):
    """One id."""

    def __init__(self, **options: Any) -> None:
        super().__init__(coerce=int, empty_value=None, error_messages=GONE, **options)


class Picks(forms.TypedMultipleChoiceField):
    """Several ids. `sets` names those that one tap can tick together."""

    widget = forms.CheckboxSelectMultiple
    sets: Mapping[str, Sequence[int]] = {}

    def __init__(self, **options: Any) -> None:
        super().__init__(coerce=int, error_messages=GONE | {"required": "Choose at least one."}, **options)


def advantage_field() -> forms.TypedChoiceField:
    return forms.TypedChoiceField(
        label="Disadvantage or Advantage dice",
        choices={n: f"{signed(n)}D" if n else "None" for n in USUAL_ADVANTAGE},
        coerce=int,
        empty_value=None,
        initial=0,
        required=False,
    )


class Modified(forms.Form):
    """The referee's labelled modifier, and the character's rules and effects that are offered as ticks."""

    modifier = Number(required=False)
    modifier_label = Text(label="For", required=False)
    ticks = Picks(label="Applies this time", required=False)

    def offer_ticks(
        self,
        state: State,
        character: Character,
        targets: Sequence[str] = (),
        tags: Sequence[str] | None = None,
    ) -> list[Any]:
        """Returns the layout of these fields. With `targets`, only the ticks that touch one are offered."""
        offered = ticks_on(state, character, targets or None, tags)
        ticks = self.fields["ticks"]
        assert isinstance(ticks, Picks)
        ticks.choices = [(tick.id, tick.label) for tick in offered]
        return [row("modifier", "modifier_label"), *([chips("ticks")] if offered else [])]


def in_play(viewer: Viewer) -> list[tuple[int, str]]:
    """Whom the viewer can pick: those in the fight, the party, then other NPCs. Never the archived."""
    state = viewer.state
    fighters = state.many(Character, state.fight.members) if state.fight else []
    others = state.party() + (state.all(Character, "npc") if viewer.referee else [])
    return list({each.id: each.name for each in labels(fighters + others, viewer)}.items())


def row(*names: Any) -> Div:
    return Div(*filter(None, names), css_class="fields")


def chips(name: str) -> Field:
    """Radio buttons or ticks as a row of things to tap."""
    return Field(name, template="campaigns/web/_chips.html")


class Toggles(LayoutObject):  # type: ignore[misc]
    """Tick boxes as a row of things to tap. A None is left out."""

    def __init__(self, *names: str | None) -> None:
        self.fields = list(filter(None, names))

    def render(self, form: Any, context: Context, template_pack: str = "", **options: Any) -> str:
        boxes = [chip(True, name, "on", bool(form[name].value()), form[name].label) for name in self.fields]
        return format_html('<div class="toggles">{}</div>', SafeString("".join(boxes)))


def _looks(bound: forms.BoundField) -> list[object]:
    choices = [(str(value), str(label)) for value, label in getattr(bound.field, "choices", ())]
    return [
        bound.name,
        str(bound.label),
        str(bound.help_text),
        repr(bound.value()),
        bound.field.disabled,
        choices,
    ]


class Folded(LayoutObject):  # type: ignore[misc]
    """Fields that stay out of the way until wanted, or until one has an error."""

    def __init__(self, summary: str, *fields: Any, hotkey: str = "", opened: bool = False) -> None:
        self.summary, self.fields, self.hotkey = summary, list(filter(None, fields)), hotkey
        self.opened = opened

    def render(self, form: Any, context: Context, template_pack: str = "", **options: Any) -> str:
        names = [pointer.name for pointer in self.get_field_names()]

        def render() -> str:
            return str(self.get_rendered_fields(form, context, template_pack, **options))

        inline = getattr(form, "inline", "")
        if inline and not form.is_bound:
            # Such a form is sent with every update, and these fields are nearly always as they were.
            shape = [type(form).__module__, form.slug, [_looks(form[name]) for name in names]]
            blank = cached_html(shape, lambda: SafeString(render().replace(form.html_id, "\0")))
            inside = SafeString(blank.replace("\0", form.html_id))
        else:
            inside = SafeString(render())
        shown = self.opened or getattr(form, "amends", None) or any(name in form.errors for name in names)
        key = format_html(' data-key="{}"', self.hotkey) if self.hotkey and inline else ""
        return format_html(
            '<details class="folded"{}><summary{}>{}</summary>{}</details>',
            " open" if shown else "",
            key,
            self.summary,
            inside,
        )
