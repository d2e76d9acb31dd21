"""Casting with no Power Points: a power's cost is a penalty to its roll instead."""

from math import ceil

from campaigns.engine.dice import Modifier, Roll, modifiers
from campaigns.engine.play import Play
from campaigns.engine.state import State
from campaigns.games.savage.rules.editions import SWADE
from campaigns.games.savage.rules.powers.spells import SPELLS, Spell
from campaigns.games.savage.rules.powers.upkeep import disrupt, maintained
from campaigns.games.savage.swade.rules.powers.spells import SwadeSpell
from campaigns.games.savage.swade.rules.powers.terms import NO_POINTS


class UnpaidSpell(SwadeSpell):
    shorts = paid_for = False

    @property
    def cost(self) -> int:
        return 0

    def own_modifiers(self, state: State) -> list[Modifier]:
        return super().own_modifiers(state) + modifiers(
            ("Half its cost", -ceil(self.full_cost / 2)), ("Upkeep", -maintained(state, self.caster))
        )

    def recoil(self, play: Play, roll: Roll, result: int) -> None:
        super().recoil(play, roll, result)
        if not result:
            disrupt(play, self.caster, resists=False)


def _way_of_casting(state: State) -> type[Spell]:
    return UnpaidSpell if state.setting(NO_POINTS) else SwadeSpell


SPELLS.add(SWADE, _way_of_casting)
