"""Adding copies of a library NPC to a fight: a list to search, beside the stat block of the one picked."""

from typing import Any

from crispy_forms.layout import LayoutObject
from django.template import Context
from django.template.loader import render_to_string

from campaigns.engine.errors import Missing, Refused
from campaigns.store.names import names_on
from campaigns.store.viewer import Viewer
from campaigns.visibility.cards import own_sheet
from campaigns.web.fields import Number, Pick, row
from combat.actions.roster import JoinForm
from combat.stat_blocks import stat_block_context


def library_preview(viewer: Viewer, id: int) -> str:
    card, npc = own_sheet(viewer, id)
    if npc.role != "library":
        raise Missing("There is no such NPC in the library.")
    return render_to_string(
        "combat/_library_preview.html", {"name": card.name} | stat_block_context(viewer, npc, {})
    )


class LibraryList(LayoutObject):  # type: ignore[misc]
    def __init__(self) -> None:
        self.fields = ["template"]

    def render(self, form: "AddFromLibraryForm", context: Context, **options: Any) -> str:
        field = form["template"]
        picked = next((id for id, _ in form.npcs if str(id) == str(field.value())), None)
        values = {
            "field": field,
            "npcs": form.npcs,
            "picked": picked,
            "find": form.given.get("find", ""),
            "preview": library_preview(form.viewer, picked) if picked else "",
            "preview_url": form.url("library_preview"),
        }
        return render_to_string("combat/_library.html", values)


class AddFromLibraryForm(JoinForm):
    slug = "add_from_library"
    title = "Add from the library"
    order = 2
    hotkey = "b"
    wide = True

    template = Pick(label="NPC")
    count = Number(label="How many", initial=1)

    def prepare(self) -> None:
        super().prepare()
        self.npcs = names_on(self.viewer.campaign, "library")
        if not self.npcs:
            raise Refused("The library is empty. Stock it under Characters, or add a quick NPC.")
        self.choose("template", self.npcs)
        self.fields["template"].error_messages["required"] = "Choose an NPC."
        self.initial["template"] = self.npcs[0][0]

    def layout(self) -> list[Any]:
        return [LibraryList(), row("count", "side", "hidden")]
