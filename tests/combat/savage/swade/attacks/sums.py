"""Short ways to arm a fighter and read the sums of his attack."""

from campaigns.characters.rules.effects import AddEffect
from campaigns.characters.rules.inventory import AddItem
from campaigns.engine.gear import Gear
from campaigns.equipment.starter import starter_rows
from combat.savage.rules.attack import Attack
from combat.savage.rules.situation import Situation

SKILLED = {"Fighting": "d8", "Shooting": "d8", "Athletics": "d10"}
WALL = {"toughness_adjustment": 90}
CLAWS = Gear(name="Claws", kind="weapon", damage="Str+d6", special="natural")


def gear_named(name):
    return next(row for row in starter_rows("savage") if row.name == name)


def fighter(table, *gear, off=None, name="Ana", **values):
    """A Wild Card with Strength d8. Each piece of gear is a starter row's name, or a `Gear`."""
    id = table.hero(name, **{"skills": SKILLED, "strength": "d8"} | values)
    for each, place in [*((each, "hand") for each in gear), *([(off, "off hand")] if off else [])]:
        table.do(AddItem(who=id, gear=gear_named(each) if isinstance(each, str) else each, place=place))
    return id


def put(table, id, *conditions):
    for name in conditions:
        table.do(AddEffect(targets=[id], name=name, ends="usual"))
    return id


def attack(who, target, *, burst=(), skill="", style="", hand="main", **situation):
    return Attack(
        who=who,
        target=target,
        burst=list(burst),
        skill=skill,
        style=style,
        hand=hand,
        situation=Situation(**situation),
    )


def first(table, who, target, **how):
    return attack(who, target, **how).attempts(table.state)[0]


def to_hit(table, who, target, **how):
    return first(table, who, target, **how).requests()[0].bonus


def damage(table, who, target, raised=False, **how):
    """Its dice, and what is added to them."""
    request = first(table, who, target, **how).damage_request(table[target], raised)
    return request.pool.sides, request.bonus


def ticks(table, id, *words):
    """Those of his whose circumstance has one of these words."""
    rules = table[id].rules_on(None)
    return [table[id].tick_id(each) for each in rules if any(word in each.rule.tick for word in words)]
