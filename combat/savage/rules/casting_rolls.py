"""A casting as it is declared, and the rolls that it asks for."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, field, replace
from itertools import cycle, islice
from typing import Annotated, Literal, NamedTuple

from msgspec import Meta

from campaigns.engine.bounds import Bonus, BonusLabel
from campaigns.engine.dice import Modifier, RollRequest, modifiers
from campaigns.engine.errors import Refused
from campaigns.engine.ids import CharacterId, Id
from campaigns.engine.records import Name
from campaigns.engine.registry import Registry
from campaigns.engine.state import State
from campaigns.games.savage.rules.attack_terms import LIGHT_PENALTY, RANGE, against
from campaigns.games.savage.rules.conditions import openings
from campaigns.games.savage.rules.fight_terms import MULTI_ACTION
from campaigns.games.savage.rules.healing import HEALING_POWERS
from campaigns.games.savage.rules.powers import terms
from campaigns.games.savage.rules.powers.casters import arcane_skill
from campaigns.games.savage.rules.powers.resisting import (
    other_background,
    resisting_roll,
    to_dispel,
)
from campaigns.games.savage.rules.powers.shaping import Shaping
from campaigns.games.savage.rules.powers.spells import Spell, castable, spell_type
from campaigns.games.savage.rules.sheet import Savage
from campaigns.games.savage.rules.terms import ACTION, ATTACK, OPPOSED_ROLL, RANGED
from campaigns.games.savage.rules.traits import (
    TARGET,
    savage,
    trait_roll,
)
from combat.rules.fights import Fight
from combat.rules.turns import TurnCommand
from combat.savage.rules.attack_rules import attack_rules
from combat.savage.rules.attempts import shelter
from combat.savage.rules.fights import Light
from combat.savage.rules.figures import figures_of
from combat.savage.rules.situation import AIM, ExtraActions, Situation

MOST_TARGETS = 100


class RangedRoll(NamedTuple):
    """That of a weapon or a power, before any Aim. With no target it is at a place."""

    attacker: Savage
    trait: str
    target: Savage | None
    tags: list[str]
    ticks: Collection[int]
    request: RollRequest


# By each edition in which a fighter's Aim is kept for his next turn: what it adds.
AIMED_POWERS: Registry[Callable[[RangedRoll], list[Modifier]]] = Registry("rule of Aim for a power")


def in_his_sights(state: State, spell: Spell) -> int | None:
    """Whom his Aim would help it against. The state is from before it is counted against his turn."""
    caster = savage(state, spell.caster.id)
    return attack_rules(caster).moment(state, caster).aimed_at if spell.aimed else None


def is_willing(state: State, caster: Savage, target: Savage) -> bool:
    """Those on his side are. Outside a fight there are no sides but the party and everyone else."""
    fight = state.find(Fight, state.world.fight)
    if fight and caster.id in fight.fighters and target.id in fight.fighters:
        return fight.fighters[caster.id].side == fight.fighters[target.id].side
    return caster.npc == target.npc


@dataclass(kw_only=True)
class DeclaredCasting(TurnCommand):
    who: CharacterId
    power: Name
    targets: Annotated[list[CharacterId], Meta(max_length=MOST_TARGETS)] = field(default_factory=list)
    shaping: Shaping = field(default_factory=Shaping)
    range: Literal["short", "medium", "long"] = "short"
    cover: Literal["", "light", "medium", "heavy", "near total"] = ""
    light: Light = ""
    extra_actions: ExtraActions = 0
    modifier: Bonus = 0
    modifier_label: BonusLabel = ""
    ticks: list[Id] = field(default_factory=list)
    in_melee: bool = False  # An attack on someone who is fighting him.
    engaged: bool = False  # One on anyone else, while someone is.

    def spell(self, state: State) -> Spell:
        caster = savage(state, self.who)
        if (row := castable(state, caster).get(self.power)) is None or row.power is None:
            raise Refused(f"{caster.name} has no power called “{self.power}”.")
        spell = spell_type(state)(caster, row, row.power, self.shaping, self.ticks)
        free, named = row.power.base_targets - 1, len(set(self.targets))
        if not spell.covers_area:
            shared = row.power.each in ("target", "shot")
            if named > (most := free + (spell.most if shared else 1)):
                limit = f"{most} targets" if most > 1 else "one target"
                unless = ", unless it has an area" if spell.may_have_area else ""
                raise Refused(f"{spell.name} takes {limit} at most{unless}.", "targets")
            if shared:
                times = max(named - free, self.shaping.times if row.power.each == "shot" else 1)
                spell.shaping = replace(self.shaping, times=times)
        spell.check()
        if (self.in_melee or self.engaged) and not (spell.aimed and spell.activates_apart):
            raise Refused(f"Being in melee makes no difference to {spell.name}.")
        return spell

    def aimed_at(self, state: State, spell: Spell) -> list[Savage]:
        """One for each shot, where it has several."""
        if spell.only_on_himself:
            return [spell.caster]
        targets = [savage(state, id) for id in dict.fromkeys(self.targets)]
        if not targets and not spell.covers_area and (spell.resolved or spell.hostile):
            raise Refused("Choose a target.", "targets")
        if wrong := [target.name for target in targets if (target.state == "dead") != spell.on_the_dead]:
            raise Refused(f"{wrong[0]} is {'not ' * spell.on_the_dead}dead.", "targets")
        shooting = spell.aimed and spell.power.each == "shot"
        return list(islice(cycle(targets), spell.shaping.times)) if shooting else targets

    def requests(
        self, state: State, spell: Spell, targets: list[Savage], sighted: int | None
    ) -> list[RollRequest]:
        """The casting roll: as it stands against each target, where it is an attack on them."""
        if not spell.aimed:
            tags = [against(each.id) for each in singled_out(spell, targets)]
            return [self._request(state, spell, tags, self._about(state, spell, targets))]
        count = 1 if spell.activates_apart else len(targets)
        requests = [
            self._at(state, spell, each, self._defences(state, spell, each), count) for each in targets
        ]
        for request, target in zip(requests, targets, strict=True):
            if target.id == sighted:
                request.modifiers += self._aim(state, spell, target)
            if self.in_melee:
                request.against, request.against_of = max(TARGET, target.parry), target.id
        if count > 1:
            requests[0].harder = [requests[0].bonus - request.bonus for request in requests]
        return requests

    def _aim(self, state: State, spell: Spell, target: Savage) -> list[Modifier]:
        caster, tags = spell.caster, self._tags(state, spell, target)
        request = self._at(state, spell, target, self._defences(state, spell, target))
        shot = RangedRoll(caster, arcane_skill(caster, spell.row.name), target, tags, self.ticks, request)
        return AIMED_POWERS.for_game(caster)(shot)

    def _tags(self, state: State, spell: Spell, target: Savage) -> list[str]:
        return [
            RANGED,
            against(target.id),
            *Situation(light=self.light).tags,
            *spell.target_tags(state, target),
        ]

    def _defences(self, state: State, spell: Spell, target: Savage) -> list[Modifier]:
        tags = self._tags(state, spell, target)
        return [
            *modifiers(("Cover", figures_of(target).cover[self.cover])),
            *target.modifiers(ATTACK, tags=[*tags, *spell.tags], ticks=self.ticks, whose="against"),
            *shelter(target, self.cover, tags, self.ticks, close=self.in_melee),
            *openings(target),
            *spell.wards(target, willing=False),
        ]

    def _at(
        self, state: State, spell: Spell, target: Savage, extra: list[Modifier], count: int = 1
    ) -> RollRequest:
        return self._request(state, spell, [RANGED, against(target.id)], extra, count)

    def activation(self, state: State, spell: Spell, target: Savage, sighted: int | None) -> RollRequest:
        """An attack's roll, without whatever only decides whether it hits, as Aim does against cover."""
        helps = [each for each in self._defences(state, spell, target) if each.value > 0]
        aim = self._aim(state, spell, target) if target.id == sighted else []
        helps += aim if sum([each.value for each in aim]) == AIM else []
        return replace(self, light="")._at(state, spell, target, helps)

    def _about(self, state: State, spell: Spell, targets: list[Savage]) -> list[Modifier]:
        """What the targets add to a roll that is no attack."""
        found = spell.target_modifiers(targets)
        if spell.power.does == "dispel" and targets and (source := to_dispel(state, targets[0])):
            found += other_background(spell, source[0], source[1].power)
        for target in singled_out(spell, targets):
            if spell.is_against(target, willing=is_willing(state, spell.caster, target)):
                found += openings(target)
        return found

    def _request(
        self, state: State, spell: Spell, tags: list[str], extra: list[Modifier], count: int = 1
    ) -> RollRequest:
        caster, power, free = spell.caster, spell.power, self._is_free(spell)
        banded, attack = power.range == "in bands", power.does == "damage" and not power.resisted_by
        tags = tags + Situation(light=self.light).tags
        figures = figures_of(caster)
        own = spell.own_modifiers(state) + modifiers(
            (RANGE, figures.ranges[self.range] * banded),
            (LIGHT_PENALTY, figures.light[self.light] * (banded or attack)),
            (MULTI_ACTION, -2 * self.extra_actions * (not free)),
            (self.modifier_label or "Modifier", self.modifier),
        )
        return trait_roll(
            caster,
            arcane_skill(caster, spell.row.name),
            "Casting",
            also=[
                terms.CASTING,
                *([] if free else [ACTION]),
                *([ATTACK] if attack else []),
                *([HEALING_POWERS] if power.does in ("heal", "mend") else []),
            ],
            tags=[*tags, OPPOSED_ROLL] if self._is_opposed(state, spell) else tags,
            extra=own + extra,
            ticks=self.ticks,
            count=count,
        )

    def resistance(
        self, state: State, spell: Spell, targets: list[Savage], raises: int = 0
    ) -> list[tuple[Savage, RollRequest | None]]:
        return [
            (each, resisting_roll(state, spell, each, raises, willing=is_willing(state, spell.caster, each)))
            for each in targets
        ]

    def _is_opposed(self, state: State, spell: Spell) -> bool:
        targets = state.many(Savage, self.targets) if spell.power.opposed else []
        return any(request for _, request in self.resistance(state, spell, targets))

    def _is_free(self, spell: Spell) -> bool:
        alone = spell.power.range == "self" or set(self.targets) == {self.who}
        adept = spell.power.unrolled or spell.caster.switch(terms.SWIFT)
        return bool(spell.power.swift and alone and adept)


def singled_out(spell: Spell, targets: list[Savage]) -> list[Savage]:
    """Those at whom the casting roll is aimed, as it is not at a crowd or a place."""
    return targets if spell.aimed or not (targets[1:] or spell.covers_area) else []
