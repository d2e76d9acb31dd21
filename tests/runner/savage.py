"""Savage Worlds' cast, steps and expectations."""

from campaigns.engine.gear import LOCATIONS, Gear
from campaigns.games.savage.rules.editions import DELUXE, SWADE
from combat.rules.fights import Opening
from combat.rules.lifecycle import StartFight
from combat.rules.turns import NextTurn
from combat.savage.deluxe.rules.tricks import Trick
from combat.savage.rules.attack import Attack
from combat.savage.rules.situation import Situation
from combat.savage.swade.rules.tests import MakeTest
from tests.runner.common import answer
from tests.runner.stage import CASTS, CHARACTER_READERS, STEPS, word

SHEET = ("wild_card", "shaken", "wounds", "fatigue", "mechanoid")
ATTRIBUTES = ("agility", "smarts", "spirit", "strength", "vigor")
SKILLS = ("fighting", "shooting", "notice", "stealth", "athletics", "intimidation", "taunt", "throwing")
NAMES = {"edges": "edges", "hindrances": "hindrances", "abilities": "special_abilities"}


def cast(stage, name, keys):
    gear, ap = [], keys.pop("ap", 0)
    if damage := keys.pop("weapon", None):
        gear.append(Gear(name="weapon", kind="weapon", damage=damage, ap=ap))
    if damage := keys.pop("gun", None):
        gear.append(Gear(name="gun", kind="weapon", damage=damage, ap=ap, range="12/24/48"))
    covers = ", ".join(sorted(keys.pop("armor_covers", ["torso"]), key=LOCATIONS.index))
    if armor := keys.pop("armor", 0):
        gear.append(Gear(name="armor", kind="armor", protection=armor, covers=covers))
    return stage.add(
        name,
        gear,
        **{key: keys.pop(key) for key in SHEET if key in keys},
        **{key: f"d{keys.pop(key)}" for key in ATTRIBUTES if key in keys},
        skills={key.title(): f"d{keys.pop(key)}" for key in SKILLS if key in keys},
        **{field: keys.pop(key) for key, field in NAMES.items() if key in keys},
        bennies_a_night=keys.pop("bennies", 0),
    )


CASTS["savage"] = cast


def opening(stage, cards):
    return Opening(draws={stage.ids[name]: card for name, card in (cards or {}).items()})


@word(STEPS, "fight", "savage")
def fight(stage, cards=None):
    return StartFight(fight=stage.fight, opening=opening(stage, cards))


@word(STEPS, "next", "savage")
def next_turn(stage, cards=None):
    return NextTurn(opening=opening(stage, cards))


@word(STEPS, "attack", "savage")
def attack(stage, who, target, modifier=0, range="short", at=""):
    situation = Situation(modifier=modifier, range=range, called_shot=at)
    return Attack(who=stage.ids[who], target=stage.ids[target], situation=situation)


@word(STEPS, "trick", DELUXE)
def trick(stage, who, target, attribute):
    return Trick(who=stage.ids[who], target=stage.ids[target], attribute=attribute, description="A ruse")


@word(STEPS, "test", SWADE)
def make_test(stage, who, target, skill, effect):
    return MakeTest(who=stage.ids[who], target=stage.ids[target], skill=skill.title(), effect=effect.title())


@word(STEPS, "soak")
def soak(stage, take):
    return answer(stage, "soak", "yes" if take else "no")


for field in ("shaken", "parry", "toughness", "bennies"):
    CHARACTER_READERS["savage", field] = lambda stage, character, field=field: getattr(character, field)
