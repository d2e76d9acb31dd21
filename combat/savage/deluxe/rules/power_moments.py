"""What Deluxe's powers do in a fight, besides being cast."""

from campaigns.engine.dice import Pool, RollRequest
from campaigns.engine.events import EventType
from campaigns.engine.expressions import MOST_DICE
from campaigns.engine.play import Play
from campaigns.games.savage.rules.blows import Blow
from campaigns.games.savage.rules.editions import DELUXE
from campaigns.games.savage.rules.powers.points import change_points
from campaigns.games.savage.rules.powers.terms import DAMAGE_FIELD, RULES, SURGE
from campaigns.games.savage.rules.sheet import Savage
from campaigns.games.savage.rules.strikes import strike
from campaigns.games.savage.rules.terms import DAMAGE, POWER
from combat.savage.rules.deck import JOKER
from combat.savage.rules.fights import SavageFight
from combat.savage.rules.moments import AFTER_ATTACK, CARD_DEALT, Attacked

SURGED = EventType(
    "savage.power_surged",
    "effect",
    "The Joker gives {actor} back {points:Power Point}.",
    rule=f"{RULES}power-points",
    audience="owner",
    tone="good",
)
SEARED = EventType(
    "savage.damage_field", "attack", "Striking {actor} hurts {target}.", rule=f"{RULES}what-a-power-does"
)


def _surge(play: Play, fight: SavageFight, caster: Savage) -> None:
    """Of several pools, the emptiest gains them."""
    if caster.power_spent and fight.fighters[caster.id].card == JOKER and (surge := caster.switch(SURGE)):
        pool = Pool((6,) * max(1, min(surge.value, MOST_DICE)))
        roll = play.roll(RollRequest("Power Points", pool, caster.id))
        emptiest = max(sorted(caster.power_spent), key=caster.power_spent.__getitem__)
        play.log(SURGED, caster, rolls=[roll], points=change_points(play, caster, emptiest, roll.total))


def _damage_field(play: Play, attacked: Attacked) -> None:
    """The harm is the power's own, so nothing that adds to its bearer's damage counts."""
    bearer, attacker = attacked.target, attacked.attacker
    field = attacked.melee and any(attacked.results) and bearer.switch(DAMAGE_FIELD)
    if field and field.value > 1 and attacker.state != "dead":
        play.log(SEARED, bearer, attacker)
        theirs = attacker.modifiers(DAMAGE, tags=[POWER], whose="against")
        request = RollRequest("Damage", Pool((field.value,) * 2, aces=True), bearer.id, theirs)
        strike(play, attacker, request, Blow(damage=0, tags=[POWER]))


CARD_DEALT.add("power surge", _surge, DELUXE)
AFTER_ATTACK.add("damage field", _damage_field, DELUXE)
