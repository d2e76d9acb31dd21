"""The Adventure Edition's manoeuvres: a hidden monster that breathes, pushes and breaks things."""

from campaigns.games.savage.rules.editions import SWADE
from combat.rules.roster import Join
from combat.savage.rules.situation import Situation
from combat.savage.swade.rules.monsters import Breathe
from combat.savage.swade.rules.objects import Smash
from combat.savage.swade.rules.pushes import Push
from tests.access.world import PLAYERS_ACTIONS, SECRET, furnish


@furnish(96, SWADE)
def hidden_monster(world):
    sheet = {"name": f"{SECRET} monster", "special_abilities": ["Breath", f"{SECRET} fumes"]}
    (monster,) = world.do(Join(fight=world.fight, values=sheet, hidden=True)).added
    (victim,) = world.do(Join(fight=world.fight, values={"name": "Deckhand"})).added
    sure = Situation(modifier=50)
    world.do(Breathe(who=monster.id, targets=[victim.id], damage="0", cause=SECRET, situation=sure))
    world.do(Push(who=monster.id, target=world.friend, modifier=50))
    world.do(Smash(who=monster.id, what="lock", hardness=8))


PLAYERS_ACTIONS |= {"smash", "stomp", "breathe"}
