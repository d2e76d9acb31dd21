"""What an ability can do to the making of a character. Read them from his `lasting_sheet`."""

from campaigns.engine.abilities import How
from campaigns.engine.terms import for_building, switch, target
from campaigns.games.savage.rules.editions import SWADE
from campaigns.games.savage.rules.sheet import Savage


def _target(key: str, label: str, *hows: How) -> str:
    return for_building(target(key, label, *hows, game="savage", steady=True))


def _switch(key: str, label: str, game: str = "savage") -> str:
    return for_building(switch(key, label, game=game))


ATTRIBUTE_POINTS = _target("attribute_points", "attribute points at creation")
SKILL_POINTS = _target("skill_points", "skill points at creation")
SMARTS_SKILL_POINTS = _target("smarts_skill_points", "points for Smarts skills at creation")
FREE_EDGES = _target("free_edges", "free Edges at creation")
STARTING_FUNDS = _target("starting_funds", "starting funds", "multiply")
HALF_FUNDS = _switch("half_funds", "starting funds are halved")
FREE_LANGUAGES = _switch(
    "free_languages", "starts with Languages at d{value}, half the Smarts die of them", SWADE
)
ONCE_A_RANK = _switch("once_a_rank", "can be taken once a Rank")
MOST_TIMES = _switch("most_times", "can be taken {value} times at most")
BEFORE_LEGENDARY = _switch("before_legendary", "cannot be taken at Legendary")


def funds_factor(sheet: Savage) -> float:
    """What his abilities multiply the starting funds by. Of several fortunes, the greatest counts."""
    fortune = max([1, *(each.value for each in sheet.in_force("multiply", (STARTING_FUNDS,)))])
    return fortune / 2 if sheet.switch(HALF_FUNDS) else fortune
