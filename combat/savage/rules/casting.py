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
from campaigns.games.savage.rules.conditions import IN_COVER
from campaigns.games.savage.rules.healing import HEALING_POWERS
from campaigns.games.savage.rules.powers import terms
from campaigns.games.savage.rules.powers.casters import arcane_skill, known_powers
from campaigns.games.savage.rules.powers.deeds import blast_of, curable, healable
from campaigns.games.savage.rules.powers.drawbacks import backlash, misfires, why_not_cast
from campaigns.games.savage.rules.powers.lasting import check_subject
from campaigns.games.savage.rules.powers.points import points_left, pool_for
from campaigns.games.savage.rules.powers.resisting import overcome, resisting_roll, to_dispel
from campaigns.games.savage.rules.powers.results import pay, shoot, take_effect, tell
from campaigns.games.savage.rules.powers.spells import Shaping, Spell
from campaigns.games.savage.rules.powers.upkeep import maintained
from campaigns.games.savage.rules.sheet import Savage
from campaigns.games.savage.rules.terms import ACTION, ATTACK, OPPOSED_ROLL, RANGED
from campaigns.games.savage.rules.traits import outcome, savage, second_chance, trait_roll
from combat.rules.fights import Fight, passing_fight
from combat.rules.turns import TurnCommand
from combat.savage.rules.fights import Light
from combat.savage.rules.hits import judge
from combat.savage.rules.hold import act
from combat.savage.rules.manoeuvres.wills import spend_upper_hand
from combat.savage.rules.situation import COVER, LIGHT, RANGES, ExtraActions, Situation

