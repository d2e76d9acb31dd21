from typing import Any

from campaigns.games.savage.rules.editions import SWADE
from campaigns.store.viewer import Viewer
from campaigns.web.fields import chips
from combat.savage.actions.manoeuvres.base import may_act
from combat.savage.actions.targets import CrowdedForm
from combat.savage.swade.rules.aiming import TakeAim, can_aim


class TakeAimForm(CrowdedForm):
    slug = "take_aim"
    game = SWADE
    title = submit = "Aim"
    intro = "It takes the whole turn, with no move, and helps a shot that is the first action of the next."
    makes = TakeAim
    menus = ("manoeuvres",)
    order = 15
    amendable = previewed = False

    @classmethod
    def offer(cls, viewer: Viewer, subject: Any) -> str:
        return cls.title if may_act(viewer, subject) and can_aim(subject) else ""

    def layout(self) -> list[Any]:
        return [chips("target")]
