"""The Adventure Edition's states: a hidden foe who Tests, Supports and grapples."""

from campaigns.characters.rules.effects import AddEffect
from campaigns.games.savage.rules.editions import SWADE
from combat.rules.roster import Join
from combat.savage.swade.rules.grapples import Grapple
from combat.savage.swade.rules.supporting import Support
from combat.savage.swade.rules.tests import MakeTest
from tests.access.world import PLAYERS_ACTIONS, SECRET, furnish


@furnish(96, SWADE)
def hidden_heckler(world):
    sheet = {"name": f"{SECRET} heckler", "edges": ["Provoke"]}
    (heckler,) = world.do(Join(fight=world.fight, values=sheet, hidden=True)).added
    sure = {"who": heckler.id, "modifier": 50}
    world.do(MakeTest(target=world.friend, skill="Taunt", raised="other", description=SECRET, **sure))
    world.do(Support(target=world.foe, trait="Notice", **sure))
    world.do(Grapple(target=world.friend, **sure))
    world.do(AddEffect(targets=[heckler.id], name="Vulnerable", ends="usual"))


PLAYERS_ACTIONS |= {"test", "support", "drop_prone"}