MOST_TARGETS = 100
OTHER_BACKGROUND = -2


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
        if (row := known_powers(caster).get(self.power)) is None or row.power is None:
            raise Refused(f"{caster.name} has no power called “{self.power}”.")
        spell = Spell(caster, row, row.power, self.shaping, self.ticks)
        most, named = row.power.most, len(set(self.targets))
        if not spell.covers_area:
            shared = row.power.each in ("target", "shot")
            if named > (most if shared else 1):
                limit = f"{most} targets" if shared and most > 1 else "one target"
                raise Refused(f"{spell.name} takes {limit} at most.", "targets")
            if shared:
                times = max(named, self.shaping.times if row.power.each == "shot" else 1)
                spell.shaping = replace(self.shaping, times=times)
        spell.check()
        return spell

    def aimed_at(self, state: State, spell: Spell) -> list[Savage]:
        """One for each shot, where it has several."""
        if spell.power.range == "self" and not spell.covers_area:
            return [spell.caster]
        targets = [savage(state, id) for id in dict.fromkeys(self.targets)]
        if not targets and not spell.covers_area and (spell.resolved or spell.hostile):
            raise Refused("Choose a target.", "targets")
        if dead := [target.name for target in targets if target.state == "dead"]:
            raise Refused(f"{dead[0]} is dead.", "targets")
        shooting = spell.aimed and spell.power.each == "shot"
        return list(islice(cycle(targets), spell.shaping.times)) if shooting else targets

    def requests(self, state: State, spell: Spell, targets: list[Savage]) -> list[RollRequest]:
        """The casting roll: as it stands against each target, where it is an attack on them."""
        if not spell.aimed:
            tags = [against(each.id) for each in _singled_out(spell, targets)]
            return [self._request(state, spell, tags, self._about(state, spell, targets))]
        requests = []
        for target in targets:
            tags = [RANGED, against(target.id)]
            theirs = target.modifiers(ATTACK, tags=[*tags, *spell.tags], ticks=self.ticks, whose="against")
            if (lying := target.switch(IN_COVER, tags, self.ticks)) and lying.value > -COVER[self.cover]:
                theirs.append(lying.modifier(-lying.value - COVER[self.cover]))
            extra = modifiers(("Cover", COVER[self.cover])) + theirs
            requests.append(self._request(state, spell, tags, extra, len(targets)))
        if requests[1:]:
            requests[0].harder = [requests[0].bonus - request.bonus for request in requests]
        return requests

    def _about(self, state: State, spell: Spell, targets: list[Savage]) -> list[Modifier]:
        """What the targets add to a roll that is no attack."""
        if spell.power.does == "heal" and not spell.shaping.stronger and targets:
            worst = max(targets, key=lambda patient: patient.wounds)
            return [Modifier("Patient's wounds", -worst.wounds, worst.id if worst.npc else None)][
                : worst.wounds
            ]
        if spell.power.does == "dispel" and targets and (found := to_dispel(state, targets[0])):
            rival, casting = found
            ours, theirs = arcane_skill(spell.caster, spell.row.name), arcane_skill(rival, casting.power)
            if ours != theirs and not all(c.switch(terms.SKILL_EACH) for c in (spell.caster, rival)):
                return [Modifier("Another background", OTHER_BACKGROUND, rival.id)]
        return []

    def _request(
        self, state: State, spell: Spell, tags: list[str], extra: list[Modifier], count: int = 1
    ) -> RollRequest:
        caster, power, free = spell.caster, spell.power, self._is_free(spell)
        banded, attack = power.range == "in bands", power.does == "damage" and not power.resisted_by
        tags = tags + Situation(light=self.light).tags
        own = modifiers(
            (terms.MAINTAINING, -maintained(state, caster)),
            ("Stronger form", power.stronger_modifier * spell.shaping.stronger),
            (RANGE, RANGES[self.range] * banded),
            (LIGHT_PENALTY, LIGHT[self.light] * (banded or attack)),
            ("Extra actions", -2 * self.extra_actions * (not free)),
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
                *([HEALING_POWERS] if power.does == "heal" else []),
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
        roll, judged = (None, []) if spell.power.unrolled else self._roll(play, spell, targets)
        result = max([shot.result for shot in judged], default=1)
        cost = pay(play, spell, result)
        if spell.aimed and roll:
            shoot(play, spell, list(zip(targets, judged, strict=True)), cost)
        else:
            tell(play, spell, targets, roll, outcome(roll, result) if roll else "no roll is needed", cost)
            if result:
                touched = overcome(play, roll, result - 1, self.resistance(play, spell, targets, result - 1))
                take_effect(play, spell, touched, result - 1, targeted=bool(targets))
            elif spell.power.does == "damage" and spell.power.range == "in bands" and spell.covers_area:
                self._miss(play, spell, targets, roll)
        if roll:
            for target in _singled_out(spell, targets):
                spend_upper_hand(play, caster, target)
            backlash(play, caster, spell.row.name, roll)

    def _checked(self, play: Play, spell: Spell) -> list[Savage]:
        """Its targets, once nothing is found to stop the casting."""
        caster = spell.caster
        for id in self.targets if not play.author.referee else ():
            if (target := play.find(Savage, id)) is None or not within_reach(play, caster, target):
                raise Missing("That character is not within reach.", "targets")
        targets = self.aimed_at(play, spell)
        if why := why_not_cast(caster, spell.row.name):
            raise Refused(why)
        if (left := points_left(caster, pool_for(caster, spell.row.name))) < spell.cost:
            raise Refused(f"That costs {spell.cost} PP, and {caster.name} has {left}.")
        for target in targets:
            check_subject(play, spell, target)
            mends = spell.power.does == "heal" and not (spell.shaping.stronger or spell.power.purges)
            known = play.author.referee or not target.npc
            if mends and known and not (healable(play, spell, target) or curable(play, spell, target)):
                play.confirm(f"{target.name} has no wound that {spell.name} can heal. Cast it even so?")
        return targets

    def _roll(self, play: Play, spell: Spell, targets: list[Savage]) -> tuple[Roll, list[Shot]]:
        requests = self.requests(play, spell, targets)
        roll = play.roll(structs.replace(requests[0]))
        if self._is_opposed(play, spell):
            roll = second_chance(play, roll)
        judged = judge(roll, requests)
        return roll, [Shot(shot.roll, 0) for shot in judged] if misfires(spell.caster, roll) else judged

    def _miss(self, play: Play, spell: Spell, targets: list[Savage], roll: Roll | None) -> None:
        if roll and not misfires(spell.caster, roll):
            blast = blast_of(spell, 0)
            deviate(play, spell.caster, blast.what, self.range, thrown=False)
            go_astray(play, spell.caster, blast, targets, self.ticks)


def _singled_out(spell: Spell, targets: list[Savage]) -> list[Savage]:
    """Those at whom the casting roll is aimed, as it is not at a crowd or a place."""
    return targets if spell.aimed or not (targets[1:] or spell.covers_area) else []
