"""What the attacks that are rolled at a place share. With no map, their author says who is there."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import ClassVar

from campaigns.engine.dice import Roll, RollRequest
from campaigns.engine.errors import Refused
from campaigns.engine.events import EventType
from campaigns.engine.expressions import Expression, parse_expression
from campaigns.engine.ids import CharacterId
from campaigns.engine.play import Play
from campaigns.engine.registry import Registry
from campaigns.engine.state import State
from campaigns.games.savage.rules.areas import RULE
from campaigns.games.savage.rules.blasts import Blast
from campaigns.games.savage.rules.sheet import Savage
from campaigns.games.savage.rules.strikes import with_weight
from campaigns.games.savage.rules.terms import AREA
from campaigns.games.savage.rules.traits import is_critical, successes
from combat.rules.turns import TurnCommand
from combat.savage.rules.attack_rules import Moment, attack_rules
from combat.savage.rules.attempts import Attempt, weapon_tags
from combat.savage.rules.figures import figures_of
from combat.savage.rules.hold import act
from combat.savage.rules.manoeuvres.base import Crowd, crowd_in
from combat.savage.rules.order import savage_in
from combat.savage.rules.situation import Situation
from combat.savage.rules.styles import PLAIN, Style
from combat.savage.rules.weapons import Armed

ON_TARGET = EventType(
    "savage.area_hit", "attack", "{actor} catches {others} with {weapon}{raised}.", "{how}", rule=RULE
)
WIDE = EventType("savage.area_missed", "attack", "{actor} misses with {weapon}.", "{how}", rule=RULE)

BEFORE_AREA_ATTACK: Registry[Callable[[Play, Savage], None]] = Registry("step before an area attack")


def typed_damage(text: str) -> Expression:
    try:
        return parse_expression(text)
    except Refused as refusal:
        raise Refused(refusal.message, "damage") from None


def cover_armor(state: State, cover: str, obstacle: str) -> int:
    """What cover is worth against a blast: its obstacle's Armor or, with none named, its penalty."""
    figures = figures_of(state.game)
    if obstacle not in figures.obstacles:
        raise Refused(f"This edition has no “{obstacle}” as an obstacle.", "obstacle")
    return figures.obstacles[obstacle] or -figures.cover[cover]


def at_a_place(given: Situation) -> Situation:
    """Without whatever is about one target."""
    bare = replace(given, cover="", obstacle="", called_shot="", part_scale="", bystanders=[])
    return replace(bare, in_melee=False, gang_up=0, unarmed_defender=False, wild_attack=False)


class AreaAttempt(Attempt):
    """A roll at a place. Nothing about those who are there counts for it or against it."""

    def roll_tags(self) -> list[str]:
        own = weapon_tags(self.armed) if self.armed.weapon else []
        tags = [*own, *self.more_tags, AREA, *self.situation.tags]
        return with_weight(self.armed.attacker, tags, self.situation.ticks)

    def request(self) -> RollRequest:
        return self.roll_at_a_place(self.roll_tags())

    def blast(self, what: str, raised: bool) -> Blast:
        tags = self.roll_tags()
        sides, bonuses = self.damage_dice(tags, raised)
        weapon = self.armed.weapon
        return Blast(
            what=what,
            sides=sides,
            modifiers=bonuses + self.situation.to_damage(melee=False),
            piercing=max(weapon.gear.ap if weapon else 0, self.piercing(tags)),
            tags=tags,
        )


@dataclass(kw_only=True)
class AtAPlace(TurnCommand):
    """The situation's cover is that of those who are `covered`."""

    needs_a_fight: ClassVar[bool] = False

    who: CharacterId
    targets: Crowd
    covered: Crowd = field(default_factory=list)
    situation: Situation = field(default_factory=Situation)

    def attempt(self, state: State, moment: Moment | None = None) -> AreaAttempt:
        """It changes nothing. Once it has been counted against his turn, give it the `moment` before that."""
        raise NotImplementedError

    def attempt_with(
        self, state: State, armed: Armed, moment: Moment | None, style: Style = PLAIN, *, ranged: bool = True
    ) -> AreaAttempt:
        situation = replace(at_a_place(self.situation), range=self.situation.range if ranged else "short")
        moment = moment or attack_rules(armed.attacker).moment(state, armed.attacker)
        return AreaAttempt(armed, [], situation, style, moment=moment)

    def ready(self, play: Play) -> None:
        """Take in hand whatever he named."""

    def begin(self, play: Play) -> tuple[AreaAttempt, list[Savage]]:
        """Everything before the roll. Returns the attempt, and those who are there."""
        parties = self.who, *self.targets, *self.covered
        fight = self.fight(play) if self.needs_a_fight else self.clash(play, *parties)
        attacker, crowd = savage_in(play, fight, self.who, "who"), crowd_in(play, fight, self.targets)
        for id in self.covered:
            savage_in(play, fight, id, "covered")
        moment = attack_rules(attacker).moment(play, attacker)
        act(play, fight, attacker, 1 + self.situation.extra_actions)
        for step in BEFORE_AREA_ATTACK.of(play.game).values():
            step(play, attacker)
        self.ready(play)
        attempt, band = self.attempt(play, moment), self.situation.range
        if attempt.armed.weapon:  # His next attack starts at this range, and Extreme would need a new Aim.
            fight.fighters[attacker.id].band = "long" if band == "extreme" else band
        if not attempt.armed.melee:
            attempt.rules.pay(play, attempt)
        return attempt, crowd


def roll_to_land(play: Play, request: RollRequest) -> Roll:
    """An Extra's 1 needs checking only if it would land."""
    roll = play.roll(request)
    if successes(roll):
        is_critical(play, roll)
    return roll


@dataclass(kw_only=True)
class Blasting(AtAPlace):
    """One that deals damage to all who are there."""

    evadable: bool = True  # They see it coming.

    def roll(
        self, play: Play, attempt: AreaAttempt, crowd: list[Savage], what: str, how: str = ""
    ) -> tuple[Roll, Blast]:
        """Make the attack roll, and tell it. Returns it, and what is to come down."""
        cover = cover_armor(play, self.situation.cover, self.situation.obstacle)
        attacker, roll = attempt.armed.attacker, roll_to_land(play, attempt.request())
        if result := successes(roll):
            raised = ", with a raise" * (result > 1)
            play.log(ON_TARGET, attacker, others=crowd, rolls=[roll], weapon=what, raised=raised, how=how)
        else:
            play.log(WIDE, attacker, rolls=[roll], weapon=what, how=how)
        blast = attempt.blast(what, raised=result > 1)
        return roll, replace(blast, evadable=self.evadable, cover=cover, covered=list(self.covered))
