"""Damage that comes once more, on its victim's next turn."""

from collections.abc import Iterator

from campaigns.characters.rules.effects import gain
from campaigns.engine.characters import Effect
from campaigns.engine.clock import Due, Order, Timer
from campaigns.engine.dice import Pool, RollRequest
from campaigns.engine.events import EventType
from campaigns.engine.gametime import ROUND
from campaigns.engine.gathering import naming
from campaigns.engine.play import Play
from campaigns.engine.starter_abilities import turn_on
from campaigns.engine.state import State
from campaigns.games.savage.rules.blows import Blow
from campaigns.games.savage.rules.damage import take_damage
from campaigns.games.savage.rules.powers.spells import Spell
from campaigns.games.savage.rules.sheet import Savage
from campaigns.games.savage.rules.terms import DAMAGE, HEAVY, POWER
from campaigns.games.savage.statblocks.block import SIDES
from campaigns.games.savage.swade.rules.powers.terms import LINGERING, LINGERING_AP, LINGERING_HEAVY, RULES

SOURCE = "lingering"
MOST_DICE = 10

LINGERED = EventType(
    "savage.damage_lingered", "harm", "The damage to {actor} lingers.", rule=f"{RULES}modifiers"
)


def linger(play: Play, spell: Spell, victim: Savage) -> None:
    """Its dice are a size smaller, and a d4 stays one."""
    dice = [max([SIDES[0], *(less for less in SIDES if less < sides)]) for sides in spell.dice(0)[0].sides]
    rules = [turn_on(LINGERING, sides) for sides in dice[:MOST_DICE]]
    rules += [turn_on(LINGERING_AP, spell.piercing)] * bool(spell.piercing)
    rules += [turn_on(LINGERING_HEAVY)] * spell.heavy
    effect = Effect(name="Lingering damage", rules=rules, by=spell.caster.id, source=SOURCE)
    effect.subject, effect.recurs_at = spell.trapping[:80], play.now + ROUND
    gain(play, victim, effect)


def suffer_lingering(play: Play, victim: Savage) -> None:
    for effect in [each for each in victim.effects.values() if each.source == SOURCE]:
        victim.effects.pop(effect.id, None)
        dice = tuple(rule.value for rule in effect.rules if rule.what == LINGERING and rule.value > 1)
        if dice and victim.state != "dead":
            figures = {rule.what: rule.value for rule in effect.rules}
            tags = [POWER, naming(effect.subject), *[HEAVY] * (LINGERING_HEAVY in figures)]
            theirs = victim.modifiers(DAMAGE, tags=tags, whose="against")
            roll = play.roll(RollRequest("Lingering damage", Pool(dice, aces=True), None, theirs))
            play.log(LINGERED, victim)
            caster = play.find(Savage, effect.by)
            blow = Blow(damage=roll.total, piercing=figures.get(LINGERING_AP, 0), tags=tags)
            blow.foe = caster.id if caster else None
            take_damage(play, victim, blow, [roll])


def _dues(state: State) -> Iterator[Due]:
    """Outside a fight no turn comes, so a round stands for it."""
    for victim in state.all(Savage, timed=True):
        for effect in victim.effects.values():
            if effect.source == SOURCE and not state.in_fight(victim):
                yield Due(effect.recurs_at or state.now, effect.name, victim.id, effect.id)


def _resolve(play: Play, due: Due) -> None:
    suffer_lingering(play, play.get(Savage, due.who))


Timer("savage.lingering", Order.EFFECTS, _dues, _resolve)
