"""The ways of using a weapon: Frenzy, a Sweep, automatic fire, a double tap and the like."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from campaigns.engine.errors import Refused
from campaigns.games.savage.rules import attack_terms as terms
from combat.savage.rules.attack_rules import attack_rules
from combat.savage.rules.weapons import SHOOTING, Armed

StyleName = Literal[
    "",
    "sweep",
    "rapid",
    "touch",
    "double_tap",
    "three_rounds",
    "rapid_shots",
    "slug",
    "both_barrels",
    "two_bursts",
]
MOST_TARGETS = 12


@dataclass(frozen=True)
class Style:
    label: str = ""
    fits: Callable[[Armed], object] = bool
    to_hit: int = 0
    to_damage: int = 0
    parry: int = 0  # Until his next turn.
    most: int = 1  # Targets, each with a die of its own. One can be named again.
    fewest: int = 1
    one_roll: bool = False  # It is compared with every target.
    shots: int = 1  # For each die.
    harmless: bool = False
    damage: str = ""  # In place of the weapon's.
    automatic: bool = False  # The edition's table says how many rounds its dice use.
    limited: bool = False  # It is his one limited action of the turn.
    whom: Callable[[Armed], str] | None = None  # A word on a form, about those whom he has to name.
    heading: str = ""  # Its name on a form, if the label of its modifier will not do.

    @property
    def name(self) -> str:
        return self.heading or self.label


def in_melee(armed: Armed) -> bool:
    return armed.melee


def gun(shots: int) -> Callable[[Armed], bool]:
    """One that holds so many shots, or whose shots nobody counts."""

    def fits(armed: Armed) -> bool:
        gear = armed.weapon and armed.weapon.gear
        if not gear or armed.skill != SHOOTING or armed.damage.strength or gear.natural or gear.bow:
            return False
        return not 0 < gear.shots < shots

    return fits


def _shotgun(armed: Armed) -> bool:
    return armed.skill == SHOOTING and armed.damage.spread


def double_barrelled(armed: Armed) -> bool:
    return _shotgun(armed) and gun(2)(armed)


def _sweeps(armed: Armed) -> object:
    return armed.melee and armed.attacker.switch(terms.SWEEP)


def rate_of_fire(armed: Armed) -> int:
    return armed.weapon.gear.rate_of_fire if armed.weapon and armed.skill == SHOOTING else 1


PLAIN = Style()
SWEEP = Style(terms.SWEEP_PENALTY, _sweeps, to_hit=-2, most=MOST_TARGETS, one_roll=True)
TOUCH = Style("Touch", in_melee, to_hit=2, harmless=True)
SLUG = Style("Slug", _shotgun, damage="2d10")


def styles_for(armed: Armed) -> dict[StyleName, Style]:
    return {name: style for name, style in attack_rules(armed.attacker).styles.items() if style.fits(armed)}


def several_dice(armed: Armed) -> Style:
    """What he does by aiming further dice, with no other style named."""
    return attack_rules(armed.attacker).several_dice(armed)


def style_of(armed: Armed, name: StyleName, dice: int) -> Style:
    styles = attack_rules(armed.attacker).styles
    if name and name not in styles:
        raise Refused("This edition has no such style of attack.", "style")
    style = styles[name] if name else several_dice(armed) if dice > 1 else PLAIN
    if name and not style.fits(armed):
        raise Refused(f"{style.label} is not open to {armed.attacker.name} with {armed.name}.", "style")
    if dice > style.most:
        if name or armed.melee:
            limit = f"{style.name or 'a plain attack'} has {style.most} at most"
        else:
            limit = f"the Rate of Fire is {style.most}"
        raise Refused(f"That is {dice} {'targets' if style.one_roll else 'dice'}, and {limit}.", "burst")
    return style
