"""Casting a power, in a fight or outside one."""

from dataclasses import dataclass, field, replace
from itertools import cycle, islice
from typing import Annotated, Literal

from msgspec import Meta, structs

from campaigns.characters.rules.acting import require_able
from campaigns.engine.bounds import Bonus, BonusLabel
from campaigns.engine.dice import Modifier, Roll, RollRequest, modifiers
from campaigns.engine.errors import Missing, NotAllowed, Refused
from campaigns.engine.ids import CharacterId, Id
from campaigns.engine.play import Author, Play
from campaigns.engine.records import Name
from campaigns.engine.state import State
from campaigns.games.savage.rules.areas import deviate
from campaigns.games.savage.rules.attack_terms import LIGHT_PENALTY, RANGE, against
from campaigns.games.savage.rules.blasts import go_astray
from campaigns.games.savage.rules.bursts import Shot
from campaigns.games.savage.rules.conditions import IN_COVER, openings
from campaigns.games.savage.rules.fight_terms import MULTI_ACTION
from campaigns.games.savage.rules.healing import HEALING_POWERS
from campaigns.games.savage.rules.powers import terms
from campaigns.games.savage.rules.powers.casters import arcane_skill
from campaigns.games.savage.rules.powers.deeds import blast_of
from campaigns.games.savage.rules.powers.lasting import check_subject, give_conditions
from campaigns.games.savage.rules.powers.points import points_left, pool_for
from campaigns.games.savage.rules.powers.resisting import (
    meet,
    other_background,
    overcome,
    resisting_roll,
    to_dispel,
)
from campaigns.games.savage.rules.powers.results import pay, shoot, take_effect, tell
from campaigns.games.savage.rules.powers.shaping import Shaping
from campaigns.games.savage.rules.powers.spells import SPELLS, Spell, Touched, castable
from campaigns.games.savage.rules.sheet import Savage
from campaigns.games.savage.rules.terms import ACTION, ATTACK, OPPOSED_ROLL, RANGED
from campaigns.games.savage.rules.traits import savage, second_chance, successes, trait_roll
from combat.rules.fights import Fight, passing_fight
from combat.rules.turns import TurnCommand
from combat.savage.rules.fights import Light
from combat.savage.rules.figures import figures_of
from combat.savage.rules.hits import judge
from combat.savage.rules.hold import act
from combat.savage.rules.manoeuvres.wills import spend_upper_hand
from combat.savage.rules.situation import ExtraActions, Situation

MOST_TARGETS = 100


def is_willing(state: State, caster: Savage, target: Savage) -> bool:
    """Those on his side are. Outside a fight there are no sides but the party and everyone else."""
    fight = state.find(Fight, state.world.fight)
    if fight and caster.id in fight.fighters and target.id in fight.fighters:
        return fight.fighters[caster.id].side == fight.fighters[target.id].side
    return caster.npc == target.npc


def within_reach(state: State, caster: Savage, target: Savage) -> bool:
    """For a player: those in sight in his fight or, if he is in none, those of the party who are not."""
    if state.in_fight(caster):
        return state.in_fight(target) and not target.unseen
    return not (target.npc or state.in_fight(target))


