"""What a new hero starts with, as far as the referee can set it."""

from campaigns.characters.rules.building.settings import MOST_FUNDS, NEW_CHARACTERS, starting
from campaigns.engine.options import Setting
from campaigns.engine.registry import Registry
from campaigns.games.savage.rules.editions import DELUXE, SWADE
from campaigns.games.savage.rules.ranks import RANK_NAMES

ATTRIBUTE_ALLOWANCE = starting("attribute_points", "Attribute points", 5, game="savage", order=10)
SKILL_ALLOWANCE: Registry[Setting[int]] = Registry("allowance of skill points")
SKILL_ALLOWANCE.add(DELUXE, starting("skill_points", "Skill points", 15, game=DELUXE, order=20))
SKILL_ALLOWANCE.add(SWADE, starting("skill_points", "Skill points", 12, game=SWADE, order=20))
FUNDS = starting("starting_funds", "Starting funds", 500, game="savage", order=30, most=MOST_FUNDS)
STARTING_RANK = Setting(
    "starting_rank",
    "Starting Rank",
    RANK_NAMES[0],
    {rank: rank for rank in RANK_NAMES},
    group=NEW_CHARACTERS,
    game="savage",
    order=40,
)
