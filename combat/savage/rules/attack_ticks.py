"""The ticks that an attack offers: the attackers' own, and those of whomever they may strike."""

from collections.abc import Collection, Iterator

from campaigns.engine.gathering import naming
from campaigns.engine.state import State
from campaigns.engine.ticks import Tick, ticks_on
from campaigns.games.savage.rules import attack_terms as terms
from campaigns.games.savage.rules.blows import HARMLESS, UNWOUNDABLE, WEAKNESS
from campaigns.games.savage.rules.conditions import IN_COVER
from campaigns.games.savage.rules.sheet import PARRY, REGENERATES, TOUGHNESS, Savage
from campaigns.games.savage.rules.strikes import REROLLS_DAMAGE
from campaigns.games.savage.rules.terms import ACTION, ATTACK, CALLED_SHOT, DAMAGE
from combat.savage.rules.attack_rules import attack_rules
from combat.savage.rules.attempts import weapon_tags
from combat.savage.rules.order import stem
from combat.savage.rules.weapons import Armed, arm, skills_for

_STRIKING = (ATTACK, DAMAGE, terms.GANG_UP)
_ATTACKERS = (
    *(*_STRIKING, ACTION, REROLLS_DAMAGE, terms.AIMS, terms.HEAVY_ATTACKS, terms.PIERCING),
    *(terms.UNARMED_DIE, terms.RAISE_DIE, terms.EXTRA_DAMAGE_DIE, terms.STOMPS),
)
_DEFENDERS = (PARRY, TOUGHNESS, HARMLESS, UNWOUNDABLE, IN_COVER, terms.NO_CALLED_SHOT_BONUS)
_UNDONE_BY_WEAKNESS = (HARMLESS, UNWOUNDABLE, REGENERATES)
_NOT_YET_KNOWN = (CALLED_SHOT, terms.DROP, terms.MUCH_LARGER, terms.OUTARMED, terms.GLOOM)


def ways_to_attack(attacker: Savage) -> list[Armed]:
    """Each hand with its own skill, and a weapon that is meant for melee thrown."""
    ways = [
        arm(attacker),
        *([arm(attacker, off_hand=True)] if attack_rules(attacker).has_off_hand(attacker) else []),
    ]
    return ways + [arm(attacker, skill) for skill in skills_for(attacker.weapon)[1:2] if ways[0].melee]


class SharedTicks:
    """Those who are alike, as a group of Extras is, get one tick between them."""

    def __init__(self, state: State, ways: list[Armed], foes: list[Savage]) -> None:
        self._alike: dict[str, list[Tick]] = {}
        for tick in _ticks(state, ways, foes):
            self._alike.setdefault(tick.label, []).append(tick)
        self.offered = [
            ticks[0]._replace(of=tuple(id for tick in ticks for id in tick.of))
            for ticks in self._alike.values()
        ]

    def meant_by(self, chosen: Collection[int]) -> list[int]:
        ticked = [ticks for ticks in self._alike.values() if ticks[0].id in chosen]
        return list(dict.fromkeys(tick.id for ticks in ticked for tick in ticks))


def _ticks(state: State, ways: list[Armed], foes: list[Savage]) -> Iterator[Tick]:
    """With no formula in their labels, which would crowd the form. The sheet has it."""
    rules = attack_rules(state.game)
    unknown = {*_NOT_YET_KNOWN, *rules.uncertain_tags}
    tags = set(unknown)
    for armed in ways:
        # If one hand holds the weapon that an ability names, there is no doubt about the other.
        held = filter(None, (armed.attacker.weapon, armed.attacker.second_weapon))
        own = {*weapon_tags(armed), *unknown, *(naming(weapon.name) for weapon in held)}
        targets = {*armed.attacker.roll_targets(armed.trait), *_ATTACKERS, *rules.attackers_switches}
        spent = rules.spent_ticks(state, armed.attacker)
        for tick in ticks_on(state, armed.attacker, targets, own):
            if tick.id not in spent:
                yield tick._replace(label=tick.brief or tick.label)
        tags |= own
    for foe in foes:
        if foe.abilities or foe.effects:
            defences = (*_DEFENDERS, WEAKNESS) if any(foe.rules_on(_UNDONE_BY_WEAKNESS)) else _DEFENDERS
            spent = rules.spent_ticks(state, foe)
            ticks = ticks_on(state, foe, (*defences, *rules.defenders_switches), tags) + ticks_on(
                state, foe, _STRIKING, tags, "against"
            )
            for tick in (tick for tick in ticks if tick.id not in spent):
                yield tick._replace(label=f"{stem(foe.name)}: {tick.brief or tick.label}", of=(foe.id,))