@dataclass(kw_only=True)
class Cast(TurnCommand):
    code = "savage.cast"
    label = "Cast a power"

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

    def permit(self, state: State, player: Author) -> None:
        if self.who not in player.characters:
            raise NotAllowed("You can only do that for your own character.")
        if state.in_fight(state.get(Savage, self.who)):
            super().permit(state, player)

    def title(self, state: State) -> str:
        return f"Cast {self.power} ({state.get(Savage, self.who).name})"

    def spell(self, state: State) -> Spell:
        caster = savage(state, self.who)
        if (row := castable(state, caster).get(self.power)) is None or row.power is None:
            raise Refused(f"{caster.name} has no power called “{self.power}”.")
        spell = SPELLS.for_game(caster)(caster, row, row.power, self.shaping, self.ticks)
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

    def requests(self, state: State, spell: Spell, targets: list[Savage]) -> list[RollRequest]:
        """The casting roll: as it stands against each target, where it is an attack on them."""
        if not spell.aimed:
            tags = [against(each.id) for each in _singled_out(spell, targets)]
            return [self._request(state, spell, tags, self._about(state, spell, targets))]
        count = 1 if spell.activates_apart else len(targets)
        requests = [
            self._at(state, spell, each, self._defences(state, spell, each), count) for each in targets
        ]
        if count > 1:
            requests[0].harder = [requests[0].bonus - request.bonus for request in requests]
        return requests

    def _defences(self, state: State, spell: Spell, target: Savage) -> list[Modifier]:
        tags, cover = [RANGED, against(target.id)], figures_of(target).cover[self.cover]
        theirs = target.modifiers(ATTACK, tags=[*tags, *spell.tags], ticks=self.ticks, whose="against")
        if (lying := target.switch(IN_COVER, tags, self.ticks)) and lying.value > -cover:
            theirs.append(lying.modifier(-lying.value - cover))
        return modifiers(("Cover", cover)) + theirs + openings(target) + spell.wards(target, willing=False)

    def _at(
        self, state: State, spell: Spell, target: Savage, extra: list[Modifier], count: int = 1
    ) -> RollRequest:
        return self._request(state, spell, [RANGED, against(target.id)], extra, count)

    def activation(self, state: State, spell: Spell, target: Savage) -> RollRequest:
        """An attack's roll, without whatever only decides whether it hits."""
        helps = [each for each in self._defences(state, spell, target) if each.value > 0]
        return replace(self, light="")._at(state, spell, target, helps)

    def _about(self, state: State, spell: Spell, targets: list[Savage]) -> list[Modifier]:
        """What the targets add to a roll that is no attack."""
        found = spell.target_modifiers(targets)
        if spell.power.does == "dispel" and targets and (source := to_dispel(state, targets[0])):
            found += other_background(spell, source[0], source[1].power)
        for target in _singled_out(spell, targets):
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

    def run(self, play: Play) -> None:
        spell = self.spell(play)
        caster, targets = spell.caster, self._checked(play, spell)
        in_turn = play.in_fight(caster) or self.turn is not None
        fight = self.fight(play) if in_turn else passing_fight(play, [caster.id])
        if caster.id not in fight.fighters:
            raise Refused(f"{caster.name} is not in the fight.")
        require_able(caster)
        if not self._is_free(spell):
            act(play, fight, caster, 1 + self.extra_actions)
        roll, judged, result = (None, [], 1) if spell.power.unrolled else self._roll(play, spell, targets)
        cost = pay(play, spell, result)
        if spell.aimed and roll and (result or not spell.activates_apart):
            shoot(play, spell, list(zip(targets, judged, strict=True)), cost)
        else:
            tell(play, spell, targets, roll, spell.told(roll, result) if roll else "no roll is needed", cost)
            if result:
                self._fall_on(play, spell, targets, roll, result - 1)
            elif spell.power.does == "damage" and spell.power.range == "in bands" and spell.covers_area:
                self._miss(play, spell, targets, roll)
        if roll:
            for target in _singled_out(spell, targets):
                spend_upper_hand(play, caster, target)
            spell.recoil(play, roll, result)

    def _fall_on(
        self, play: Play, spell: Spell, targets: list[Savage], roll: Roll | None, raises: int
    ) -> None:
        met = (
            meet(play, spell, each, roll, raises, willing=is_willing(play, spell.caster, each))
            for each in targets
        )
        meetings = list(filter(None, met))
        touched = overcome(play, meetings)
        take_effect(play, spell, touched, raises, targeted=bool(targets))
        for each in meetings if spell.power.condition_anyway else ():
            if all(each.target is not other.target for other in touched):
                give_conditions(play, spell, Touched(each.target, each.raises))

    def _checked(self, play: Play, spell: Spell) -> list[Savage]:
        """Its targets, once nothing is found to stop the casting."""
        caster = spell.caster
        for id in self.targets if not play.author.referee else ():
            if (target := play.find(Savage, id)) is None or not within_reach(play, caster, target):
                raise Missing("That character is not within reach.", "targets")
        targets = self.aimed_at(play, spell)
        spell.check_caster(play)
        if (left := points_left(caster, pool_for(caster, spell.row.name))) < spell.cost:
            instead = " Pay less, under Options, to cast it at a penalty." * spell.shorts
            raise Refused(f"That costs {spell.cost} PP, and {caster.name} has {left}.{instead}")
        for target in targets:
            check_subject(play, spell, target)
            spell.check_target(play, target, willing=is_willing(play, caster, target))
        return targets

    def _roll(self, play: Play, spell: Spell, targets: list[Savage]) -> tuple[Roll, list[Shot], int]:
        """Returns it, how it falls on each whom it attacks, and how well the power is cast."""
        requests, eased = self.requests(play, spell, targets), [0] * len(targets)
        if spell.aimed and spell.activates_apart:
            plain = [self.activation(play, spell, each) for each in targets]
            eased = [ours.bonus - full.bonus for ours, full in zip(plain, requests, strict=True)]
        roll = play.roll(structs.replace(requests[0]))
        if self._is_opposed(play, spell):
            roll = second_chance(play, roll)
        spell.strain(play, roll, max(self._wards(play, spell, targets), default=0))
        judged = judge(roll, requests)
        if spell.misfires(roll):
            return roll, [Shot(shot.roll, 0) for shot in judged], 0
        results = [successes(shot.roll, n) for shot, n in zip(judged, eased, strict=False) if n]
        return roll, judged, max(results + [shot.result for shot in judged])

    def _wards(self, state: State, spell: Spell, targets: list[Savage]) -> list[int]:
        """What each target will take off a roll that does not have it already."""
        return [
            sum([ward.value for ward in spell.wards(each, willing=is_willing(state, spell.caster, each))])
            for each in ([] if spell.aimed else targets)
        ]

    def _miss(self, play: Play, spell: Spell, targets: list[Savage], roll: Roll | None) -> None:
        if roll and not spell.misfires(roll):
            blast = blast_of(spell, 0)
            deviate(play, spell.caster, blast.what, self.range, thrown=False)
            go_astray(play, spell.caster, blast, targets, self.ticks)


def _singled_out(spell: Spell, targets: list[Savage]) -> list[Savage]:
    """Those at whom the casting roll is aimed, as it is not at a crowd or a place."""
    return targets if spell.aimed or not (targets[1:] or spell.covers_area) else []
