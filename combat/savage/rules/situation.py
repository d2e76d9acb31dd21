"""The circumstances of an attack, and what each does to the roll and the damage."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from msgspec import Meta

from campaigns.engine.bounds import Bonus, BonusLabel
from campaigns.engine.characters import Item
from campaigns.engine.dice import Modifier, Pool, modifiers
from campaigns.engine.expressions import parse_expression
from campaigns.engine.ids import Id
from campaigns.engine.state import State
from campaigns.games.savage.rules.sheet import Savage
from combat.rules.fights import Fight
from combat.savage.rules.fights import Light

Skill = Literal["", "Fighting", "Shooting", "Throwing"]

FIGHTING: Skill = "Fighting"
SHOOTING: Skill = "Shooting"
THROWING: Skill = "Throwing"
RANGES = {"short": 0, "medium": -2, "long": -4}
COVER = {"": 0, "light": -1, "medium": -2, "heavy": -4, "near total": -6}
LIGHT = {"": 0, "dim": -1, "dark": -2, "pitch dark": -4}
CALLED_SHOTS = {"": 0, "limb": -2, "head": -4}
MOST_GANG_UP = 4
RAISE_DIE = 6
MOST_EXTRA_ACTIONS = 9

ExtraActions = Annotated[int, Meta(ge=0, le=MOST_EXTRA_ACTIONS)]


@dataclass(kw_only=True)
class Situation:
    """Those that belong only to melee, or only to ranged attacks, count for nothing in the other."""

    range: Literal["short", "medium", "long"] = "short"
    cover: Literal["", "light", "medium", "heavy", "near total"] = ""
    light: Light = ""
    called_shot: Literal["", "limb", "head"] = ""
    gang_up: Annotated[int, Meta(ge=0, le=MOST_GANG_UP)] = 0
    extra_actions: ExtraActions = 0
    unarmed_defender: bool = False
    aim: bool = False
    drop: bool = False
    wild_attack: bool = False
    modifier: Bonus = 0
    modifier_label: BonusLabel = ""
    ticks: list[Id] = field(default_factory=list)

    def to_hit(self, melee: bool) -> list[Modifier]:
        if melee:
            own = [
                ("Gang up", self.gang_up),
                ("Unarmed defender", 2 * self.unarmed_defender),
                ("Wild Attack", 2 * self.wild_attack),
            ]
        else:
            own = [("Range", RANGES[self.range]), ("Aim", 2 * self.aim)]
        return modifiers(
            *own,
            ("Cover", COVER[self.cover]),
            ("Light", LIGHT[self.light]),
            ("The Drop", 4 * self.drop),
            ("Called shot", CALLED_SHOTS[self.called_shot]),
            ("Extra actions", -2 * self.extra_actions),
            (self.modifier_label or "Modifier", self.modifier),
        )

    def to_damage(self, melee: bool) -> list[Modifier]:
        return modifiers(
            ("The Drop", 4 * self.drop),
            ("Head shot", 4 * (self.called_shot == "head")),
            ("Wild Attack", 2 * (melee and self.wild_attack)),
        )


def _uses_strength(weapon: Item) -> bool:
    return bool(weapon.gear.damage) and parse_expression(weapon.gear.damage, strength=True).strength


def _thrown(weapon: Item) -> bool:
    gear = weapon.gear
    return (not gear.shots and "grenade" in gear.name.lower()) or gear.notes.startswith("Thrown")


def attack_skills(character: Savage) -> list[Skill]:
    """How he can attack with what is in hand, the likeliest first."""
    weapon = character.weapon
    if weapon is None or not weapon.gear.ranged:
        return [FIGHTING]
    if _uses_strength(weapon):
        return [FIGHTING, THROWING, SHOOTING]
    return [THROWING, SHOOTING, FIGHTING] if _thrown(weapon) else [SHOOTING, THROWING, FIGHTING]


def weapon_for(character: Savage, skill: str) -> Item | None:
    """Fighting with a gun in hand is fighting unarmed."""
    weapon = character.weapon
    if weapon and skill == FIGHTING and weapon.gear.ranged and not _uses_strength(weapon):
        return None
    return weapon


def rate_of_fire(character: Savage, skill: str = "") -> int:
    """The most dice that he can roll in one attack, by default with his likeliest skill."""
    shooting = (skill or attack_skills(character)[0]) == SHOOTING
    return character.weapon.gear.rate_of_fire if character.weapon and shooting else 1


def damage_dice(attacker: Savage, weapon: Item | None, raised: bool) -> tuple[Pool, list[Modifier]]:
    written = parse_expression((weapon.gear.damage or "0") if weapon else "Str", strength=True)
    sides, bonuses = written.sides, [(weapon.name if weapon else "", written.bonus)]
    if written.strength and (strength := attacker.die("Strength")):
        sides = (strength.sides, *[min(die, strength.sides) for die in sides])
        bonuses.append(("Strength", strength.bonus))
    return Pool((*sides, RAISE_DIE) if raised else sides, aces=True), modifiers(*bonuses)


def is_unarmed_defender(attacker: Savage, target: Savage) -> bool:
    return weapon_for(attacker, FIGHTING) is not None and not (weapon_for(target, FIGHTING) or target.shield)


def ganging_up(
    state: State, fight: Fight, attacker: Savage, target: int, plan: dict[int, int] | None = None
) -> int:
    """With no map, an ally counts if his latest or planned attack is in melee with the same target."""
    plan, side = plan or {}, fight.fighters[attacker.id].side
    allies = 0
    for ally in state.many(Savage, fight.members):
        fighter = fight.fighters[ally.id]
        if fighter.side == side and ally.id != attacker.id and ally.up and (attacker.npc or not ally.unseen):
            if ally.id in plan:
                allies += plan[ally.id] == target and attack_skills(ally)[0] == FIGHTING
            else:
                allies += fighter.target == target and not fighter.band
    return min(allies, MOST_GANG_UP)
