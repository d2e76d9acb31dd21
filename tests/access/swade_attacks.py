"""The Adventure Edition's attack: a hidden sniper, with all that would show in an attack on him or by him."""

from campaigns.games.savage.rules.editions import SWADE
from combat.rules.roster import Join
from tests.access.world import PLAYERS_ACTIONS, SECRET, furnish


@furnish(96, SWADE)
def hidden_sniper(world):
    sheet = {
        "name": f"{SECRET} sniper",
        "edges": ["Marksman", "Dodge", "Chi"],
        "special_abilities": ["Size -2"],
    }
    world.do(Join(fight=world.fight, values=sheet, side="Foes", hidden=True))


PLAYERS_ACTIONS |= {"take_aim"}
