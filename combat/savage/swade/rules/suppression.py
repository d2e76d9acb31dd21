"""The Adventure Edition's suppressive fire: one roll, which each target's cover then lowers."""

from dataclasses import dataclass, field, replace
from typing import Annotated

from msgspec import Meta

from campaigns.characters.rules.conditions import impose
from campaigns.engine.characters import Item
from campaigns.engine.dice import Roll
from campaigns.engine.errors import Refused
from campaigns.engine.events import EventType
from campaigns.engine.play import Play
from campaigns.engine.state import State
from campaigns.games.savage.rules.attack_terms import RECOIL
from campaigns.games.savage.rules.sheet import Savage
from campaigns.games.savage.rules.strikes import strike
from campaigns.games.savage.rules.terms import RANGED
from campaigns.games.savage.rules.traits import successes
from campaigns.games.savage.swade.rules.states import DISTRACTED
from combat.savage.rules.attack_rules import Moment
from combat.savage.rules.attempts import Attempt, shelter
from combat.savage.rules.figures import figures_of
from combat.savage.rules.manoeuvres.base import Crowd
from combat.savage.rules.manoeuvres.places import AreaAttempt
from combat.savage.rules.manoeuvres.suppression import SPRAYED, Suppressing
from combat.savage.rules.styles import Style, gun
from combat.savage.rules.weapons import Armed, arm
from combat.savage.swade.rules.figures import rounds_at

BURSTS = 3  # It uses this many times the rounds of its Rate of Fire.
SPRAY = Style(RECOIL, to_hit=-2)

UNDER_FIRE = EventType("savage.sprayed_at", "attack", "{actor} {how}.", "{sum}", rule=SPRAYED.rule)


def repeater(attacker: Savage) -> Armed | None:
    """The gun in his hand, if it fires at least as fast as a revolver."""
    armed = arm(attacker)
    return armed if armed.weapon and gun(BURSTS)(armed) and not armed.weapon.gear.blast else None


def rounds_for(rate: int) -> int:
    return BURSTS * rounds_at(rate)


@dataclass(kw_only=True)
class Suppress(Suppressing):
    code = "savage.spray"

    rate: Annotated[int, Meta(ge=1, le=10)] | None = None  # Of fire, if it is not the weapon's whole.
    preferred: Crowd = field(default_factory=list)  # Those to hit first, if not all can be.

    def attempt(self, state: State, moment: Moment | None = None) -> AreaAttempt:
        attacker = state.get(Savage, self.who)
        if (armed := repeater(attacker)) is None:
            raise Refused(f"{attacker.name} has no gun in hand that fires as fast as a revolver.")
        return self.attempt_with(state, armed, moment, SPRAY)

    def rate_with(self, weapon: Item) -> int:
        if (rate := self.rate or weapon.gear.rate_of_fire) > weapon.gear.rate_of_fire:
            raise Refused(f"The Rate of Fire of {weapon.name} is {weapon.gear.rate_of_fire}.", "rate")
        return rate

    def rounds(self, weapon: Item) -> int:
        return rounds_for(self.rate_with(weapon))

    def cover_of(self, attempt: AreaAttempt, victim: Savage) -> int:
        """What it takes from the roll. Lying prone or dodging counts, if that is better."""
        cover = self.situation.cover if victim.id in self.covered else ""
        lying = shelter(victim, cover, [RANGED, *attempt.rules.tags(attempt, victim)], self.situation.ticks)
        return figures_of(victim).cover[cover] + sum([each.value for each in lying])

    def pin_down(self, play: Play, attempt: AreaAttempt, roll: Roll, crowd: list[Savage]) -> None:
        weapon = attempt.armed.weapon
        assert weapon
        covers = {each.id: self.cover_of(attempt, each) for each in crowd}
        exposed = [each for each in crowd if successes(roll, covers[each.id]) > 1]
        hit = sorted(exposed, key=lambda each: each.id not in self.preferred)[: self.rate_with(weapon)]
        for victim in crowd:
            cover = covers[victim.id]
            pinned = successes(roll, cover)
            how = "is hit" if victim in hit else "ducks" if pinned else "is safe behind cover"
            total = f"{roll.total + cover} after cover." if cover else ""
            play.log(UNDER_FIRE, victim, how=how, sum=total)
            if pinned:
                impose(play, victim, DISTRACTED)
        for victim in hit:
            shot = Attempt(
                attempt.armed, [victim], replace(attempt.situation, aim=True)
            )  # Its Aim was at the place.
            strike(
                play,
                victim,
                shot.damage_request(victim, raised=False),
                shot.blow(victim),
                shot.situation.ticks,
            )
