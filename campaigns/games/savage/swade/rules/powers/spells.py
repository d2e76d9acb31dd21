"""Casting in the Adventure Edition."""

from dataclasses import replace

from campaigns.characters.rules.conditions import impose
from campaigns.characters.rules.fatigue import tire
from campaigns.engine.abilities import Ability, Held, Rule
from campaigns.engine.ability_names import key_of
from campaigns.engine.characters import Ending, FatigueLevel
from campaigns.engine.dice import Modifier, Roll, modifiers
from campaigns.engine.errors import Refused
from campaigns.engine.events import EventType
from campaigns.engine.play import Play
from campaigns.engine.power_formulas import graded
from campaigns.engine.powers import FOREIGN_FIGURES, PowerOption
from campaigns.engine.starter_abilities import turn_on
from campaigns.engine.state import State
from campaigns.games.savage.rules.areas import evade, is_aware
from campaigns.games.savage.rules.conditions import CANNOT_MOVE
from campaigns.games.savage.rules.editions import SWADE
from campaigns.games.savage.rules.powers.casters import is_caster, known_powers
from campaigns.games.savage.rules.powers.points import points_left
from campaigns.games.savage.rules.powers.resisting import other_background
from campaigns.games.savage.rules.powers.spells import Spell, Touched
from campaigns.games.savage.rules.powers.upkeep import end_casting, sustained
from campaigns.games.savage.rules.ranks import RANK_NAMES
from campaigns.games.savage.rules.sheet import SIZE, Savage
from campaigns.games.savage.rules.traits import failed_critically, is_critical, successes
from campaigns.games.savage.swade.rules.attack_terms import AWARE, MOBILE
from campaigns.games.savage.swade.rules.powers import terms
from campaigns.games.savage.swade.rules.powers.deeds import has_work_for_healing, shrugs_off
from campaigns.games.savage.swade.rules.powers.lingering import linger
from campaigns.games.savage.swade.rules.powers.modifiers import (
    EFFORT_COSTS,
    FATIGUE,
    GENERAL,
    HEAVY_WEAPON,
    LINGERING_DAMAGE,
    SELF,
    TOUCH,
    General,
    limitations,
)
from campaigns.games.savage.swade.rules.states import IS_BOUND, VULNERABLE

FAILURE_COSTS = 1
IMPROVISING = -2
SMALLEST_SIZE = -2

BACKLASH = EventType(
    "savage.backlash_tires", "harm", "Backlash strikes {actor}.", rule=f"{terms.RULES}backlash", tone="bad"
)

_OTHERS_FIELDS = (
    *("short_range", "any_wounds", "medium_cost", "large_cost", "stronger_cost", "stronger_modifier"),
    "swift",
)
_OTHERS_VALUES = ("in bands", "shot", "banish", "repel", "heal", "relieve", "drain")


def above_his_rank(character: Savage, needs: list[str]) -> bool:
    own = RANK_NAMES.index(character.rank)
    return any(rank in needs for rank in RANK_NAMES[own + 1 :])


