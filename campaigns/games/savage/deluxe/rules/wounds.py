"""Deluxe's Incapacitation and injury tables."""

from campaigns.engine.dice import Roll
from campaigns.engine.gametime import ROUND
from campaigns.games.savage.rules.editions import DELUXE
from campaigns.games.savage.rules.injuries import ADDLED, LOST_EYE, Injury, InjuryTable
from campaigns.games.savage.rules.traits import TARGET, failed_critically, margin
from campaigns.games.savage.rules.wounds import WOUND_RULES, WoundRules


class DeluxeWounds(WoundRules):
    injuries = InjuryTable([Injury("Lamed")], [Injury("Head: scarred"), LOST_EYE, ADDLED], lowest_head=11)
    incapacitation_target = None
    bleeds_every = ROUND
    soak_is_a_benny_roll = True

    def survival(self, roll: Roll) -> int | None:
        total = min(roll.total, TARGET - 1) if failed_critically(roll) else roll.total
        return None if total <= 1 else margin(roll.request, total)


WOUND_RULES.add(DELUXE, DeluxeWounds())
