"""Casting a power, in a fight or outside one."""

from dataclasses import dataclass

from msgspec import structs

from campaigns.characters.rules.acting import require_able
from campaigns.engine.dice import Roll
from campaigns.engine.errors import Missing, NotAllowed, Refused
from campaigns.engine.play import Author, Play
from campaigns.engine.state import State
from campaigns.games.savage.rules.areas import deviate
from campaigns.games.savage.rules.blasts import go_astray
from campaigns.games.savage.rules.bursts import Shot
from campaigns.games.savage.rules.powers.deeds import blast_of
from campaigns.games.savage.rules.powers.lasting import check_subject, give_conditions
from campaigns.games.savage.rules.powers.points import points_left, pool_for
from campaigns.games.savage.rules.powers.resisting import (
    meet,
    overcome,
)
from campaigns.games.savage.rules.powers.results import pay, shoot, take_effect, tell
from campaigns.games.savage.rules.powers.spells import Spell, Touched
from campaigns.games.savage.rules.sheet import Savage
from campaigns.games.savage.rules.traits import (
    failed_critically,
    margin,
    second_chance,
)
from combat.rules.fights import passing_fight
from combat.savage.rules.casting_rolls import DeclaredCasting, in_his_sights, is_willing, singled_out
from combat.savage.rules.hits import judge
from combat.savage.rules.hold import act
from combat.savage.rules.manoeuvres.base import acted_against


def within_reach(state: State, caster: Savage, target: Savage) -> bool:
    """For a player: those in sight in his fight or, if he is in none, those of the party who are not."""
    if state.in_fight(caster):
        return state.in_fight(target) and not target.unseen
    return not (target.npc or state.in_fight(target))


@dataclass(kw_only=True)
class Cast(DeclaredCasting):
    code = "savage.cast"
    label = "Cast a power"

    def permit(self, state: State, player: Author) -> None:
        if self.who not in player.characters:
            raise NotAllowed("You can only do that for your own character.")
        if state.in_fight(state.get(Savage, self.who)):
            super().permit(state, player)

    def title(self, state: State) -> str:
        return f"Cast {self.power} ({state.get(Savage, self.who).name})"

    def run(self, play: Play) -> None:
        spell = self.spell(play)
        caster, targets = spell.caster, self._checked(play, spell)
        in_turn = play.in_fight(caster) or self.turn is not None
        fight = self.fight(play) if in_turn else passing_fight(play, [caster.id])
        if caster.id not in fight.fighters:
            raise Refused(f"{caster.name} is not in the fight.")
        require_able(caster)
        sighted = in_his_sights(play, spell)
        if not self._is_free(spell):
            act(play, fight, caster, 1 + self.extra_actions)
        roll, judged, result = (
            (None, [], 1) if spell.power.unrolled else self._roll(play, spell, targets, sighted)
        )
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
            for target in singled_out(spell, targets):
                acted_against(play, caster, target)
            spell.recoil(play, roll, result)
        if self.engaged and not self.in_melee and caster.up:
            spell.expose(play)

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

    def _roll(
        self, play: Play, spell: Spell, targets: list[Savage], sighted: int | None
    ) -> tuple[Roll, list[Shot], int]:
        """Returns it, how it falls on each whom it attacks, and how well the power is cast."""
        requests, apart = self.requests(play, spell, targets, sighted), spell.aimed and spell.activates_apart
        plain = [self.activation(play, spell, each, sighted) for each in targets] if apart else []
        roll = play.roll(structs.replace(requests[0]))
        if self._is_opposed(play, spell):
            roll = second_chance(play, roll)
        spell.strain(play, roll, max(self._wards(play, spell, targets), default=0))
        judged = judge(roll, requests)
        if spell.misfires(roll):
            return roll, [Shot(shot.roll, 0) for shot in judged], 0
        if not apart or failed_critically(roll):
            return roll, judged, max([shot.result for shot in judged])
        tries = zip(judged, plain, requests, strict=True)
        return (
            roll,
            judged,
            max([margin(own, shot.roll.total + own.bonus - hit.bonus) for shot, own, hit in tries]),
        )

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
