"""The Adventure Edition grants Advances. One can shed a Hindrance, and a new skill is half of one."""

from campaigns.characters.rules.advances.counting import ADVANCEMENT
from campaigns.engine.careers import Alteration
from campaigns.games.savage.rules.advances.edges import EDGE
from campaigns.games.savage.rules.advances.hindrances import HINDRANCE
from campaigns.games.savage.rules.advances.traits import ATTRIBUTE, SKILL, SKILLS
from campaigns.games.savage.rules.advances.ways import SavageAdvancement
from campaigns.games.savage.rules.editions import SWADE
from campaigns.games.savage.rules.sheet import Savage
from campaigns.games.savage.swade.rules.sheet import SwadeSheet


class SwadeAdvancement(SavageAdvancement):
    kinds = (EDGE, ATTRIBUTE, SKILLS, SKILL, HINDRANCE)

    def earned(self, sheet: Savage) -> int:
        assert isinstance(sheet, SwadeSheet)
        return sheet.advances

    def wind_back(self, sheet: Savage, number: int) -> None:
        assert isinstance(sheet, SwadeSheet)
        sheet.advances = number

    def set_value(self, sheet: Savage, change: Alteration, value: str) -> None:
        """A core skill that he lacked has to be marked as such, or the sheet would give it to him."""
        assert isinstance(sheet, SwadeSheet)
        super().set_value(sheet, change, value)
        sheet.lacks = [name for name in sheet.skill_list.core if name not in sheet.skills]


ADVANCEMENT.add(SWADE, SwadeAdvancement())
