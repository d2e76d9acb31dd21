"""A character in the Adventure Edition."""

from dataclasses import dataclass

from campaigns.games.savage.rules.editions import SWADE
from campaigns.games.savage.rules.sheet import Savage
from campaigns.games.savage.rules.skills import SkillList

SKILLS = SkillList(
    SWADE,
    {
        "Agility": "Athletics, Boating, Driving, Fighting, Piloting, Riding, Shooting, Stealth, Thievery",
        "Smarts": "Academics, Battle, Common Knowledge, Electronics, Gambling, Hacking, Healing, Language, "
        "Notice, Occult, Psionics, Repair, Research, Science, Spellcasting, Survival, Taunt, Weird Science",
        "Spirit": "Faith, Focus, Intimidation, Performance, Persuasion",
    },
    arcane=("Faith", "Focus", "Psionics", "Spellcasting", "Weird Science"),
    optional=("Language",),
    throwing="Athletics",
    core=("Athletics", "Common Knowledge", "Notice", "Persuasion", "Stealth"),
)


@dataclass(kw_only=True)
class SwadeSheet(Savage):
    kind = "savage.swade_character"
    scopes = (SWADE, "savage", "")
    skill_list = SKILLS
