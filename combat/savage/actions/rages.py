"""The form for coming out of a rage."""

from typing import Any

from campaigns.characters.actions.play import playable
from campaigns.characters.actions.sheets import CharacterForm
from campaigns.characters.rules.conditions import condition_on
from campaigns.games.savage.rules.moods import RAGING
from campaigns.store.viewer import Viewer


class CalmDownForm(CharacterForm):
    """Each edition has its own, with its command."""

    title = submit = "Try to calm down"
    players = instant = True
    menus = ("fighter", "sheet")
    order = 14

    @classmethod
    def offer(cls, viewer: Viewer, subject: Any) -> str:
        return cls.title if playable(subject) and subject.up and condition_on(subject, RAGING) else ""
