"""The ways into the builder."""

from campaigns.characters.rules.building.creation import creation_rules
from campaigns.engine.characters import Character
from campaigns.engine.records import Json
from campaigns.features.builder.selectors import name_of, open_draft, why_closed
from campaigns.store.viewer import Viewer
from campaigns.web.panels import panel


def _start(viewer: Viewer, label: str) -> Json | None:
    if viewer.read_only:
        return None
    draft = open_draft(viewer)
    return {"label": label, "begun": draft is not None, "name": name_of(draft) if draft else ""}


@panel("campaigns/builder/_start.html", "characters_buttons", order=90)
def build(viewer: Viewer, subject: None) -> Json | None:
    return _start(viewer, "Build a hero") if creation_rules(viewer.state) else None


@panel("campaigns/builder/_start.html", "welcome")
def make_mine(viewer: Viewer, subject: None) -> Json | None:
    return _start(viewer, "Make my character")


@panel("campaigns/builder/_reopen.html", "sheet_menu", order=10)
def reopen(viewer: Viewer, character: Character) -> Json | None:
    closed = creation_rules(viewer.state) is None or why_closed(viewer, character)
    return None if closed else {"reopened": character.id}
