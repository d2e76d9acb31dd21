"""A character in Deluxe."""

from dataclasses import dataclass

from campaigns.games.savage.rules.editions import DELUXE
from campaigns.games.savage.rules.sheet import Savage
from campaigns.games.savage.rules.skills import SkillList

SKILLS = SkillList(
    DELUXE,
    {
        "Agility": "Boating, Driving, Fighting, Lockpicking, Piloting, Riding, Shooting, Stealth, Swimming, "
        "Throwing",
        "Smarts": "Gambling, Healing, Investigation, Knowledge, Notice, Psionics, Repair, Spellcasting, "
        "Streetwise, Survival, Taunt, Tracking, Weird Science",
        "Spirit": "Faith, Guts, Intimidation, Persuasion",
        "Strength": "Climbing",
    },
    arcane=("Faith", "Psionics", "Spellcasting", "Weird Science"),
    optional=("Knowledge", "Guts"),
    throwing="Throwing",
)


@dataclass(kw_only=True)
class DeluxeSheet(Savage):
    kind = "savage.character"
    scopes = (DELUXE, "savage", "")
    skill_list = SKILLS
