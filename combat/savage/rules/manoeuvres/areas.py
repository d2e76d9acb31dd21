"""Attacks on an area: a grenade, a flamer, a breath or a trap."""

from dataclasses import dataclass, field, replace
from typing import Annotated, Literal

from msgspec import Meta

from campaigns.characters.rules.inventory import fire, use_up
from campaigns.engine.bounds import DiceText
from campaigns.engine.dice import RollRequest, modifiers
from campaigns.engine.errors import NotAllowed, Refused
from campaigns.engine.events import EventType
from campaigns.engine.expressions import parse_expression
from campaigns.engine.gathering import naming
from campaigns.engine.ids import CharacterId, Id
from campaigns.engine.play import Author, Play
from campaigns.engine.records import Name
from campaigns.engine.state import State
from campaigns.games.savage.rules.areas import RULE, deviate
from campaigns.games.savage.rules.attack_terms import PIERCING
from campaigns.games.savage.rules.blasts import Blast, explode, go_astray
from campaigns.games.savage.rules.sheet import Savage
from campaigns.games.savage.rules.strikes import with_weight
from campaigns.games.savage.rules.terms import ACTION, AREA, ATTACK, HEAVY
from campaigns.games.savage.rules.traits import successes, trait_roll
from combat.rules.drawing import WeaponCommand
from combat.rules.turns import TurnCommand
from combat.savage.rules.attempts import Attempt, weapon_tags
from combat.savage.rules.hold import act
from combat.savage.rules.manoeuvres.base import Crowd, crowd_in
from combat.savage.rules.order import savage_in
from combat.savage.rules.situation import COVER, Situation
from combat.savage.rules.weapons import SHOOTING, THROWING, Armed

ON_TARGET = EventType(
    "savage.area_hit", "attack", "{actor} catches {others} with {weapon}{raised}.", "{how}", rule=RULE
)
WIDE = EventType("savage.area_missed", "attack", "{actor} misses with {weapon}.", "{how}", rule=RULE)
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


class AreaAttempt(Attempt):
    """A roll at a place. Nothing about those who are there counts for it or against it."""

    def roll_tags(self) -> list[str]:
        tags = [*weapon_tags(self.armed), AREA, *self.situation.tags]
        return with_weight(self.armed.attacker, tags, self.situation.ticks)

    def request(self) -> RollRequest:
        (attacker, skill, *_), tags, ticks = self.armed, self.roll_tags(), self.situation.ticks
        return trait_roll(
            attacker, skill, also=(ATTACK, ACTION), tags=tags, extra=self._own(tags), ticks=ticks
        )

    def blast(self, raised: bool) -> Blast:
        armed, tags = self.armed, self.roll_tags()
        sides, bonuses = self._damage_dice(tags, raised)
        piercing = [each.value for each in self._rules(PIERCING, tags)]
        return Blast(
            what=armed.name,
            sides=sides,
            modifiers=bonuses + self.situation.to_damage(melee=False),
            piercing=max([armed.weapon.gear.ap if armed.weapon else 0, *piercing]),
            tags=tags,
        )


def at_a_place(given: Situation) -> Situation:
    """Without whatever is about one target."""
    return replace(
        given, cover="", called_shot="", in_melee=False, gang_up=0, unarmed_defender=False, wild_attack=False
    )


@dataclass(kw_only=True)
class AreaAttack(WeaponCommand):
    """With a weapon that has a template. The situation's cover is that of those who are `covered`."""

    code = "savage.area_attack"
    label = "Area attack"

    targets: Crowd
    covered: Crowd = field(default_factory=list)
    evadable: bool = True  # They see it coming.
    situation: Situation = field(default_factory=Situation)

    def attempt(self, state: State) -> AreaAttempt:
        attacker = state.get(Savage, self.who)
        if (armed := blast_weapon(attacker, self.weapon)) is None:
            raise Refused(f"{attacker.name} has no area weapon in hand.")
        situation = at_a_place(self.situation)
        if armed.weapon and armed.weapon.gear.blast == "cone":
            situation.range = "short"
        return AreaAttempt(armed, [], situation)

    def blast(self, attempt: AreaAttempt, raised: bool) -> Blast:
        cover = -COVER[self.situation.cover]
        return replace(attempt.blast(raised), evadable=self.evadable, cover=cover, covered=list(self.covered))

    def run(self, play: Play) -> None:
        fight = self.clash(play, self.who, *self.targets, *self.covered)
        attacker, crowd = savage_in(play, fight, self.who, "who"), crowd_in(play, fight, self.targets)
        for id in self.covered:
            savage_in(play, fight, id, "covered")
        act(play, fight, attacker, 1 + self.situation.extra_actions)
        self.draw(play)
        attempt, band, ticks = self.attempt(play), self.situation.range, self.situation.ticks
        weapon = attempt.armed.weapon
        assert weapon
        fight.fighters[attacker.id].band, cone = band, weapon.gear.blast == "cone"
        roll = play.roll(attempt.request())
        result, how = successes(roll), "" if cone else f"{band.title()} range."
        blast = self.blast(attempt, raised=result > 1)
        if result:
            raised = ", with a raise" * (result > 1)
            play.log(
                ON_TARGET, attacker, others=crowd, rolls=[roll], weapon=weapon.name, raised=raised, how=how
            )
        else:
            play.log(WIDE, attacker, rolls=[roll], weapon=weapon.name, how=how)
        if attempt.armed.used_up:
            use_up(play, attacker, weapon)
        else:
            fire(play, attacker, weapon)
        if result:
            explode(play, attacker, blast, crowd, ticks, roll.total if cone else None)
        elif not cone:
            deviate(play, attacker, weapon.name, band, thrown=attempt.armed.skill == THROWING)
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

    def permit(self, state: State, player: Author) -> None:
        if self.who is None:
            raise NotAllowed("Only the referee can set off a trap.")
        super().permit(state, player)
        if not state.get(Savage, self.who).special_abilities:
            raise NotAllowed("With no Special Ability to do it, only the referee can deal such damage.")

    def blast(self) -> Blast:
        try:
            written = parse_expression(self.damage)
        except Refused as refusal:
            raise Refused(refusal.message, "damage") from None
        return Blast(
            what=self.what,
            sides=list(written.sides),
            modifiers=modifiers((self.what, written.bonus)),
            piercing=self.piercing,
            tags=[naming(self.what), *[HEAVY] * self.heavy],
            evadable=self.evadable,
            cover=-COVER[self.cover],
            covered=list(self.covered),
        )

    def run(self, play: Play) -> None:
        if not self.what.strip():
            raise Refused("Say what it is.", "what")
        fight = self.clash(play, *filter(None, [self.who]), *self.targets, *self.covered)
        crowd, blast, attacker = crowd_in(play, fight, self.targets), self.blast(), None
        for id in self.covered:
            savage_in(play, fight, id, "covered")
        if self.who is not None:
            attacker = savage_in(play, fight, self.who, "who")
            act(play, fight, attacker)
            blast.tags = with_weight(attacker, blast.tags, self.ticks)
        play.log(UNLEASHED if attacker else SET_OFF, attacker, others=crowd, what=self.what)
        explode(play, attacker, blast, crowd, self.ticks)
