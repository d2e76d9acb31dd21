"""Deluxe earns Advances by experience. A new skill takes a whole one, and no Hindrance is shed."""

from campaigns.characters.rules.advances.counting import ADVANCEMENT
from campaigns.games.savage.deluxe.rules.experience import LEGENDARY, advances
from campaigns.games.savage.rules.advances.edges import EDGE
from campaigns.games.savage.rules.advances.traits import ATTRIBUTE, NEW_SKILL, SKILL, SKILLS
from campaigns.games.savage.rules.advances.ways import SavageAdvancement
from campaigns.games.savage.rules.editions import DELUXE
from campaigns.games.savage.rules.sheet import Savage


class DeluxeAdvancement(SavageAdvancement):
    kinds = (EDGE, ATTRIBUTE, SKILLS, SKILL, NEW_SKILL)

    def earned(self, sheet: Savage) -> int:
        return advances(sheet.experience)

    def wind_back(self, sheet: Savage, number: int) -> None:
        sheet.experience = min(5 * number, LEGENDARY) + 10 * max(0, number - advances(LEGENDARY))


ADVANCEMENT.add(DELUXE, DeluxeAdvancement())
