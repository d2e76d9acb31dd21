"""Powers at work in the Adventure Edition: their upkeep, what ends them, and shaking one off."""

from dataclasses import replace

from campaigns.characters.rules.effects import AFTER_GAIN, end_effects
from campaigns.engine.characters import Character, Effect
from campaigns.engine.dice import RollRequest, modifiers
from campaigns.engine.effects import WAYS_OUT
from campaigns.engine.events import EventType
from campaigns.engine.gametime import HOUR, ROUND
from campaigns.engine.play import Play
from campaigns.engine.state import State
from campaigns.games.savage.rules.blows import AFTER_HARM, Blow
from campaigns.games.savage.rules.editions import SWADE
from campaigns.games.savage.rules.powers.casters import known_powers
from campaigns.games.savage.rules.powers.procedure import POWER_RULES, PowerRules, Recharge
from campaigns.games.savage.rules.powers.terms import CONCENTRATION, RECHARGE
from campaigns.games.savage.rules.powers.upkeep import at_work, borne, disrupt, end_casting, renew, source_of
from campaigns.games.savage.rules.shaken import rattle
from campaigns.games.savage.rules.sheet import Casting, Savage
from campaigns.games.savage.rules.terms import POWER
from campaigns.games.savage.rules.traits import successes, trait_roll
from campaigns.games.savage.swade.rules.powers.terms import (
    LINKED,
    NO_POINTS,
    RESISTING_POWERS,
    RULES,
    SHAKES_OFF,
    SLEEPS,
)
from campaigns.games.savage.swade.rules.states import ON_STUNNED, turns_on

POINTS_AN_HOUR = 5
_STAGE = {"add": 2, "step": 1}  # How much of a rule one success shakes off.

SHOOK = EventType("savage.shook_off", "roll", "{actor} {how} a power.", rule=f"{RULES}shaking-off")
SHARED_PAIN = EventType(
    "savage.shared_pain", "roll", "{actor} {how} a linked mind's wound.", rule=f"{RULES}what-a-power-does"
)


class SwadePowers(PowerRules):
    needs_rest = True

    def recharge(self, state: State, caster: Savage) -> Recharge | None:
        if state.in_fight(caster):
            return None
        kept_until = [casting.until for casting in caster.castings if casting.maintained]
        rapid = caster.switch(RECHARGE)
        points = max(1, rapid.value) if rapid else POINTS_AN_HOUR
        return Recharge(max([caster.recharging_since or 0, *kept_until]) + HOUR, points)

    def upkeep(self, state: State, caster: Savage, casting: Casting) -> int:
        """It costs less once it has ended for some of its targets."""
        if state.setting(NO_POINTS):
            return 0
        row = known_powers(caster).get(casting.power)
        if row is None or row.power is None or row.power.each == "section":
            return casting.upkeep
        bearers = {bearer.id for bearer, _ in borne(state, caster, casting)}
        targets = len(bearers - {caster.id} if row.power.on_caster else bearers)
        return min(casting.upkeep, max(1, row.power.upkeep * targets))

    def concentration(self, caster: Savage, casting: Casting, damage: int) -> RollRequest:
        return trait_roll(caster, "Smarts", "Concentration", also=[CONCENTRATION])


def run_out(play: Play, caster: Savage) -> None:
    """As his turn ends, each power in its last round is renewed or ends."""
    for casting in at_work(play, caster) if caster.castings else ():
        if casting.kept and casting.until - play.now <= ROUND:
            renew(play, caster, casting)
        if casting.until - play.now <= ROUND:
            end_casting(play, caster, casting)


def shake_off(play: Play, victim: Savage) -> None:
    """His free rolls as his turn ends."""
    wanted = [
        (effect, trait, rule.value)
        for effect in victim.effects.values()
        for rule in effect.rules
        for trait, key in SHAKES_OFF.items()
        if rule.what == key
    ]
    if not (wanted and victim.up):
        return
    requests = [
        trait_roll(
            victim, trait, "Shaking off", also=[RESISTING_POWERS], tags=[POWER], extra=modifiers(("Power", n))
        )
        for _, trait, n in wanted
    ]
    gone = set()
    for (effect, _, _), roll in zip(wanted, play.roll_all(requests), strict=True):
        result = successes(roll)
        if result > 1 or (result and not _lessen(effect)):
            gone.add(effect.id)
        how = "shakes off" if effect.id in gone else "partly shakes off" if result else "fails to shake off"
        play.log(SHOOK, victim, rolls=[roll], how=how)
    end_effects(play, victim, lambda effect: effect.id in gone)


def _lessen(effect: Effect) -> bool:
    """By one stage. Returns whether any of it is left."""
    if not any(rule.how in _STAGE and rule.value < -_STAGE[rule.how] for rule in effect.rules):
        return False
    effect.rules = [
        replace(rule, value=min(0, rule.value + _STAGE[rule.how]))
        if rule.how in _STAGE and rule.value < 0
        else rule
        for rule in effect.rules
    ]
    return True


def _fall_asleep(play: Play, character: Character) -> None:
    if character.switch(SLEEPS):
        disrupt(play, play.get(Savage, character.id), resists=False)


def _share_pain(play: Play, victim: Savage, blow: Blow, wounds: int) -> None:
    links = [effect for effect in victim.effects.values() if wounds and turns_on(effect, LINKED)]
    sources = filter(None, (source_of(play, link) for link in links))
    minds = {bearer.id: bearer for source in sources for bearer, _ in borne(play, *source)}
    others = [each for each in minds.values() if each is not victim and each.up]
    rolls = play.roll_all([trait_roll(each, "Smarts", "Linked mind") for each in others]) if others else []
    for other, roll in zip(others, rolls, strict=True):
        play.log(SHARED_PAIN, other, rolls=[roll], how="shuts out" if successes(roll) else "feels")
        if not successes(roll):
            rattle(play, other)


POWER_RULES.add(SWADE, SwadePowers())
ON_STUNNED.add("disruption", disrupt, SWADE)
AFTER_GAIN.add("sleep", _fall_asleep, SWADE)
AFTER_HARM.add("a linked mind", _share_pain, SWADE)
for _key in SHAKES_OFF.values():
    WAYS_OUT.add(_key, "until shaken off", SWADE)
