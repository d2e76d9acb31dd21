"""The Adventure Edition's Incapacitation, and what limits or worsens the Wounds of one hit."""

from campaigns.engine.dice import Roll
from campaigns.engine.gametime import MINUTE
from campaigns.engine.options import Setting
from campaigns.engine.play import Play
from campaigns.engine.state import State
from campaigns.games.savage.rules.blows import WEAKNESS, Blow, met_with
from campaigns.games.savage.rules.damage import AFTER_SOAK, BEFORE_SOAK, WITH_WOUNDS
from campaigns.games.savage.rules.editions import SWADE
from campaigns.games.savage.rules.sheet import JOKER, Savage
from campaigns.games.savage.rules.terms import HEAVY
from campaigns.games.savage.rules.traits import failed_critically, successes
from campaigns.games.savage.rules.wounds import HEALING_INJURY, WOUND_RULES, WoundRules, injure, with_wound
from campaigns.games.savage.swade.rules.harm_terms import NEVER_BLEEDS, UNSTOPPABLE
from campaigns.games.savage.swade.rules.injuries import INJURIES, fit_injuries

CAPPED_AT = 4

WOUND_CAP = Setting(
    "wound_cap",
    "Wound Cap",
    False,
    help=f"One hit deals {CAPPED_AT} Wounds at most, counted before the Soak.",
    game=SWADE,
    order=32,
)
GRITTY_DAMAGE = Setting(
    "gritty_damage",
    "Gritty Damage",
    False,
    help="A hit that wounds a Wild Card also injures, until that Wound heals.",
    game=SWADE,
    order=33,
)


class SwadeWounds(WoundRules):
    injuries = INJURIES
    bleeds_every = MINUTE
    bleeds_by_turns = pool_buys_a_soak = knocks_out_the_faint = True

    def survival(self, roll: Roll) -> int | None:
        return None if failed_critically(roll) else successes(roll)

    def can_bleed(self, character: Savage) -> bool:
        return not character.switch(NEVER_BLEEDS)

    def injured(self, state: State, character: Savage) -> None:
        fit_injuries(state, character)


def _cap(state: State, victim: Savage, blow: Blow, wounds: int) -> int:
    return CAPPED_AT if wounds > CAPPED_AT and state.setting(WOUND_CAP) else wounds


def _shrug_off(state: State, victim: Savage, blow: Blow, wounds: int) -> int:
    if wounds < 2 or not victim.switch(UNSTOPPABLE, blow.all_tags):
        return wounds
    foe = state.find(Savage, blow.foe)
    telling = HEAVY in blow.tags or WEAKNESS in met_with(victim, blow) or (foe and foe.fits(JOKER))
    return wounds if telling else 1


def _maim(play: Play, victim: Savage, blow: Blow, wounds: int) -> None:
    """A hit that Incapacitates has had its injury from that table."""
    lasted = victim.up or victim.fainted
    if victim.wild_card and lasted and not blow.nonlethal and play.setting(GRITTY_DAMAGE):
        first = with_wound(victim.wounds - wounds + 1)
        injure(play, victim, blow.at, HEALING_INJURY, "until that Wound heals", subject=first)


WOUND_RULES.add(SWADE, SwadeWounds())
BEFORE_SOAK.add("wound cap", _cap, SWADE)
AFTER_SOAK.add("unstoppable", _shrug_off, SWADE)
WITH_WOUNDS.add("gritty damage", _maim, SWADE)
