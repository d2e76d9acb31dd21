"""Forms by which a caster regains Power Points in the Adventure Edition."""

from typing import Any, ClassVar

from campaigns.characters.actions.sheets import CharacterForm
from campaigns.characters.rules.fatigue import MOST_FATIGUE
from campaigns.engine.commands import Command
from campaigns.games.savage.rules.bennies import purse
from campaigns.games.savage.rules.editions import SWADE
from campaigns.games.savage.swade.rules.powers.points import POINTS_A_BENNY, BuyPoints, TireForPoints
from campaigns.games.savage.swade.rules.powers.terms import TIRES_FOR_POINTS
from campaigns.store.viewer import Viewer


class BuyPointsForm(CharacterForm):
    slug = "buy_points"
    game = SWADE
    title = submit = f"Benny for {POINTS_A_BENNY} PP"
    makes: ClassVar[type[Command]] = BuyPoints
    players = instant = True
    menus = ("powers", "fighter")
    order = 10

    @classmethod
    def offer(cls, viewer: Viewer, subject: Any) -> str:
        return cls.title if subject.power_spent and subject.up and purse(viewer.state, subject) else ""


class TireForPointsForm(BuyPointsForm):
    slug = "tire_for_points"
    title = submit = "Fatigue for PP"
    makes = TireForPoints
    order = 11

    @classmethod
    def offer(cls, viewer: Viewer, subject: Any) -> str:
        able = subject.power_spent and subject.up and subject.fatigue < MOST_FATIGUE
        return cls.title if able and subject.switch(TIRES_FOR_POINTS) else ""
