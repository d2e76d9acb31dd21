"""Savage Worlds' reactions, leaders and creatures."""

from campaigns.characters.rules.sheets import EditCharacter
from campaigns.games.savage.rules.editions import DELUXE
from campaigns.games.savage.rules.moods import Drink
from campaigns.games.savage.rules.sharing import ShareBenny
from combat.rules.fights import running_fight
from combat.savage.deluxe.rules.monsters import Breathe
from combat.savage.deluxe.rules.rages import CalmDown
from combat.savage.rules.closing import CloseIn
from combat.savage.rules.leaders import BackInRange
from combat.savage.rules.monsters import Engulf
from combat.savage.rules.openings import GiveCard
from combat.savage.rules.withdrawing import Withdraw
from tests.properties.play import move

GIFTS = (
    ["Counterattack", "Improved First Strike", "Extraction", "Berserk"],
    ["Command", "Hold the Line!", "Tactician", "Common Bond", "Danger Sense", "First Strike"],
    ["Regeneration (Fast)", "Harder to Kill", "Liquid Courage", "Breath"],
    ["Swarm", "Poison (-2)", "Paralysis", "Stun", "Improved Counterattack"],
)


@move(4, "savage")
def gift(table):
    return EditCharacter(who=table.anyone().id, values={"special_abilities": table.pick(GIFTS)})


@move(4, "savage")
def use_a_gift(table):
    who, other = table.fighter().id, table.fighter().id
    if spare := running_fight(table.state).fighters[who].spare_cards:
        return GiveCard(who=who, target=other, card=spare[0])
    return table.pick(
        [
            *(kind(who=who) for kind in (Drink, BackInRange)),
            *(kind(who=who, target=other) for kind in (ShareBenny, CloseIn)),
            *(kind(who=who, targets=[other]) for kind in (Withdraw, Engulf)),
        ]
    )


@move(1, DELUXE)
def breathe_or_calm_down(table):
    who = table.fighter().id
    return table.pick([Breathe(who=who, targets=[table.fighter().id]), CalmDown(who=who)])
