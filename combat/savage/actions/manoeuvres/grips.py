"""The form by which a grappler lets go."""

from typing import Any

from campaigns.characters.actions.sheets import CharacterForm
from campaigns.games.savage.rules.wounds import GRAPPLING
from campaigns.store.viewer import Viewer
from combat.savage.actions.manoeuvres.base import AT_HAND
from combat.savage.rules.manoeuvres.grips import Release


class ReleaseForm(CharacterForm):
    slug = "release"
    game = "savage"
    title = submit = "Release"
    makes = Release
    players = instant = True
    menus = AT_HAND
    order = 5

    @classmethod
    def offer(cls, viewer: Viewer, subject: Any) -> str:
        return cls.title if subject.under(GRAPPLING) else ""
