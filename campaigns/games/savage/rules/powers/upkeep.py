"""Powers that are still at work: paying for them, dropping them, and losing them to a blow."""

from collections.abc import Iterator
from dataclasses import dataclass

from campaigns.characters.rules.acting import CANNOT_ACT
from campaigns.characters.rules.effects import end_effects
from campaigns.engine.characters import Effect
from campaigns.engine.clock import Due, Order, Timer
from campaigns.engine.commands import Command
from campaigns.engine.errors import Refused, Stale
from campaigns.engine.events import EventType
from campaigns.engine.gametime import DAY
from campaigns.engine.ids import CharacterId, Id
from campaigns.engine.play import Play
from campaigns.engine.state import State
from campaigns.games.savage.rules.blows import AFTER_HARM, Blow
from campaigns.games.savage.rules.powers.points import break_rest, change_points, points_left, pool_for
from campaigns.games.savage.rules.powers.procedure import POWER_RULES
from campaigns.games.savage.rules.powers.terms import CANNOT_CAST, RULES
from campaigns.games.savage.rules.shaken import ON_SHAKEN
from campaigns.games.savage.rules.sheet import Casting, Savage
from campaigns.games.savage.rules.traits import savage, successes
from campaigns.games.savage.rules.wounds import ON_FALLING

LONGEST_UPKEEP = DAY  # Or else a point an hour would pay for ever, and a long clock move would never end.

_UPKEEP, _DISRUPTION = f"{RULES}duration-and-upkeep", f"{RULES}disruption"
PAID = EventType(
    "savage.upkeep_paid",
    "effect",
    "{actor} pays {points:Power Point} of upkeep.",
    rule=_UPKEEP,
    audience="owner",
    tone="quiet",
    sums=("points",),
)
UNPAID = EventType(
    "savage.upkeep_unpaid", "effect", "{actor} cannot keep up {power}: {why}.", rule=_UPKEEP, audience="owner"
)
DECIDED = EventType(
    "savage.upkeep_chosen", "effect", "{actor} {decision}.", rule=_UPKEEP, audience="owner", tone="quiet"
)
UNDISTURBED = EventType("savage.undisrupted", "effect", "{actor} keeps concentration.", rule=_DISRUPTION)
DISRUPTED = EventType(
    "savage.disrupted", "effect", "{actor} loses concentration.", rule=_DISRUPTION, tone="bad"
)


def borne(state: State, caster: Savage, casting: Casting) -> list[tuple[Savage, Effect]]:
    """Its effects that have not ended, each with its bearer. A copy of a caster has none of his."""
    found = []
    for id, who in sorted(casting.bearers.items()):
        bearer = state.find(Savage, who)
        if bearer and bearer.active and id in bearer.effects and bearer.effects[id].by == caster.id:
            found.append((bearer, bearer.effects[id]))
    return found


def at_work(state: State, caster: Savage) -> list[Casting]:
    return [each for each in caster.castings if each.until >= state.now and borne(state, caster, each)]


def maintained(state: State, caster: Savage) -> int:
    """How many of his powers have outlasted their duration."""
    return sum([casting.maintained for casting in at_work(state, caster)])


def source_of(state: State, effect: Effect) -> tuple[Savage, Casting] | None:
    """The caster and the casting that an effect comes from, if any does."""
    if (caster := state.find(Savage, effect.by)) is None:
        return None
    return next(((caster, each) for each in caster.castings if effect.id in each.bearers), None)


def end_casting(play: Play, caster: Savage, casting: Casting) -> None:
    bearers = {bearer.id: bearer for bearer, _ in borne(play, caster, casting)}
    caster.castings = [each for each in caster.castings if each.id != casting.id]
    if casting.maintained:
        break_rest(play, caster)
    for bearer in bearers.values():
        end_effects(play, bearer, lambda effect: effect.id in casting.bearers)


def _renewals(state: State) -> Iterator[Due]:
    """These are nobody's own, since paying one moves what is due for those who bear it."""
    for caster in state.all(Savage, timed=True):
        for casting in caster.castings:
            if casting.kept:
                what = f"Upkeep of {caster.name}'s {casting.name}"
                yield Due(casting.until, what, ref=casting.id, audience="referee", record=caster.id)


