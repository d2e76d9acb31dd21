"""The form for coming out of a rage."""

from typing import Any

from campaigns.characters.actions.play import playable
from campaigns.characters.actions.sheets import CharacterForm
from campaigns.characters.rules.conditions import condition_on
from campaigns.games.savage.rules.moods import RAGING
from campaigns.store.viewer import Viewer
from combat.savage.rules.rages import CalmDown


class CalmDownForm(CharacterForm):
    slug = "calm_down"
    game = "savage"
    title = submit = "Try to calm down"
    makes = CalmDown
    players = instant = True
    menus = ("fighter", "sheet")
    order = 14

    @classmethod
    def offer(cls, viewer: Viewer, subject: Any) -> str:
        return cls.title if playable(subject) and subject.up and condition_on(subject, RAGING) else ""
