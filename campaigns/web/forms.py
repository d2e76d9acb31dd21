"""An action is a form that makes a command. One route serves them all, so access is checked in one place."""

import re
import secrets
from collections.abc import Callable, Mapping
from dataclasses import fields
from operator import attrgetter
from typing import Any, ClassVar, TypeVar

from crispy_forms.helper import FormHelper
from crispy_forms.layout import Layout
from django import forms
from django.forms.forms import DeclarativeFieldsMetaclass

from campaigns.engine.bounds import Bounds, bounds_of
from campaigns.engine.characters import Character
from campaigns.engine.commands import Command
from campaigns.engine.encounters import Encounter
from campaigns.engine.errors import KeyReused, Missing, OutOfBounds, Refused
from campaigns.engine.games import Game
from campaigns.engine.records import Json, Record
from campaigns.engine.registry import Registry
from campaigns.store import reach, services
from campaigns.store.running import Outcome
from campaigns.store.viewer import Viewer
from campaigns.visibility import redact
from campaigns.web.fields import Bounded
from campaigns.web.links import link
from campaigns.web.menus import MENUS, Section

E = TypeVar("E", bound=Encounter)

ACTIONS: Registry[type["ActionForm"]] = Registry("action", attrgetter("order"))
# Each gives a line to show on a form before it is sent, such as its command's odds; or nothing.
PREVIEWS: Registry[Callable[[Viewer, Command], str]] = Registry("preview")


def previews(viewer: Viewer, command: Command) -> list[str]:
    return [line for preview in PREVIEWS.of(viewer.game).values() if (line := preview(viewer, command))]


def actions_in(menu: str, game: Game[Any]) -> list[type["ActionForm"]]:
    """In the menu's order."""
    name = MENUS[menu].name
    return [action for action in ACTIONS.of(game).values() if name in action.menus]


