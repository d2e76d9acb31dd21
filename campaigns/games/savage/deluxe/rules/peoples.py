"""This edition's table of peoples, which names its skills."""

from campaigns.characters.rules.building.peoples import PEOPLES
from campaigns.games.savage.deluxe.rules.sheet import SKILLS
from campaigns.games.savage.rules.building.peoples import SavagePeoples
from campaigns.games.savage.rules.editions import DELUXE

PEOPLES.add(DELUXE, SavagePeoples(DELUXE, SKILLS))
