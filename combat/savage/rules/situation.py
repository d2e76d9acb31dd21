"""The circumstances of an attack, and what each does to the roll and the damage."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from msgspec import Meta

from campaigns.characters.rules.acting import CANNOT_ACT
from campaigns.engine.bounds import Bonus, BonusLabel
from campaigns.engine.dice import Modifier, modifiers
from campaigns.engine.errors import Refused
from campaigns.engine.ids import CharacterId, Id
from campaigns.engine.state import State
from campaigns.games.savage.rules.attack_terms import DROP, GLOOM, IMPROVISED, LIGHT_PENALTY, RANGE, UNSTABLE
from campaigns.games.savage.rules.fight_terms import MULTI_ACTION
from campaigns.games.savage.rules.sheet import Location, Savage
from combat.rules.fights import Fight
from combat.rules.roster import MOST_FIGHTERS
from combat.savage.rules.fights import Light
from combat.savage.rules.figures import AttackFigures, figures_of
from combat.savage.rules.weapons import Makeshift, usual_arm

PLACES: dict[str, Location | Literal["gap"]] = {
    "arm": "arms",
    "hand": "arms",
    "leg": "legs",
    "head": "head",
    "face": "head",
    "eye slit": "head",
    "gap": "gap",
}
VITAL = {"head": "Head shot", "face": "Head shot", "eye slit": "Head shot", "vitals": "Vitals"}
UNCOVERED = ("face", "eye slit")  # The Armor over that place does not count.
HELD_THINGS = ("sword", "pistol")  # A hit on one does its holder no harm.
# What not every edition has, and the words for each.
OPTIONS = {
    "braced": "bracing",
    "desperate": "Desperate Attack",
    "makeshift": "table of improvised weapons",
    "charge": "mounted charge",
    "scope": "Extreme range",
    "bipod": "Recoil",
    "engaged": "rule for a shot out of melee",
    "bystanders": "roll for Innocent Bystanders",
}
CALLED, SHELTER, SPEED = "Called shot", "Cover", "Speed"
CHARGE = 4
AIM = 2
HEAD_SHOT = 4
UNARMED_DEFENDER = 2
MOST_GANG_UP = 4
MOST_EXTRA_ACTIONS = 9

CalledShot = Literal[
    "", "arm", "leg", "head", "small", "tiny", "gap", "hand", "vitals", "face", "eye slit", "sword", "pistol"
]
ExtraActions = Annotated[int, Meta(ge=0, le=MOST_EXTRA_ACTIONS)]


@dataclass(kw_only=True)
class Situation:
    """Those that belong only to melee, or only to ranged attacks, count for nothing in the other."""

    range: Literal["short", "medium", "long", "extreme"] = "short"
    cover: Literal["", "light", "medium", "heavy", "near total"] = ""
    light: Light = ""
    called_shot: CalledShot = ""
    gang_up: Annotated[int, Meta(ge=0, le=MOST_GANG_UP)] = 0
    extra_actions: ExtraActions = 0
    unarmed_defender: bool = False
    aim: bool = False
    drop: bool = False
    wild_attack: bool = False
    nonlethal: Literal["", "blunt", "edged"] = ""
    improvised: bool = False
    in_melee: bool = False  # A shot at someone who is fighting him.
    braced: bool = False
    unstable: bool = False
    modifier: Bonus = 0
    modifier_label: BonusLabel = ""
    ticks: list[Id] = field(default_factory=list)
    part_scale: Literal["", "tiny", "very small", "small", "normal", "large", "huge", "gargantuan"] = ""
    obstacle: Literal["", "glass", "sheet metal", "oak door", "brick", "stone"] = ""  # What his cover is.
    speed: Literal["", "60 mph", "120 mph", "240 mph", "mach 1", "mach 2", "near light"] = ""
    desperate: Literal[0, 2, 4] = 0
    makeshift: Makeshift = ""  # Something snatched up, in place of what he holds.
    charge: bool = False
    scope: bool = False
    bipod: bool = False  # Or a tripod, or a vehicle's mount.
    engaged: bool = False  # A shot at someone other than the foe who is fighting him.
    # Those whom a miss may hit.
    bystanders: Annotated[list[CharacterId], Meta(max_length=MOST_FIGHTERS)] = field(default_factory=list)

    def check(self, figures: AttackFigures) -> None:
        """Refuse what only another edition has."""
        chosen = (
            ("range", self.range, figures.ranges),
            ("called_shot", self.called_shot, figures.called_shots),
            ("part_scale", self.part_scale, figures.parts),
            ("obstacle", self.obstacle, figures.obstacles),
            ("speed", self.speed, figures.speeds),
        )
        for name, value, choices in chosen:
            if value not in choices:
                raise Refused(f"This edition has no “{value}” as a {name.replace('_', ' ')}.", name)
        for name, words in OPTIONS.items():
            if getattr(self, name) and name not in figures.options:
                raise Refused(f"This edition has no {words}.", name)
        if self.obstacle and not self.cover:
            raise Refused("Say how much cover that obstacle gives.", "cover")

    @property
    def tags(self) -> list[str]:
        """Those that do not depend on whom it is aimed at."""
        return [DROP] * self.drop + [GLOOM] * (self.light in ("dim", "dark"))

    def to_hit(self, figures: AttackFigures, melee: bool) -> list[Modifier]:
        if melee:
            own = [
                ("Gang up", self.gang_up),
                ("Unarmed defender", UNARMED_DEFENDER * self.unarmed_defender),
                ("Wild Attack", 2 * self.wild_attack),
                ("Desperate Attack", self.desperate),
                ("Flat of the blade", -(self.nonlethal == "edged")),
            ]
        else:
            own = [
                (RANGE, figures.ranges[self.range]),
                ("Aim", figures.flat_aim * self.aim),
                (UNSTABLE, -2 * self.unstable),
            ]
        return modifiers(
            *own,
            (SHELTER, figures.cover[self.cover]),
            (LIGHT_PENALTY, figures.light[self.light]),
            ("The Drop", 4 * self.drop),
            (
                CALLED,
                figures.parts[self.part_scale] if self.part_scale else figures.called_shots[self.called_shot],
            ),
            (SPEED, figures.speeds[self.speed]),
            (IMPROVISED, figures.improvised * bool(self.improvised or self.makeshift)),
            (MULTI_ACTION, -2 * self.extra_actions),
            (self.modifier_label or "Modifier", self.modifier),
        )

    def to_damage(self, melee: bool) -> list[Modifier]:
        return modifiers(
            ("The Drop", 4 * self.drop),
            (VITAL.get(self.called_shot, ""), HEAD_SHOT * (self.called_shot in VITAL)),
            ("Wild Attack", 2 * (melee and self.wild_attack)),
            ("Desperate Attack", -self.desperate * melee),
            ("Charge", CHARGE * (melee and self.charge)),
        )


def ganging_up(
    state: State, fight: Fight, attacker: Savage, target: int, plan: dict[int, int] | None = None
) -> int:
    """With no map, an ally counts if his latest or planned attack is in melee with the same target.

    Where the defender's allies take from it, one counts if his latest was in melee with one of that gang.
    """
    plan, side = plan or {}, fight.fighters[attacker.id].side
    gang, others = [attacker.id], []
    for each in state.many(Savage, fight.members):
        fighter = fight.fighters[each.id]
        if each.id == attacker.id or not each.up or (each.unseen and not attacker.npc):
            continue
        if fighter.side != side:
            others.append(each)
        elif each.id in plan:
            if plan[each.id] == target and usual_arm(each).melee:
                gang.append(each.id)
        elif fighter.target == target and not fighter.band and not each.switch(CANNOT_ACT):
            gang.append(each.id)
    bonus = len(gang) - 1
    if bonus and figures_of(attacker).defenders_help and target in fight.fighters:
        for each in others:
            fighter = fight.fighters[each.id]
            beside = fighter.side == fight.fighters[target].side and each.id != target
            bonus -= beside and fighter.target in gang and not fighter.band and not each.switch(CANNOT_ACT)
    return max(0, min(bonus, MOST_GANG_UP))
