"""Deluxe's suppressive fire, which each who is under it meets with Spirit."""

from dataclasses import dataclass

from msgspec.structs import replace

from campaigns.engine.characters import Item
from campaigns.engine.dice import Roll, RollRequest, modifiers
from campaigns.engine.errors import Refused
from campaigns.engine.play import Play
from campaigns.engine.state import State
from campaigns.games.savage.rules.attack_terms import AUTOMATIC_FIRE
from campaigns.games.savage.rules.conditions import IN_COVER
from campaigns.games.savage.rules.shaken import rattle
from campaigns.games.savage.rules.sheet import Savage
from campaigns.games.savage.rules.strikes import strike
from campaigns.games.savage.rules.terms import RANGED
from campaigns.games.savage.rules.traits import shows_a_one, successes, trait_roll
from combat.savage.rules.attack_rules import Moment
from combat.savage.rules.attempts import Attempt
from combat.savage.rules.figures import figures_of
from combat.savage.rules.manoeuvres.places import AreaAttempt
from combat.savage.rules.manoeuvres.suppression import NERVE, Suppressing
from combat.savage.rules.styles import Style
from combat.savage.rules.weapons import SHOOTING, Armed, arm

BURSTS = 5  # It uses this many times the Rate of Fire in shots.
SPRAY = Style(AUTOMATIC_FIRE, to_hit=-2)


def automatic_weapon(attacker: Savage) -> Armed | None:
    armed = arm(attacker)
    return armed if armed.weapon and armed.skill == SHOOTING and armed.weapon.gear.rate_of_fire > 1 else None


@dataclass(kw_only=True)
class Suppress(Suppressing):
    code = "savage.suppress"

    def attempt(self, state: State, moment: Moment | None = None) -> AreaAttempt:
        attacker = state.get(Savage, self.who)
        if (armed := automatic_weapon(attacker)) is None:
            raise Refused(f"{attacker.name} has no automatic weapon in hand.")
        return self.attempt_with(state, armed, moment, SPRAY)

    def rounds(self, weapon: Item) -> int:
        return BURSTS * weapon.gear.rate_of_fire

    def nerve_roll(self, victim: Savage) -> RollRequest:
        cover = -figures_of(victim).cover[self.situation.cover] if victim.id in self.covered else 0
        lying = victim.switch(IN_COVER, [RANGED])
        extra = [lying.modifier()] if lying and lying.value > cover else modifiers(("Cover", cover))
        request = trait_roll(victim, "Spirit", "Under fire", extra=extra, ticks=self.situation.ticks)
        request.pool = replace(request.pool, apart=request.pool.wild)  # What the Spirit die shows matters.
        return request

    def pin_down(self, play: Play, attempt: AreaAttempt, roll: Roll, crowd: list[Savage]) -> None:
        for victim, nerve in zip(
            crowd, play.roll_all([self.nerve_roll(each) for each in crowd]), strict=True
        ):
            _under_fire(play, Attempt(attempt.armed, [victim], attempt.situation), victim, nerve)


def _under_fire(play: Play, shot: Attempt, victim: Savage, nerve: Roll) -> None:
    """A hit is settled first, so that this same Shaken cannot turn it into a wound."""
    hit, steady = shows_a_one(nerve), successes(nerve)
    play.log(NERVE, victim, rolls=[nerve], how="is hit" if hit else "keeps steady" if steady else "flinches")
    if hit:
        strike(
            play, victim, shot.damage_request(victim, raised=False), shot.blow(victim), shot.situation.ticks
        )
    if not steady and not victim.shaken:
        rattle(play, victim)