def _renew(play: Play, due: Due) -> None:
    caster = play.get(Savage, due.record)
    renew(play, caster, next(each for each in caster.castings if each.id == due.ref and each.kept))


def upkeep_of(state: State, caster: Savage, casting: Casting) -> int:
    return POWER_RULES.for_game(caster).upkeep(state, caster, casting)


def renew(play: Play, caster: Savage, casting: Casting) -> None:
    """Pay for another period if he can, and else leave it to run out."""
    if casting not in at_work(play, caster) or not casting.every:
        casting.kept = False
    elif why := _why_not_kept(play, caster, casting):
        casting.kept = False
        play.log(UNPAID, caster, power=casting.name, why=why)
    else:
        points = upkeep_of(play, caster, casting)
        change_points(play, caster, pool_for(caster, casting.power), -points)
        casting.until, casting.maintained = casting.until + casting.every, True
        for _, effect in (effects := borne(play, caster, casting)):
            effect.ends_at = casting.until
        touching = [bearer for bearer, _ in effects]
        if points:
            play.log(PAID, caster, touching=touching, points=points)
        else:
            play.log(DECIDED, caster, touching=touching, decision=f"keeps up {casting.name}")


def _why_not_kept(state: State, caster: Savage, casting: Casting) -> str:
    if not caster.up:
        return caster.state
    if stopped := caster.switch(CANNOT_ACT) or caster.switch(CANNOT_CAST):
        return stopped.name
    if state.now - casting.began >= LONGEST_UPKEEP:
        return "a day is the longest that anyone can"
    short = points_left(caster, pool_for(caster, casting.power)) < upkeep_of(state, caster, casting)
    return "too few Power Points" if short else ""


Timer("savage.upkeep", Order.POWERS, _renewals, _renew, personal=False)


def sustained(state: State, caster: Savage) -> list[Casting]:
    """A power that cannot be kept up needs no concentration."""
    return [each for each in at_work(state, caster) if each.upkeep] if caster.castings else []


def disrupt(play: Play, caster: Savage, damage: int = 0, *, resists: bool = True) -> None:
    """He has been Shaken or worse."""
    if not (held := sustained(play, caster)):
        return
    rolls = []
    if caster.up and resists:
        rolls = [play.roll(POWER_RULES.for_game(caster).concentration(caster, held[-1], damage))]
        if successes(rolls[0]):
            play.log(UNDISTURBED, caster, rolls=rolls)
            return
    play.log(DISRUPTED, caster, rolls=rolls)
    for casting in held:
        end_casting(play, caster, casting)


def _harmed(play: Play, caster: Savage, blow: Blow, wounds: int) -> None:
    disrupt(play, caster, max(0, blow.damage))


AFTER_HARM.add("disruption", _harmed, "savage")
ON_SHAKEN.add("disruption", disrupt, "savage")
ON_FALLING.add("disruption", disrupt, "savage")


@dataclass(kw_only=True)
class CastingCommand(Command):
    waits = False
    by_owner = True

    who: CharacterId
    casting: Id

    def chosen(self, state: State) -> tuple[Savage, Casting]:
        caster = savage(state, self.who)
        for casting in at_work(state, caster):
            if casting.id == self.casting:
                return caster, casting
        raise Stale("That power has already ended.")


@dataclass(kw_only=True)
class KeepUp(CastingCommand):
    code = "savage.keep_up"
    label = "Upkeep"

    kept: bool = True

    def run(self, play: Play) -> None:
        caster, casting = self.chosen(play)
        if not casting.upkeep:
            raise Refused(f"{casting.name} cannot be kept up.")
        if casting.kept == self.kept:
            raise Stale(f"{casting.name} is already {'being kept up' if self.kept else 'left to run out'}.")
        casting.kept = self.kept
        decision = f"will keep up {casting.name}" if self.kept else f"will let {casting.name} run out"
        play.log(DECIDED, caster, decision=decision)


@dataclass(kw_only=True)
class DropPower(CastingCommand):
    code = "savage.drop_power"
    label = "Drop a power"

    def run(self, play: Play) -> None:
        caster, casting = self.chosen(play)
        play.log(DECIDED, caster, decision=f"drops {casting.name}")
        end_casting(play, caster, casting)
