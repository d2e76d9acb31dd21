"""Grappling, and escaping from whatever has someone Entangled or Bound."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated, Literal

from msgspec import Meta

from campaigns.characters.rules.conditions import condition_row, impose
from campaigns.characters.rules.effects import attach, end_effects, lasting_rules
from campaigns.engine.chances import NEVER
from campaigns.engine.characters import Effect
from campaigns.engine.dice import Modifier, RollRequest, modifiers
from campaigns.engine.errors import Refused, Stale
from campaigns.engine.events import EventType
from campaigns.engine.ids import CharacterId, Id
from campaigns.engine.play import Play
from campaigns.engine.starter_abilities import turn_on
from campaigns.engine.state import State
from campaigns.games.savage.rules.attack_terms import GANG_UP
from campaigns.games.savage.rules.conditions import ENTANGLED
from campaigns.games.savage.rules.damage import UNTOUCHED
from campaigns.games.savage.rules.sheet import Savage
from campaigns.games.savage.rules.strikes import with_weight
from campaigns.games.savage.rules.terms import MELEE, NATURAL, UNARMED
from campaigns.games.savage.rules.traits import oppose, successes, trait_roll
from campaigns.games.savage.rules.wounds import GRAPPLED, GRAPPLING
from campaigns.games.savage.swade.rules.contest_terms import GRAPPLE, HOLDS_MANY, IN_GRAPPLE
from campaigns.games.savage.swade.rules.holds import holds_on
from campaigns.games.savage.swade.rules.states import BOUND, IS_BOUND, IS_VULNERABLE, VULNERABLE, turns_on
from combat.savage.rules.manoeuvres.base import AnytimeManoeuvre, Manoeuvre, intangible
from combat.savage.rules.manoeuvres.grips import CRUSHED, ESCAPED, SEIZED, STUCK, victims_of
from combat.savage.rules.odds import success_chance
from combat.savage.rules.situation import MOST_GANG_UP, ganging_up
from combat.savage.swade.rules.states import warn_if_bound

ATHLETICS = "Athletics"
Struggle = Literal["Athletics", "Strength"]
STRUGGLES: dict[Struggle, int] = {"Athletics": 0, "Strength": -2}
MOST_SIZES_LARGER = 2
TRIED = "An escape has failed."  # The note on a device that he cannot try again.

_RULE = "swade-states#grappling"
SLIPPED = EventType("savage.not_seized", "attack", "{actor} fails to get a grip on {target}.", rule=_RULE)
LOOSENED = EventType(
    "savage.loosened", "attack", "{actor} works partly loose.", rule="swade-states#escape", tone="good"
)


def holder_of(state: State, hold: Effect) -> Savage | None:
    """The grappler, if it is no power's or device's."""
    return state.find(Savage, hold.by) if hold.source == GRAPPLED else None


def _by_force(trait: Struggle) -> list[Modifier]:
    return modifiers(("Brute force", STRUGGLES[trait]))


def better_struggle(character: Savage) -> Struggle:
    """The one that he is likelier to do well with."""

    def promise(trait: Struggle) -> Fraction:
        request = trait_roll(character, trait, tags=[IN_GRAPPLE], extra=_by_force(trait))
        return sum((success_chance(request, raises) for raises in range(3)), NEVER)

    return max(STRUGGLES, key=promise)


def _commit(grip: Effect, *, wholly: bool) -> None:
    """Keeping someone Bound leaves the holder Vulnerable."""
    grip.name = f"Grappling, {VULNERABLE}" if wholly else "Grappling"
    grip.rules = [turn_on(IS_VULNERABLE)] if wholly else []


def _grip(play: Play, holder: Savage, victim: Savage, state: str) -> None:
    """Give both their halves of the hold."""
    halves = (e for e in holder.effects.values() if e.source == GRAPPLING and e.by == victim.id)
    grip = next(halves, None) or attach(
        play, holder, Effect(name="Grappling", by=victim.id, ends="fight", source=GRAPPLING)
    )
    _commit(grip, wholly=state == BOUND)
    impose(play, victim, state, ends="fight", by=holder, source=GRAPPLED)


@dataclass(kw_only=True)
class Grapple(Manoeuvre):
    code = "savage.seize"
    label = "Grapple"

    target: CharacterId
    gang_up: Annotated[int, Meta(ge=0, le=MOST_GANG_UP)] | None = None  # With none, it is worked out.

    def run(self, play: Play) -> None:
        actor, target = self.begin_on(play, self.target)
        fight = self.fight(play)
        if target.size - actor.size > MOST_SIZES_LARGER:
            raise Refused(f"{target.name} is too large for {actor.name} to grapple.", "target")
        if any(holder_of(play, hold) is actor and turns_on(hold, IS_BOUND) for hold in holds_on(target)):
            raise Refused(f"{actor.name} already has {target.name} Bound.", "target")
        warn_if_bound(play, actor, ATHLETICS)
        gang = ganging_up(play, fight, actor, target.id) if self.gang_up is None else self.gang_up
        fight.fighters[actor.id].target, fight.fighters[actor.id].band = target.id, ""
        extra = self._gang(actor, target, gang)
        if apart := abs(actor.scale - target.scale):
            extra.append(Modifier("Scale", -apart, target.id if target.npc else None))
        ours = self.own_roll(actor, ATHLETICS, target, extra, also=[GRAPPLE], tags=[IN_GRAPPLE])
        rolls, result = oppose(play, [ours, self.resistance(target, ATHLETICS, tags=[IN_GRAPPLE])])
        futile = result and self.futile(play)
        play.log(UNTOUCHED if futile else SEIZED if result else SLIPPED, actor, target, rolls=rolls)
        if result and not futile:
            if not actor.switch(HOLDS_MANY):
                end_effects(play, actor, lambda effect: effect.source == GRAPPLING and effect.by != target.id)
            _grip(play, actor, target, BOUND if result > 1 or holds_on(target) else ENTANGLED)

    def _gang(self, actor: Savage, target: Savage, bonus: int) -> list[Modifier]:
        """With what the rules of both do to it, which is never to take more than it gives."""
        found, tags = modifiers(("Gang up", bonus)), [MELEE]
        ours = actor.modifiers(GANG_UP, tags=tags, ticks=self.ticks)
        theirs = target.modifiers(GANG_UP, tags=tags, ticks=self.ticks, whose="against")
        for each in ours + theirs if bonus else []:
            if value := max(each.value, -sum([term.value for term in found])):
                found.append(Modifier(each.label, value, each.of))
        return found

    def futile(self, state: State) -> bool:
        actor, target = state.get(Savage, self.who), state.get(Savage, self.target)
        return intangible(
            target, actor, with_weight(actor, [MELEE, UNARMED, NATURAL], self.ticks), self.ticks
        )


@dataclass(kw_only=True)
class Crush(Manoeuvre):
    """It takes no roll but the damage."""

    code = "savage.squeeze"
    label = "Crush"

    target: CharacterId

    def run(self, play: Play) -> None:
        actor, victim = self.begin_on(play, self.target)
        if victim not in victims_of(play, actor):
            raise Stale(f"{actor.name} does not have hold of {victim.name}.")
        play.log(CRUSHED, actor, victim)
        self.hurt(play, actor, victim)


@dataclass(kw_only=True)
class Escape(AnytimeManoeuvre):
    """From a grappler it is opposed. From a power or a device it is a plain roll."""

    code = "savage.slip_hold"
    label = "Escape"

    trait: Struggle = "Athletics"
    hold: Id | None = None  # Its effect, if not the tightest.

    def hold_on(self, character: Savage) -> Effect:
        hold = next((each for each in holds_on(character) if self.hold in (None, each.id)), None)
        if hold is None:
            raise Stale(f"That is no longer holding {character.name}.")
        return hold

    def run(self, play: Play) -> None:
        actor = self.begin(play)
        hold = self.hold_on(actor)
        holder, bound = holder_of(play, hold), turns_on(hold, IS_BOUND)
        if hold.note == TRIED and not play.author.referee:
            raise Refused(
                f"{actor.name} has tried that. The referee can roll again once things have changed."
            )
        request = self.attempt(actor, holder)
        if holder:
            rolls, result = oppose(play, [request, self._keeping(holder)])
        else:
            rolls = [play.roll(request)]
            result = successes(rolls[0])
        if not result:
            hold.note = TRIED if bound and hold.by is None else hold.note
            play.log(STUCK, actor, holder, rolls=rolls)
        elif bound and result == 1:
            play.log(LOOSENED, actor, holder, rolls=rolls)
            _loosen(play, actor, hold)
        else:
            play.log(ESCAPED, actor, holder, rolls=rolls)
            end_effects(play, actor, lambda effect: effect is hold)

    def attempt(self, actor: Savage, holder: Savage | None) -> RollRequest:
        tags = [IN_GRAPPLE] if holder else []
        return self.own_roll(actor, self.trait, holder, _by_force(self.trait), tags=tags)

    def _keeping(self, holder: Savage) -> RollRequest:
        trait = better_struggle(holder)
        request = self.resistance(holder, trait, GRAPPLE, tags=[IN_GRAPPLE])
        request.modifiers += _by_force(trait)
        return request


def _loosen(play: Play, victim: Savage, hold: Effect) -> None:
    """From Bound to Entangled. It is the same hold, so that whatever would have ended it still does."""
    row = condition_row(play, ENTANGLED)
    hold.name, hold.rules, hold.note = row.name, lasting_rules(play, row), ""
    if holder := holder_of(play, hold):
        for grip in holder.effects.values():
            if grip.source == GRAPPLING and grip.by == victim.id:
                _commit(grip, wholly=False)
