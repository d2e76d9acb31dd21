"""Exposure, suits and air: words that mean the same in every game."""

from campaigns.characters.rules.fatigue import levels_of
from campaigns.characters.rules.inventory import AddItem, MoveItem
from campaigns.engine.gear import Gear
from hazards.environment.rules.exposure import Expose, Relieve
from hazards.environment.rules.protection import air_left, suits
from hazards.environment.rules.refills import RefillAir, ShareAir
from hazards.environment.rules.state import surroundings_of
from hazards.environment.rules.suits import PatchSuit, SetHoled, patches
from tests.runner.stage import CHARACTER_READERS, DRESSERS, STEPS, word

SUIT = "sealed suit"


def dress(stage, id, keys):
    """`air` and `spare_air` are hours."""
    if keys.pop("sealed", False):
        suit = Gear(name=SUIT, sealed=True, air=keys.pop("air", 0))
        stage.do(AddItem(who=id, gear=suit, listed=False, place="worn"))
    if count := keys.pop("patches", 0):
        stage.do(AddItem(who=id, gear=Gear(name="patch", special="suit_patch"), listed=False, quantity=count))
    if hours := keys.pop("spare_air", 0):
        stage.do(AddItem(who=id, gear=Gear(name="tank", special="spare_air", air=hours), listed=False))


DRESSERS.append(dress)


def ids(stage, who):
    return [stage.ids[name] for name in ([who] if isinstance(who, str) else who)]


@word(STEPS, "expose")
def expose(stage, who, hazard, severity=0):
    return Expose(targets=ids(stage, who), hazard=hazard, severity=severity)


@word(STEPS, "relieve")
def relieve(stage, who, hazard):
    return Relieve(targets=ids(stage, who), hazard=hazard)


@word(STEPS, "hole")
def hole(stage, who):
    return SetHoled(who=stage.ids[who], holed=True)


@word(STEPS, "patch")
def patch(stage, who, target=None):
    return PatchSuit(who=stage.ids[who], target=stage.ids[target or who])


@word(STEPS, "refill")
def refill(stage, who, source=None):
    return RefillAir(targets=ids(stage, who), who=stage.ids.get(source))


@word(STEPS, "share")
def share(stage, who, target):
    return ShareAir(who=stage.ids[who], targets=ids(stage, target))


@word(STEPS, "suit")
def put_on_or_take_off(stage, who, worn):
    suit = next(item for item in stage[stage.ids[who]].items.values() if item.name == SUIT)
    return MoveItem(who=stage.ids[who], item=suit.id, place="worn" if worn else "carried")


CHARACTER_READERS[None, "air"] = lambda stage, character: air_left(character)
CHARACTER_READERS[None, "spent"] = lambda stage, character: character.spent
CHARACTER_READERS[None, "holed"] = lambda stage, character: any(suit.holed for suit in suits(character))
CHARACTER_READERS[None, "patches"] = lambda stage, character: sum(i.quantity for i in patches(character))
CHARACTER_READERS[None, "causes"] = lambda stage, character: [level.cause for level in levels_of(character)]
CHARACTER_READERS[None, "exposed"] = lambda stage, character: [
    stay.row.name for stay in surroundings_of(stage.state, character).stays
]
