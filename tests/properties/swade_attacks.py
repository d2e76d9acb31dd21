"""The Adventure Edition's attack: Aim, and the circumstances and Edges that it has alone."""

from campaigns.characters.rules.effects import AddEffect
from campaigns.characters.rules.sheets import EditCharacter
from campaigns.games.savage.rules.editions import SWADE
from combat.savage.rules.attack import usual_attack
from combat.savage.rules.situation import Situation
from combat.savage.swade.rules.aiming import TakeAim
from combat.savage.swade.rules.figures import FIGURES
from tests.properties.play import move

GIFTS = (
    ["Two-Fisted", "Martial Artist", "Chi", "Frenzy", "Mighty Blow"],
    ["Marksman", "Rapid Fire", "Double Tap", "Dead Shot", "Dodge", "Size 4"],
)


@move(2, SWADE)
def gift_for_attacks(table):
    return EditCharacter(who=table.anyone().id, values={"special_abilities": table.pick(GIFTS)})


@move(1, SWADE)
def mount(table):
    return AddEffect(targets=[table.anyone().id], name="Mounted", ends="usual")


@move(3, SWADE)
def take_aim(table):
    return TakeAim(who=table.fighter().id, target=table.fighter().id)


@move(6, SWADE)
def rarer_attack(table):
    who, target = table.fighter(), table.fighter()
    rules = [(each, rule) for each in (who, target) for rule in each.rules_on(None) if rule.rule.tick]
    situation = Situation(
        range=table.pick(FIGURES.ranges),
        aim=table.chance(0.5),
        cover="light",
        obstacle=table.pick(FIGURES.obstacles),
        part_scale=table.pick(FIGURES.parts),
        makeshift=table.pick(["", "", "heavy"]),
        engaged=table.chance(0.3),
        bystanders=[table.fighter().id],
        ticks=[each.tick_id(rule) for each, rule in rules if table.chance(0.5)],
    )
    return usual_attack(who, target.id, situation, every_die=table.chance(0.5))
