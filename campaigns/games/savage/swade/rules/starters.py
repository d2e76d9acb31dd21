"""The NPCs that a new campaign's library begins with, and its word for the starting gear's skill."""

from campaigns.equipment.layouts import SKILL_NAMES
from campaigns.games.savage.rules.editions import SWADE
from campaigns.games.savage.rules.starters import starters

STARTERS = starters({"Throwing": "Athletics", "Investigation": "Research", "Tracking": "Survival"})

SKILL_NAMES.add("Throwing", "Athletics", SWADE)
