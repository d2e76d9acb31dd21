"""The Adventure Edition's round: ambushes, other cards, declarations and leaders."""

from campaigns.characters.rules.sheets import EditCharacter
from campaigns.engine.characters import Character
from campaigns.games.savage.rules.editions import SWADE
from combat.rules.fights import Fight, running_fight
from combat.savage.swade.rules.ambushes import Ambush
from combat.savage.swade.rules.cards import BuyCard, ChooseCard
from combat.savage.swade.rules.inspiring import Inspire
from combat.savage.swade.rules.turns import Declare
from tests.properties.play import move

GIFTS = (
    ["Command", "Inspire", "Natural Leader", "Master Tactician"],
    ["Command", "Inspire", "Calculating", "Level Headed", "Danger Sense"],
    ["Hesitant", "Calculating"],
)


@move(2, SWADE)
def gift_for_the_round(table):
    return EditCharacter(who=table.anyone().id, values={"special_abilities": table.pick(GIFTS)})


@move(4, SWADE)
def ambush(table):
    fight = table.pick(table.state.all(Fight, "prepared"))
    npcs = [each.id for each in table.state.many(Character, fight.members) if each.npc]
    return Ambush(fight=fight.id, ambushers=npcs or fight.members[:1])


@move(6, SWADE)
def open_a_turn(table):
    fight, who = running_fight(table.state), table.fighter().id
    acting = fight.turn or who
    if others := fight.fighters[who].other_cards:
        return ChooseCard(who=who, card=table.pick(others))
    return table.pick(
        [
            BuyCard(who=who),
            Declare(who=acting, actions=table.pick([1, 2, 3]), group=table.chance(0.5)),
            Inspire(who=acting, trait="Fighting"),
        ]
    )