class TakesBounds(DeclarativeFieldsMetaclass):
    """Gives a form's fields the limits that its command declares, as a ModelForm's get its model's."""

    def __init__(cls: Any, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        declared: dict[str, Bounds] = {}
        for source in filter(None, (*cls.bounds_from, *cls.also_makes, cls.makes)):
            declared |= bounds_of(source)
        cls.base_fields = dict(cls.declared_fields)
        for name, field in cls.declared_fields.items():
            if (
                isinstance(field, Bounded)
                and not field.bounds
                and (bounds := declared.get(field.like or name))
            ):
                cls.base_fields[name] = field.within(bounds)


class ActionForm(forms.Form, metaclass=TakesBounds):
    slug: ClassVar[str]
    game: ClassVar[str] = ""  # With one, it takes the place of a shared form that has its slug.
    makes: ClassVar[type[Command] | None] = None  # Built from the fields that share its fields' names.
    also_makes: ClassVar[tuple[type[Command], ...]] = ()  # Others that its `command` can give, and it amends.
    # The commands or records whose bounds its fields take, where it has no `makes` or that lacks them.
    bounds_from: ClassVar[tuple[type, ...]] = ()
    players: ClassVar[bool] = False  # Players may open it. The command still decides what they may do.
    when_archived: ClassVar[bool] = False  # It takes access away, so it works in an archived campaign too.
    menus: ClassVar[tuple[str, ...]] = ()
    section: ClassVar[Section] = "actions"  # Its heading in the menu "fighter".
    order: ClassVar[int] = 50  # Within a menu.
    instant: ClassVar[bool] = False  # Its button sends it at once, with no dialog.
    amendable: ClassVar[bool] = False
    previewed: ClassVar[bool] = False
    hotkey: ClassVar[str] = ""
    wide: ClassVar[bool] = False
    title = ""
    intro = ""
    submit = "Save"
    submit_key = ""
    initial: Json

    key = forms.RegexField(
        r"^[\w-]{8,64}$",
        widget=forms.HiddenInput,
        error_messages={"required": "This form has lost its one-time key. Reload the page."},
    )

    def __init_subclass__(cls) -> None:
        if "slug" in vars(cls) or ("game" in vars(cls) and hasattr(cls, "slug")):
            ACTIONS.add(cls.slug, cls, cls.game)
        if unknown := set(cls.menus) - MENUS.keys():
            raise ValueError(f"{cls.__name__} names a menu that is not declared: {min(unknown)!r}.")

    def __init__(self, viewer: Viewer, given: Mapping[str, Any], *, bound: bool = False) -> None:
        """`given` is what was posted or, for a new form, its button's parameters."""
        self.viewer, self.state, self.given = viewer, viewer.state, given
        self.inline = re.sub(r"[^\w-]", "", str(given.get("inline", "")))[:80]  # Empty in a dialog.
        self.amends = self.number("amends") if self.amendable and viewer.referee else None
        self.asking = ""  # A question to confirm.
        inputs: Json = {}
        if self.amends:
            entry, self.state = reach.state_before(viewer.campaign, self.amends)
            if entry.command not in self.codes():
                raise Refused("The latest action is not of this kind, so it cannot be amended here.")
            inputs = entry.inputs
            self.given = given if bound else inputs
        self.confirmed = bound and "confirmed" in given
        self.retried = bound and "retried" in given  # It was sent before, and no reply came.
        self.html_id = f"{self.slug}-{self.inline or 'dialog'}"
        super().__init__(given if bound else None, auto_id=f"{self.html_id}-%s")
        self.prepare()
        carried = {
            name: given[name] for name, f in self.fields.items() if f.widget.is_hidden and name in given
        }
        self.initial = {**carried, **self.initial, **self.amended(inputs), "key": secrets.token_urlsafe(12)}
        if self.amends:
            self.title, self.submit = f"Amend: {self.title}", "Run it again"
            self.intro = "The action is undone and run again with these changes. Its dice keep their faces."

    @classmethod
    def codes(cls) -> list[str]:
        return [command.code for command in (cls.makes, *cls.also_makes) if command]

    @classmethod
    def offer(cls, viewer: Viewer, subject: Record | None) -> str:
        """Its label in a menu, or nothing if it does not apply to the subject now."""
        return cls.title

    def prepare(self) -> None:
        """Set choices and initial values from the state. Raising Missing gives a 404."""

    def layout(self) -> list[Any]:
        """Crispy layout objects, if the fields are not simply to be stacked. A None is left out."""
        return []

    def amended(self, inputs: Json) -> Json:
        """A command's inputs as this form's initial values."""
        return inputs

    def command(self, values: Json) -> Command:
        assert self.makes
        return self.build(self.makes, values)

    @staticmethod
    def build(command: type[Command], values: Json) -> Command:
        names = {field.name for field in fields(command)}
        return command(**{name: v for name, v in values.items() if name in names and v is not None})

    def perform(self) -> Outcome:
        command, key = self.command(self.cleaned_data), self.cleaned_data["key"]
        if self.amends:
            return services.amend(self.viewer, self.amends, command, key, confirmed=self.confirmed)
        return services.perform(self.viewer, command, key, confirmed=self.confirmed)

    def success_url(self, outcome: Outcome) -> str | None:
        """Whatever follows a command that was carried out. Returns a page to go to, if any."""
        return None

    def refused(self, refusal: Refused) -> None:
        if isinstance(refusal, KeyReused):
            self.send_back("key", self.initial["key"])
        visible = refusal.field in self.fields and not self.fields[refusal.field].widget.is_hidden
        message = refusal.advice if visible and isinstance(refusal, OutOfBounds) else refusal.message
        self.add_error(refusal.field if visible else None, message)

    def send_back(self, name: str, value: str) -> None:
        """Change a value that was posted, for when the form is shown again."""
        self.data = self.data.copy()  # type: ignore[attr-defined]
        self.data[name] = value

    def preview(self) -> list[str]:
        if not self.previewed:  # Only an address can ask this of it, and it may make no command.
            return []
        try:
            values = {name: field.clean(self[name].value()) for name, field in self.fields.items()}
            return previews(self.viewer.at(self.state), self.command(values))
        except (forms.ValidationError, Refused):
            return []

    def number(self, name: str) -> int | None:
        text = str(self.given.get(name, ""))
        return int(text) if text.isascii() and text.isdigit() and len(text) < 15 else None

    def character(self, name: str = "who") -> Character:
        """The character that a parameter names, who must be the viewer's to act for."""
        id = self.number(name)
        return self.state.get(Character, id if self.viewer.controls(id) else None)

    def find_encounter(self, kind: type[E], name: str = "encounter") -> E:
        encounter = self.state.get(kind, self.number(name))
        if not redact(encounter, self.viewer):
            raise Missing("There is no such encounter in this campaign.")
        return encounter

    def choose(self, name: str, choices: Any) -> None:
        field = self.fields[name]
        assert isinstance(field, forms.ChoiceField)
        field.choices = list(choices)

    def url(self, route: str, *arguments: object) -> str:
        return link(self.viewer, route, *arguments)

    @property
    def action_url(self) -> str:
        return self.url("act", self.slug)

    @property
    def general_errors(self) -> list[str]:
        """Those that have no field on the screen to stand beside."""
        if any(field.errors for field in self.hidden_fields()):
            return ["This form is out of date or incomplete, so nothing was done. Close it and try again."]
        return [str(error) for error in self.non_field_errors()]

    @property
    def helper(self) -> FormHelper:
        helper = FormHelper()
        helper.form_tag = helper.include_media = False
        helper.disable_csrf = True
        helper.layout = Layout(
            *filter(None, self.layout() or [field.name for field in self.visible_fields()])
        )
        helper.template = "campaigns/web/_fields.html"
        return helper
