"""Forms for Conviction and for group rolls."""

from typing import Any

from campaigns.characters.actions.play import RollTraitForm, playable
from campaigns.characters.actions.sheets import CharacterForm
from campaigns.games.savage.rules.editions import SWADE
from campaigns.games.savage.swade.rules.conviction import (
    CONVICTION,
    GiveConviction,
    SpendConviction,
    may_spend,
)
from campaigns.games.savage.swade.rules.groups import RollForGroup
from campaigns.store.viewer import Viewer


class GiveConvictionForm(CharacterForm):
    slug = "give_conviction"
    game = SWADE
    title = submit = "Award Conviction"
    makes = GiveConviction
    instant = True
    menus = ("sheet", "fighter")
    section = "bennies"
    order = 14

    @classmethod
    def offer(cls, viewer: Viewer, subject: Any) -> str:
        return cls.title if subject.active and subject.wild_card and viewer.state.setting(CONVICTION) else ""


class SpendConvictionForm(CharacterForm):
    slug = "spend_conviction"
    game = SWADE
    title = submit = "Spend Conviction"
    makes = SpendConviction
    players = instant = True
    menus = ("sheet", "fighter", "turn")
    section = "bennies"
    order = 13

    @classmethod
    def offer(cls, viewer: Viewer, subject: Any) -> str:
        return cls.title if may_spend(viewer.state, subject) else ""


class GroupRollForm(RollTraitForm):
    slug = "group_roll"
    game = SWADE
    title = "Group roll"
    intro = "One Trait die and a Wild Die, for all who are like this one."
    makes = RollForGroup  # type: ignore[assignment]
    players = False
    menus = ("sheet", "fighter")  # type: ignore[assignment]
    order = 22

    @classmethod
    def offer(cls, viewer: Viewer, subject: Any) -> str:
        return cls.title if playable(subject) and not subject.wild_card else ""
