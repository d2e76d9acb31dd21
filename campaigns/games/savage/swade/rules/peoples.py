"""This edition's table of peoples, which names its skills."""

from campaigns.characters.rules.building.peoples import PEOPLES
from campaigns.games.savage.rules.building.peoples import SavagePeoples
from campaigns.games.savage.rules.editions import SWADE
from campaigns.games.savage.swade.rules.sheet import SKILLS

PEOPLES.add(SWADE, SavagePeoples(SWADE, SKILLS))
