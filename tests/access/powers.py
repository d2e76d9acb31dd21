"""Powers: an NPC's, at work on himself and on a hero, and a hero's own."""

from campaigns.abilities.models import AbilityRow, columns_of
from campaigns.characters.rules.sheets import EditCharacter
from campaigns.engine.abilities import Ability
from campaigns.engine.powers import Power
from campaigns.engine.starter_abilities import add
from campaigns.games.savage.rules.powers.shaping import Shaping
from combat.savage.rules.casting import Cast
from tests.access.world import PLAYERS_ACTIONS, SECRET, furnish


@furnish(85, "savage")
def casters(world):
    power = Power(duration="1 hour", upkeep=1, most=2, unrolled=True)
    hex = Ability(name=f"{SECRET} hex", kind="power", rules=[add(-1, "notice")], power=power)
    AbilityRow.objects.create(campaign=world.campaign, game=world.game, **columns_of(hex))
    world.do(EditCharacter(who=world.foe, values={"powers": [hex.name], "power_points": 10}))
    world.do(Cast(who=world.foe, power=hex.name, targets=[world.foe, world.hero], shaping=Shaping(keep=True)))
    own = {"powers": ["Bolt", "Dispel", "Warrior's Gift"], "power_points": 10}
    world.do(EditCharacter(who=world.hero, values=own))


PLAYERS_ACTIONS |= {"cast", "keep_up", "drop_power", "power_points", "drain_soul"}