class SwadeSpell(Spell):
    resisting_targets = (terms.RESISTING_POWERS,)
    activates_apart = shorts = True
    upkeep_is_per = "a target"

    effort = 0  # The points that he has put into the roll since he made it.

    @classmethod
    def unknown_powers(cls, state: State, caster: Savage) -> dict[str, Ability]:
        if not (rigs := caster.switch(terms.JURY_RIGS)):
            return {}
        rows = state.ability_table(caster.npc).of_kind("power")
        cheap = [row for row in rows if row.power and row.power.cost <= rigs.value]
        return {row.name: row for row in cheap if caster.npc or not above_his_rank(caster, row.requires)}

    @property
    def improvised(self) -> bool:
        return self.row.name not in known_powers(self.caster)

    @property
    def general_options(self) -> list[PowerOption]:
        own = {option.name for option in self.power.options}
        return [each for each in GENERAL if each.name not in own and each.fits(self)]

    @property
    def _general(self) -> list[General]:
        return [option for option in self.chosen if isinstance(option, General)]

    def _value(self, family: str) -> int:
        return sum([each.value for each in self._general if each.family == family])

    def excludes(self, first: PowerOption, second: PowerOption) -> bool:
        if isinstance(first, General) and isinstance(second, General):
            return bool(first.family) and first.family == second.family
        return super().excludes(first, second)

    @property
    def trapping_cost(self) -> int | None:
        wizardry = self.caster.switch(terms.RETRAPS)
        return max(0, wizardry.value) if wizardry else None

    @property
    def full_cost(self) -> int:
        cost = super().full_cost
        return max(min(cost, 1), cost - len(limitations(self)))

    @property
    def only_on_himself(self) -> bool:
        return super().only_on_himself or SELF in limitations(self)

    @property
    def heavy(self) -> bool:
        return super().heavy or HEAVY_WEAPON in self._general

    @property
    def catches_its_caster(self) -> bool:
        return self.covers_area and not self.power.opposed

    @property
    def piercing(self) -> int:
        return self._value("AP")

    @property
    def stretch(self) -> int:
        longer = self.caster.switch(terms.PROLONGS)
        return max(1, longer.value) if longer else 1

    def upkeep(self, targets: int) -> int:
        return super().upkeep(targets) * max(1, targets)

    @property
    def added_rules(self) -> list[Rule]:
        trait = self.shaken_off_by
        return [turn_on(terms.SHAKES_OFF[trait], self.resist_modifier)] if trait else []

    @property
    def riders(self) -> dict[str, list[Rule]]:
        return {each.name: each.rules for each in self._general if each.rules}

    @property
    def unforeseen(self) -> list[str]:
        return ["extra effort"] if self._value("effort") else []

    def ending(self, state: State, target: Savage) -> Ending:
        return "fight" if self.shaken_off_by and state.in_fight(target) else "next turn"

    def check(self) -> None:
        super().check()
        if only := limitations(self) - {SELF, TOUCH, graded(self.power.two_ways, self.shaping.reverse)}:
            raise Refused(f"{self.caster.name} has only {min(only)}.", "reverse")
        rigs = self.caster.switch(terms.JURY_RIGS)
        if rigs and self.improvised and self.full_cost > rigs.value:
            raise Refused(f"A power that {self.caster.name} lacks can cost {rigs.value} PP at most.")

    def check_caster(self, play: Play) -> None:
        super().check_caster(play)
        caster = self.caster
        if caster.switch(IS_BOUND):
            raise Refused(f"{caster.name} is Bound, and cannot cast.")
        if not caster.npc and above_his_rank(caster, [*self.row.requires, *(o.rank for o in self.chosen)]):
            play.warn(f"{caster.name} cast a power, or a form of one, that is above their Rank.")

    def check_target(self, play: Play, target: Savage, *, willing: bool) -> None:
        for option in self.own_options if not willing else ():
            if option.buys == "an unwilling target" and option not in self.chosen:
                raise Refused(f"{target.name} is unwilling, so choose “{option.name}”.", "options")
        if self.power.does == "mend" and not (self.bought("a permanent injury") or self.purges):
            self.query_healing(play, target, has_work_for_healing(play, self, target))
        lost = sum([rule.value for rule in self.row.rules if rule.what == SIZE]) * self.shaping.times
        known = play.author.referee or not target.npc
        if known and self.shaping.reverse and lost > 0 and target.size - lost < SMALLEST_SIZE:
            raise Refused(f"That would make {target.name} smaller than Size −2.", "times")

    def lending_fault(self, edge: Ability) -> str:
        above = above_his_rank(self.caster, edge.requires)
        return f"{self.caster.name} lent an Edge that is above their Rank." if above else ""

    def lent(self, state: State, edge: Held, raises: int) -> Held:
        """A raise gives whatever counts in its place."""
        for row in state.ability_table(self.caster.npc).of_kind("edge") if raises else ():
            if key_of(edge.row.name) in map(key_of, row.replaces):
                return replace(edge, row=row)
        return edge

    def own_modifiers(self, state: State) -> list[Modifier]:
        return modifiers(
            ("Power", self.power.cast_modifier),
            ("Shorting", -self.shaping.short),
            ("Improvised", IMPROVISING * self.improvised),
        )

    def target_modifiers(self, targets: list[Savage]) -> list[Modifier]:
        if self.power.does == "siphon" and targets and is_caster(targets[0]):
            return other_background(self, targets[0])
        return []

    def target_tags(self, state: State, target: Savage) -> list[str]:
        so = {AWARE: target.up and is_aware(state, target), MOBILE: not target.switch(CANNOT_MOVE)}
        return [tag for tag, true in so.items() if true]

    def wards(self, target: Savage, *, willing: bool) -> list[Modifier]:
        """Damage that is aimed at a point meets them only in its damage."""
        if not self.is_against(target, willing=willing) or (self.power.does == "damage" and not self.aimed):
            return []
        found = target.modifiers(terms.HOSTILE_POWERS, tags=self.tags, ticks=self.ticks, whose="against")
        if self.aimed and (scale := target.scale - self.caster.scale):
            found.append(Modifier("Scale", scale, target.id if target.npc else None))
        return found

    def strain(self, play: Play, roll: Roll, wards: int) -> None:
        """He puts in the least that betters the result or, where the total itself counts, all that he can."""
        if is_critical(play, roll):
            return
        spare = points_left(self.caster) - self.cost
        able = [n for n, cost in EFFORT_COSTS.items() if n <= self._value("effort") and cost <= spare]
        for bonus in reversed(able) if self.power.opposed else able:
            before = 0 if self.power.opposed else min(2, successes(roll, wards))
            if min(2, successes(roll, wards + bonus)) > before:
                roll.request.modifiers = [*roll.request.modifiers, Modifier("Extra effort", bonus)]
                roll.total, self.effort = roll.total + bonus, EFFORT_COSTS[bonus]
                return

    def _backfires(self, roll: Roll, result: int) -> bool:
        return failed_critically(roll) or bool(self.shaping.short and not result)

    def told(self, roll: Roll, result: int) -> str:
        return "critical failure" if self._backfires(roll, result) else super().told(roll, result)

    def charge(self, result: int) -> tuple[int, str]:
        if not result:
            return min(self.cost, FAILURE_COSTS), ""
        channels = self.caster.switch(terms.CHANNELS)
        saved = min(self.cost, max(0, channels.value)) if channels and result > 1 else 0
        notes = [
            each.name for each in self.chosen if not (isinstance(each, General) and each.family == "effort")
        ]
        notes += [f"{self.effort} for extra effort"] * bool(self.effort) + [
            f"{saved} saved by the raise"
        ] * bool(saved)
        return self.cost + self.effort - saved, ", ".join(notes)

    def still_under(self, play: Play, touched: list[Touched]) -> list[Touched]:
        """Whoever evades its damage, or is immune to its Stun, escapes its modifiers too."""
        touched = [each for each in touched if not shrugs_off(play, self, each)]
        if not (self.shaping.evadable and self.power.does == "damage" and self.covers_area):
            return touched
        self.shaping = replace(self.shaping, evadable=False)
        under = {
            each.id for each in evade(play, [each.target for each in touched], None, self.ticks, self.tags)
        }
        return [each for each in touched if each.target.id in under]

    def affected(self, touched: list[Touched], unafraid: set[int]) -> list[Touched]:
        return [each for each in touched if each.target.id not in unafraid]

    def expose(self, play: Play) -> None:
        impose(play, self.caster, VULNERABLE)

    def follow(self, play: Play, touched: list[Touched]) -> None:
        for each in touched:
            if FATIGUE in self._general:
                tire(play, each.target, FatigueLevel(cause="A power"), spends=False)
            if LINGERING_DAMAGE in self._general and each.target.state != "dead":
                linger(play, self, each.target)

    def recoil(self, play: Play, roll: Roll, result: int) -> None:
        if self._backfires(roll, result):
            play.log(BACKLASH, self.caster)
            for casting in sustained(play, self.caster):
                end_casting(play, self.caster, casting)
            tire(play, self.caster, FatigueLevel(cause="Backlash"))


FOREIGN_FIGURES.add(SWADE, frozenset([*_OTHERS_FIELDS, *_OTHERS_VALUES]))
