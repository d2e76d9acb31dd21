"""Fighting from the saddle, and falling out of it."""

from msgspec.structs import replace

from campaigns.characters.rules.conditions import impose
from campaigns.characters.rules.effects import attach, end_effects
from campaigns.engine.characters import Effect
from campaigns.engine.dice import Pool, RollRequest, modifiers
from campaigns.engine.events import EventType
from campaigns.engine.play import Play
from campaigns.games.savage.rules.blows import AFTER_HARM, Blow
from campaigns.games.savage.rules.conditions import PRONE
from campaigns.games.savage.rules.damage import take_damage
from campaigns.games.savage.rules.editions import SWADE
from campaigns.games.savage.rules.shaken import ON_SHAKEN
from campaigns.games.savage.rules.sheet import Savage
from campaigns.games.savage.rules.traits import UNSKILLED, successes, trait_roll
from campaigns.games.savage.swade.rules.attack_terms import MOUNTED
from campaigns.games.savage.swade.rules.states import ON_STUNNED, turns_on
from combat.savage.rules.fights import SavageFight
from combat.savage.rules.hold import RAN
from combat.savage.rules.moments import TURN_ENDS, Stage, Step

FALL = Pool((4, 4), aces=True)
GALLOPING = "gallop"  # The effect's source.

_RULE = "swade-attacks#mounted"
KEPT_SEAT = EventType("savage.kept_seat", "roll", "{actor} stays in the saddle.", rule=_RULE)
THROWN = EventType("savage.thrown", "harm", "{actor} falls from the saddle.", rule=_RULE, tone="bad")


def hold_to_riding(rider: Savage, request: RollRequest) -> None:
    """A Fighting roll takes his Riding die, if that is the lower."""
    fighting, riding = rider.die("Fighting"), rider.die("Riding")
    if fighting is None or (riding and (riding.sides, riding.bonus) >= (fighting.sides, fighting.bonus)):
        return
    pool = request.pool
    sides = (riding.sides if riding else 4,) * (len(pool.sides) - pool.wild)
    request.pool = replace(pool, sides=sides + pool.sides[len(sides) :])
    bonus = riding.bonus if riding else -2
    request.modifiers += modifiers(("Riding" if riding else f"{UNSKILLED} at Riding", bonus - fighting.bonus))


def _is_mounted(rider: Savage) -> bool:
    return bool(rider.effects) and any(turns_on(effect, MOUNTED) for effect in rider.effects.values())


def _gallop_on(play: Play, fight: SavageFight, rider: Savage) -> None:
    """His penalty for running ends with his turn, but the mount runs until his next."""
    if _is_mounted(rider) and rider.under(RAN):
        attach(play, rider, Effect(name="At a gallop", ends="turn", source=GALLOPING))


def _keep_seat(play: Play, rider: Savage, *_: object) -> None:
    if not _is_mounted(rider):
        return
    rolls = [play.roll(trait_roll(rider, "Riding"))] if rider.up else []
    if rolls and successes(rolls[0]):
        play.log(KEPT_SEAT, rider, rolls=rolls)
        return
    play.log(THROWN, rider, rolls=rolls)
    running = rider.under(RAN) or rider.under(GALLOPING)
    end_effects(play, rider, lambda effect: turns_on(effect, MOUNTED) or effect.source == GALLOPING)
    if rider.up:
        impose(play, rider, PRONE)
    if running and rider.state != "dead":
        roll = play.roll(RollRequest("Fall", FALL, rider.id))
        take_damage(play, rider, Blow(damage=roll.total), [roll])


TURN_ENDS.add("gallop", Step(Stage.STATES, _gallop_on), SWADE)
AFTER_HARM.add("saddle", _keep_seat, SWADE)
ON_SHAKEN.add("saddle", _keep_seat, SWADE)
ON_STUNNED.add("saddle", _keep_seat, SWADE)
