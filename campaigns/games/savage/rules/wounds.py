"""Wounds and what follows them: Incapacitation, injuries and Bleeding Out."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from typing import ClassVar

from campaigns.characters.rules.acting import CANNOT_ACT
from campaigns.characters.rules.effects import AFTER_GAIN, attach, end_effects
from campaigns.characters.rules.harm import CRISES, worsen
from campaigns.engine.characters import Character, Condition
from campaigns.engine.clock import Due, Order, Timer
from campaigns.engine.dice import Roll
from campaigns.engine.events import EventType
from campaigns.engine.gametime import DAY
from campaigns.engine.options import Setting
from campaigns.engine.play import Play
from campaigns.engine.registry import Registry
from campaigns.engine.state import State
from campaigns.games.savage.rules.injuries import InjuryTable
from campaigns.games.savage.rules.knockouts import forget_knockout, knock_out
from campaigns.games.savage.rules.last_breath import cheats_death
from campaigns.games.savage.rules.sheet import MOST_WOUNDS, Savage
from campaigns.games.savage.rules.terms import trait_target
from campaigns.games.savage.rules.traits import TARGET, successes, trait_roll

# The sources of effects.
HOLD = "hold"
GRAPPLING, GRAPPLED = "grappling", "grappled"
PERMANENT_INJURY = "injury"
HEALING_INJURY = "healing injury"  # It ends with his last wound.

INCAPACITATION = trait_target("incapacitation", "Incapacitation rolls")
BLEEDING_OUT = trait_target("bleeding_out", "Bleeding Out rolls")

SICKNESS_PENALTY = Setting(
    "sickness_incapacitation",
    "Wound penalty when sickness incapacitates",
    "two",
    {"two": "−2, as for two wounds", "usual": "The usual −3"},
    help="A house reading of the source.",
    group="Hazards",
    game="savage",
    order=20,
)
SICKNESS_PENALTIES = {"two": 2, "usual": 3}

WOUNDED = EventType(
    "savage.wounded",
    "harm",
    "{actor} is wounded{fate}.",
    "Wounds {before} → {after}.",
    rule="savage#wounds",
    tone="bad",
)
INCAPACITATED = EventType(
    "savage.incapacitated",
    "harm",
    "Incapacitation: {actor} is {state}.",
    rule="savage#incapacitation",
    tone="bad",
)
INJURED = EventType(
    "savage.injured", "harm", "{actor} is injured. {injury}, {lasting}.", rule="savage#injuries", tone="bad"
)
_BLEEDING = "savage#bleeding-out"
BLED_OUT = EventType("savage.bled_out", "harm", "{actor} bleeds to death.", rule=_BLEEDING, tone="bad")
BLEEDS_ON = EventType("savage.bleeds_on", "harm", "{actor} is still Bleeding Out.", rule=_BLEEDING)
STABLE = EventType(
    "savage.stable", "harm", "{actor} stops bleeding, and is down.", rule=_BLEEDING, tone="good"
)


class WoundRules(ABC):
    """Where the editions differ over Wounds."""

    injuries: ClassVar[InjuryTable]
    bleeds_every: ClassVar[int]  # The seconds between Bleeding Out rolls.
    bleeds_by_turns: ClassVar[bool] = False  # In a fight he rolls as his turn begins, and not by the clock.
    incapacitation_target: ClassVar[int | None] = TARGET  # None where the table goes by the total.
    soak_is_a_benny_roll: ClassVar[bool] = False  # Whether what helps a Benny's reroll helps a Soak.
    pool_buys_a_soak: ClassVar[bool] = False  # For an NPC Wild Card with no Benny of his own.
    knocks_out_the_faint: ClassVar[bool] = False  # A nonlethal blow counts on someone down with no wound.

    @abstractmethod
    def survival(self, roll: Roll) -> int | None:
        """The successes of an Incapacitation roll, or None if it kills."""

    def can_bleed(self, character: Savage) -> bool:
        return True

    def injured(self, state: State, character: Savage) -> None:
        """He has gained an injury."""
        return


WOUND_RULES: Registry[WoundRules] = Registry("rule of Wounds")
# Each is told of someone who is not up, however he fell, and perhaps more than once.
ON_FALLING: Registry[Callable[[Play, Savage], None]] = Registry("consequence of falling")


def lose_hold(play: Play, character: Savage) -> None:
    """He is Shaken or worse. If he has fallen, any grapple is over too."""
    lost = (HOLD,) if character.up else (HOLD, GRAPPLING, GRAPPLED)
    end_effects(play, character, lambda effect: effect.source in lost)
    for follow in () if character.up else ON_FALLING.of(play.game).values():
        follow(play, character)


def _go_limp(play: Play, character: Character) -> None:
    if character.switch(CANNOT_ACT):
        end_effects(play, character, lambda effect: effect.source in (HOLD, GRAPPLING))


AFTER_GAIN.add("going limp", _go_limp, "savage")


def would_fall(character: Savage, wounds: int) -> bool:
    """Whether so many more are more than he can hold."""
    return character.wounds + wounds > character.wounds_held


def with_wound(number: int) -> str:
    """The subject of an injury that ends with that one of his wounds, and not only with his last."""
    return f"Wound {number}"


def wound(
    play: Play,
    character: Savage,
    wounds: int,
    wound_penalty: int = MOST_WOUNDS,
    *,
    at: str = "",
    nonlethal: bool = False,
) -> None:
    """Wounds that arrive together, and can no longer be soaked. `at` is the place of a called shot."""
    if wounds < 1 or character.state == "dead":
        return
    before, falls = character.wounds, would_fall(character, wounds)
    unfelled = character.up or (character.fainted and WOUND_RULES.for_game(character).knocks_out_the_faint)
    add_wounds(play, character, wounds)
    fate = ", and Shaken" if character.shaken else ""
    if falls and not character.wild_card:
        fall(play, character, "dead" if before >= character.most_wounds and not nonlethal else "down")
        fate = f", and is {character.state}"
    passes = falls and character.wild_card
    play.log(WOUNDED, character, fate=" badly" if passes else fate, before=before, after=character.wounds)
    if not nonlethal:
        forget_knockout(character)
        if passes:
            _incapacitate(play, character, wound_penalty, at)
    elif unfelled and falls:
        fall(play, character, "down")
        knock_out(play, character)
    if not character.up:
        lose_hold(play, character)


def add_wounds(state: State, character: Savage, wounds: int) -> None:
    """As many as he can hold. The caller sees to any fall, and tells of it."""
    before = character.wounds
    character.wounds = min(before + wounds, character.most_wounds)
    character.date_wounds(character.wounds - wounds, state.now)  # Those past his limit are fresh too.
    if not before:
        character.mending_since = state.now


def fall(play: Play, character: Savage, state: Condition) -> None:
    """The caller tells of it, and then has him `lose_hold`."""
    worsen(play, character, "down" if state == "dead" and cheats_death(play, character) else state)
    character.shaken = False
    keep_bleeding_time(play, character)


def keep_bleeding_time(state: State, character: Savage) -> None:
    if character.state != "bleeding":
        character.bleeds_at = None
    elif character.bleeds_at is None:
        character.bleeds_at = state.now + WOUND_RULES.for_game(character).bleeds_every


def _incapacitate(play: Play, character: Savage, wound_penalty: int, at: str) -> None:
    rules = WOUND_RULES.for_game(character)
    request = trait_roll(
        character,
        "Vigor",
        "Incapacitation",
        also=[INCAPACITATION],
        wounds=wound_penalty,
        against=rules.incapacitation_target,
    )
    roll = play.roll(request)
    result = rules.survival(roll)
    bleeds = result == 0 and rules.can_bleed(character)
    fall(play, character, "dead" if result is None else "bleeding" if bleeds else "down")
    state = "Bleeding Out" if character.state == "bleeding" else character.state
    play.log(INCAPACITATED, character, rolls=[roll], state=state)
    if result == 0:
        injure(play, character, at, PERMANENT_INJURY, "for good")
    elif result == 1:
        injure(play, character, at, HEALING_INJURY, "until healed")
    elif result:
        injure(play, character, at, HEALING_INJURY, "for 24 hours or until healed", seconds=DAY)


def injure(
    play: Play, character: Savage, at: str, source: str, lasting: str, *, seconds: int = 0, subject: str = ""
) -> None:
    """Roll on the injury table. `lasting` says in words what the rest say of its end."""
    rules = WOUND_RULES.for_game(character)
    injury, rolls = rules.injuries.roll(play, character, at)
    effect = injury.effect(source, f"It lasts {lasting}.")
    effect.subject = subject
    if seconds:
        effect.ends, effect.ends_at = "time", play.now + seconds
    attach(play, character, effect)
    rules.injured(play, character)
    play.log(INJURED, character, rolls=rolls, injury=injury.name, lasting=lasting)


def _bleeding(state: State) -> Iterator[Due]:
    for character in state.all(Savage, timed=True):
        if character.state == "bleeding":
            by_turns = WOUND_RULES.for_game(character).bleeds_by_turns and state.in_fight(character)
            if by_turns and state.moving_from is None:
                continue  # Each turn's roll puts off the clock's, which comes only if time passes with none.
            at = state.now if character.bleeds_at is None else character.bleeds_at
            yield Due(at, "Bleeding Out roll", character.id)


def bleed(play: Play, character: Savage) -> None:
    """One Bleeding Out roll."""
    roll = play.roll(trait_roll(character, "Vigor", "Bleeding Out", also=[BLEEDING_OUT]))
    result = successes(roll)
    character.bleeds_at = play.now + WOUND_RULES.for_game(character).bleeds_every if result == 1 else None
    if result > 1 or (not result and cheats_death(play, character)):
        character.state = "down"
    elif not result:
        worsen(play, character, "dead")
    play.log({"dead": BLED_OUT, "down": STABLE}.get(character.state, BLEEDS_ON), character, rolls=[roll])


def _ten_rolls(character: Savage) -> int:
    return 10 * WOUND_RULES.for_game(character).bleeds_every if character.state == "bleeding" else 0


CRISES.add("Bleeding Out", _ten_rolls, "savage")
Timer("savage.bleeding", Order.BLEEDING, _bleeding, lambda play, due: bleed(play, play.get(Savage, due.who)))
