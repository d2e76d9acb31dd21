"""Casting and upkeep in Deluxe."""

from campaigns.engine.abilities import Ability
from campaigns.engine.dice import Modifier, Roll, RollRequest, modifiers
from campaigns.engine.errors import Refused
from campaigns.engine.gametime import HOUR
from campaigns.engine.play import Play
from campaigns.engine.powers import FOREIGN_FIGURES
from campaigns.engine.state import State
from campaigns.games.savage.deluxe.rules.experience import RANKS
from campaigns.games.savage.deluxe.rules.powers import drawbacks
from campaigns.games.savage.deluxe.rules.powers.deeds import curable, healable
from campaigns.games.savage.rules.editions import DELUXE
from campaigns.games.savage.rules.powers import terms
from campaigns.games.savage.rules.powers.casters import arcane_skill
from campaigns.games.savage.rules.powers.procedure import POWER_RULES, PowerRules, Recharge
from campaigns.games.savage.rules.powers.spells import SPELLS, Spell
from campaigns.games.savage.rules.powers.upkeep import maintained
from campaigns.games.savage.rules.sheet import Casting, Savage
from campaigns.games.savage.rules.traits import TARGET, trait_roll

_OTHERS_FIELDS = (
    *("cast_modifier", "base_targets", "either", "both_on_raise", "reverse_condition", "condition_anyway"),
    *("shaken_off_by", "on_caster", "options"),
)
_OTHERS_VALUES = ("Smarts × 5", "soothe", "revive", "overwhelm", "siphon", "mend")


class DeluxeSpell(Spell):
    @property
    def unforeseen(self) -> list[str]:
        return ["a malfunction"] if self.caster.switch(drawbacks.MALFUNCTION) else []

    def check_caster(self, play: Play) -> None:
        super().check_caster(play)
        if why := drawbacks.why_broken(self.caster, self.row.name):
            raise Refused(why)

    def check_target(self, play: Play, target: Savage, *, willing: bool) -> None:
        if self.power.does == "heal" and not (self.shaping.stronger or self.purges):
            self.query_healing(
                play, target, bool(healable(play, self, target) or curable(play, self, target))
            )

    def lending_fault(self, edge: Ability) -> str:
        needs = [xp for xp, rank in RANKS.items() if rank in edge.requires]
        above = [xp for xp in RANKS if xp > max(needs, default=0)]
        if above and self.caster.experience >= above[0]:
            return ""
        return f"{self.caster.name} lent an Edge that is not a Rank below their own."

    def own_modifiers(self, state: State) -> list[Modifier]:
        return modifiers(
            (terms.MAINTAINING, -maintained(state, self.caster)),
            ("Stronger form", self.power.stronger_modifier * self.shaping.stronger),
        )

    def target_modifiers(self, targets: list[Savage]) -> list[Modifier]:
        worst = max(targets, key=lambda patient: patient.wounds, default=None)
        if self.power.does == "heal" and not self.shaping.stronger and worst and worst.wounds:
            return [Modifier("Patient's wounds", -worst.wounds, worst.id if worst.npc else None)]
        return []

    def misfires(self, roll: Roll) -> bool:
        return drawbacks.misfires(self.caster, roll)

    def charge(self, result: int) -> tuple[int, str]:
        thrift = self.caster.switch(terms.THRIFT)
        saved = min(self.cost, max(0, thrift.value) * max(0, result - 1)) if thrift else 0
        return self.cost - saved, f"{saved} saved by raises" if saved else ""

    def recoil(self, play: Play, roll: Roll, result: int) -> None:
        drawbacks.backlash(play, self.caster, self.row.name, roll)


class DeluxePowers(PowerRules):
    needs_rest = False

    def recharge(self, state: State, caster: Savage) -> Recharge:
        rapid = caster.switch(terms.RECHARGE)
        return Recharge((caster.recharging_since or 0) + HOUR // max(1, rapid.value if rapid else 1), 1)

    def upkeep(self, state: State, caster: Savage, casting: Casting) -> int:
        return casting.upkeep

    def concentration(self, caster: Savage, casting: Casting, damage: int) -> RollRequest:
        trait, needed = (arcane_skill(caster, casting.power), damage + 1) if damage else ("Smarts", TARGET)
        return trait_roll(caster, trait, "Concentration", also=[terms.CONCENTRATION], against=needed)


SPELLS.add(DELUXE, lambda state: DeluxeSpell)
POWER_RULES.add(DELUXE, DeluxePowers())
FOREIGN_FIGURES.add(DELUXE, frozenset([*_OTHERS_FIELDS, *_OTHERS_VALUES]))
