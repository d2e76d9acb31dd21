"""Nomad's cast, steps and expectations."""

from campaigns.characters.rules.sheets import EditCharacter
from campaigns.engine.gear import Gear
from campaigns.games.nomad.rules.rapiers import LightRapier
from combat.nomad.rules.attack import Attack
from combat.rules.fights import Opening
from combat.rules.lifecycle import StartFight
from combat.rules.turns import NextTurn
from tests.runner.common import answer
from tests.runner.stage import CASTS, CHARACTER_READERS, SETTINGS, STEPS, word

SETTINGS["rapiers_unbreakable"] = ("nomad", False)
SHEET = ("combat", "physical", "stealth", "archetype", "wounds", "fatigue", "mechanoid")


def cast(stage, name, keys):
    gear = []
    if rapier := keys.pop("rapier", None):
        assert rapier in ("lit", "off")
        gear.append("Laser Rapier")
    if damage := keys.pop("weapon", None):
        gear.append(Gear(name="weapon", kind="weapon", damage=damage))
    if damage := keys.pop("gun", None):
        gear.append(Gear(name="gun", kind="weapon", damage=damage, close=0, near=0, far=0, distant=0))
    if keys.pop("shield", False):
        gear.append(Gear(name="shield", kind="shield"))
    if protection := keys.pop("protection", 0):
        gear.append(Gear(name="armor", kind="armor", protection=protection))
    id = stage.add(name, gear, **{key: keys.pop(key) for key in SHEET if key in keys})
    if (stamina := keys.pop("stamina", None)) not in (None, stage[id].stamina):
        override = {"stamina_override": stamina} if stamina > stage[id].stamina else {}
        stage.do(EditCharacter(who=id, values={"stamina": stamina, **override}))
    if rapier == "lit":
        stage.do(LightRapier(who=id))
    return id


CASTS["nomad"] = cast


@word(STEPS, "fight", "nomad")
def fight(stage, order=(), surprised=()):
    return StartFight(
        fight=stage.fight,
        opening=Opening(order=[stage.ids[name] for name in order]),
        surprised=[stage.ids[name] for name in surprised],
    )


@word(STEPS, "next", "nomad")
def next_turn(stage):
    return NextTurn()


@word(STEPS, "attack", "nomad")
def attack(stage, who, target, advantage=0, sneak=False):
    return Attack(who=stage.ids[who], target=stage.ids[target], advantage=advantage, sneak=sneak)


@word(STEPS, "parry")
def parry(stage, effort):
    assert effort in ("low", "high", "epic", "none"), f"Unknown word: {effort}"
    return answer(stage, "parry", effort)


@word(STEPS, "riposte")
def riposte(stage, take):
    return answer(stage, "riposte", "yes" if take else "no")


@word(STEPS, "light", "nomad")
def light(stage, who):
    return LightRapier(who=stage.ids[who])


def condition_of(kind):
    def read(stage, character):
        item = next(item for item in character.items.values() if item.gear.kind == kind)
        return "broken" if item.broken else "intact"

    return read


CHARACTER_READERS["nomad", "weapon"] = condition_of("weapon")
CHARACTER_READERS["nomad", "shield"] = condition_of("shield")
CHARACTER_READERS["nomad", "stamina"] = lambda stage, character: character.stamina
CHARACTER_READERS["nomad", "parry_dice"] = lambda stage, character: character.parry_dice
