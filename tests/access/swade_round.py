"""The Adventure Edition's round: a hidden leader, who plans and has cards to choose from."""

from campaigns.games.savage.rules.editions import SWADE
from combat.rules.roster import Join
from tests.access.world import PLAYERS_ACTIONS, SECRET, furnish


@furnish(96, SWADE)
def hidden_planner(world):
    edges = ["Command", "Inspire", "Natural Leader", "Tactician", "Level Headed", "Calculating"]
    sheet = {"name": f"{SECRET} planner", "edges": edges}
    world.do(Join(fight=world.fight, values=sheet, side="Party", hidden=True))


PLAYERS_ACTIONS |= {"buy_card", "choose_card", "declare", "inspire"}
