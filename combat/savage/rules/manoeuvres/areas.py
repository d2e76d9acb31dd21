"""Attacks on an area: a grenade, a flamer, a breath or a trap."""

import re
from dataclasses import dataclass, field
from typing import Annotated, Literal

from msgspec import Meta

from campaigns.characters.rules.inventory import fire, use_up
from campaigns.engine.bounds import DiceText, Word
from campaigns.engine.characters import Item
from campaigns.engine.dice import modifiers
from campaigns.engine.errors import NotAllowed, Refused
from campaigns.engine.events import EventType
from campaigns.engine.gathering import naming
from campaigns.engine.ids import CharacterId, Id
from campaigns.engine.play import Author, Play
from campaigns.engine.records import Name
from campaigns.engine.state import State
from campaigns.games.savage.rules.areas import RULE, deviate
from campaigns.games.savage.rules.blasts import Blast, explode, go_astray
from campaigns.games.savage.rules.sheet import Savage
from campaigns.games.savage.rules.strikes import with_weight
from campaigns.games.savage.rules.terms import HEAVY
from campaigns.games.savage.rules.traits import successes
from combat.rules.drawing import WeaponCommand
from combat.rules.turns import TurnCommand
from combat.savage.rules.attack_rules import Moment
from combat.savage.rules.hold import act
from combat.savage.rules.manoeuvres.base import Crowd, crowd_in
from combat.savage.rules.manoeuvres.places import AreaAttempt, Blasting, cover_armor, typed_damage
from combat.savage.rules.order import savage_in
from combat.savage.rules.weapons import SHOOTING, THROWING, Armed

EXTREME = 4  # Times the long range.

UNLEASHED = EventType("savage.area_unleashed", "attack", "{actor} catches {others} with {what}.", rule=RULE)
SET_OFF = EventType("savage.area_set_off", "attack", "{what} catches {others}.", rule=RULE)


def blast_weapon(attacker: Savage, named: int | None = None) -> Armed | None:
    """The area weapon that he holds: the one that is named, or else the main hand's if he can."""
    for off_hand, weapon in enumerate((attacker.weapon, attacker.second_weapon)):
        if weapon and weapon.gear.blast and named in (None, weapon.id):
            gear = weapon.gear
            skill = gear.skill or (gear.attack_skill if gear.ranged else SHOOTING)
            return Armed(attacker, skill, weapon, bool(off_hand))
    return None


def band_ends_at(weapon: Item, band: str) -> int | None:
    """In inches, if its row gives the three ranges."""
    found = re.fullmatch(r"([0-9]{1,6})/([0-9]{1,6})/([0-9]{1,6})", weapon.gear.range.replace(" ", ""))
    if found is None:
        return None
    short, medium, long = map(int, found.groups())
    return {"short": short, "medium": medium, "long": long, "extreme": EXTREME * long}[band]


@dataclass(kw_only=True)
class AreaAttack(WeaponCommand, Blasting):
    """With a weapon that has a template."""

    code = "savage.area_attack"
    label = "Area attack"

    def attempt(self, state: State, moment: Moment | None = None) -> AreaAttempt:
        attacker = state.get(Savage, self.who)
        if (armed := blast_weapon(attacker, self.weapon)) is None:
            raise Refused(f"{attacker.name} has no area weapon in hand.")
        cone = armed.weapon and armed.weapon.gear.blast == "cone"
        return self.attempt_with(state, armed, moment, ranged=not cone)

    def ready(self, play: Play) -> None:
        self.draw(play)

    def run(self, play: Play) -> None:
        attempt, crowd = self.begin(play)
        attacker, skill, weapon, _ = attempt.armed
        assert weapon
        band, ticks, cone = self.situation.range, self.situation.ticks, weapon.gear.blast == "cone"
        roll, blast = self.roll(play, attempt, crowd, weapon.name, "" if cone else f"{band.title()} range.")
        if attempt.armed.used_up:
            use_up(play, attacker, weapon)
        else:
            fire(play, attacker, weapon)
        if successes(roll):
            explode(play, attacker, blast, crowd, ticks, roll.total if cone else None)
        elif not cone:
            distance = band_ends_at(weapon, band)
            deviate(play, attacker, weapon.name, band, thrown=skill == THROWING, distance=distance)
            go_astray(play, attacker, blast, crowd, ticks)


@dataclass(kw_only=True)
class AreaDamage(TurnCommand):
    """With no attack roll. A breath is someone's action, and a trap is nobody's."""

    code = "savage.area_damage"
    label = "Area damage"

    who: CharacterId | None = None
    targets: Crowd
    what: Name
    damage: DiceText
    piercing: Annotated[int, Meta(ge=0, le=999)] = 0
    heavy: bool = False
    evadable: bool = True
    cover: Literal["", "light", "medium", "heavy", "near total"] = ""
    covered: Crowd = field(default_factory=list)
    ticks: list[Id] = field(default_factory=list)
    obstacle: Word = ""  # What the cover is, in an edition where that gives its Armor.

    def permit(self, state: State, player: Author) -> None:
        if self.who is None:
            raise NotAllowed("Only the referee can set off a trap.")
        super().permit(state, player)
        if not state.get(Savage, self.who).special_abilities:
            raise NotAllowed("With no Special Ability to do it, only the referee can deal such damage.")

    def blast(self, state: State) -> Blast:
        written = typed_damage(self.damage)
        return Blast(
            what=self.what,
            sides=list(written.sides),
            modifiers=modifiers((self.what, written.bonus)),
            piercing=self.piercing,
            tags=[naming(self.what), *[HEAVY] * self.heavy],
            evadable=self.evadable,
            cover=cover_armor(state, self.cover, self.obstacle),
            covered=list(self.covered),
        )

    def run(self, play: Play) -> None:
        if not self.what.strip():
            raise Refused("Say what it is.", "what")
        fight = self.clash(play, *filter(None, [self.who]), *self.targets, *self.covered)
        crowd, blast, attacker = crowd_in(play, fight, self.targets), self.blast(play), None
        for id in self.covered:
            savage_in(play, fight, id, "covered")
        if self.who is not None:
            attacker = savage_in(play, fight, self.who, "who")
            act(play, fight, attacker)
            blast.tags = with_weight(attacker, blast.tags, self.ticks)
        play.log(UNLEASHED if attacker else SET_OFF, attacker, others=crowd, what=self.what)
        explode(play, attacker, blast, crowd, self.ticks)
