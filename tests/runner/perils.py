"""Gravity, falls, fire and poison: words that mean the same in both games."""

from campaigns.characters.rules.ailments import ailments_of
from campaigns.characters.rules.sheets import EditCharacter
from hazards.perils.rules.falls import Fall
from hazards.perils.rules.fire import PutOutFire, SetOnFire, fire_on
from hazards.perils.rules.gravity import SetGravity
from hazards.perils.rules.poison import Poison, TreatPoison
from tests.runner.stage import CHARACTER_READERS, DRESSERS, SETTINGS, STEPS, word

SETTINGS["gravity"] = (None, "standard")


def dress(stage, id, keys):
    """Nomad's medics and creatures, and a Savage Worlds medic."""
    values = {key: keys.pop(key) for key in ("knowledge", "talents") if key in keys}
    if healing := keys.pop("healing", None):
        values["skills"] = {name: str(die) for name, die in stage[id].skills.items()} | {
            "Healing": f"d{healing}"
        }
    if values:
        stage.do(EditCharacter(who=id, values=values))


DRESSERS.append(dress)


def ids(stage, who):
    return [stage.ids[name] for name in ([who] if isinstance(who, str) else who)]


@word(STEPS, "gravity")
def gravity(stage, gravity=None):
    """The fight's own."""
    return SetGravity(encounter=stage.fight, gravity=gravity)


@word(STEPS, "fall")
def fall(stage, who, metres, gravity=None):
    return Fall(targets=ids(stage, who), metres=metres, gravity=gravity)


@word(STEPS, "ignite")
def ignite(stage, who):
    return SetOnFire(targets=ids(stage, who))


@word(STEPS, "put_out")
def put_out(stage, who, target=None):
    return PutOutFire(who=stage.ids[who], target=stage.ids[target or who])


@word(STEPS, "poison")
def poison(stage, who, kind, modifier=0):
    return Poison(targets=ids(stage, who), kind=kind, modifier=modifier)


@word(STEPS, "treat_poison")
def treat_poison(stage, who, target):
    doses = ailments_of(stage[stage.ids[target]])
    return TreatPoison(who=stage.ids[who], target=stage.ids[target], effect=doses[0].id if doses else 0)


@word(CHARACTER_READERS, "burning")
def burning(stage, character):
    return fire_on(character) is not None
