"""The Adventure Edition: a hidden Wild Card who spends Conviction, and a hidden group's roll."""

from campaigns.characters.rules.sheets import CreateCharacter
from campaigns.features.settings.rules import ChangeSettings
from campaigns.games.savage.rules.editions import SWADE
from campaigns.games.savage.swade.rules.conviction import GiveConviction, SpendConviction
from campaigns.games.savage.swade.rules.groups import RollForGroup
from tests.access.world import PLAYERS_ACTIONS, SECRET, furnish


@furnish(94, SWADE)
def hidden_conviction(world):
    def hidden(name, **sheet):
        values = {"name": f"{SECRET} {name}", "role": "npc", "hidden": True, **sheet}
        return world.do(CreateCharacter(values=values)).added[0].id

    world.do(ChangeSettings(values={"conviction": True}))
    zealot = hidden("zealot", wild_card=True, conviction=1)
    world.do(GiveConviction(who=zealot))
    world.do(SpendConviction(who=zealot))
    world.do(RollForGroup(who=hidden("lurker"), trait="Stealth"))


PLAYERS_ACTIONS |= {"spend_conviction"}
