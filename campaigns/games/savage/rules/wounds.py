"""Wounds and what follows them: Incapacitation, injuries and Bleeding Out."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from campaigns.characters.rules.acting import CANNOT_ACT
from campaigns.characters.rules.effects import AFTER_GAIN, attach, end_effects
from campaigns.characters.rules.harm import worsen
from campaigns.engine.characters import Character, Condition, Effect
from campaigns.engine.clock import Due, Order, Timer
from campaigns.engine.dice import Pool, RollRequest
from campaigns.engine.events import EventType
from campaigns.engine.gametime import DAY, ROUND
from campaigns.engine.options import Setting
from campaigns.engine.play import Play
from campaigns.engine.registry import Registry
from campaigns.engine.state import State
from campaigns.games.savage.rules.knockouts import forget_knockout, knock_out
from campaigns.games.savage.rules.last_breath import cheats_death
from campaigns.games.savage.rules.sheet import MOST_WOUNDS, Savage
from campaigns.games.savage.rules.terms import trait_target
from campaigns.games.savage.rules.traits import TARGET, failed_critically, successes, trait_roll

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


@dataclass(frozen=True)
class Injury:
    name: str
    drops: str = ""  # The attribute that loses a die.


def _body(attribute: str) -> Injury:
    return Injury(f"Body: {attribute} drops one die", attribute)


# By the highest 2d6 of each row. Where a row has several results, a d6 is shared evenly among them.
INJURIES = {
    2: [Injury("An embarrassing injury")],
    4: [Injury("Left arm useless"), Injury("Right arm useless")],
    9: [_body("Agility"), _body("Vigor"), _body("Strength")],
    10: [Injury("Lamed")],
    12: [
        Injury("Head: scarred"),
        Injury("Head: loses an eye"),
        Injury("Head: Smarts drops one die", "Smarts"),
    ],
}

CALLED_INJURIES = {"arms": INJURIES[4], "legs": INJURIES[10], "head": INJURIES[12]}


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
    before, was_up = character.wounds, character.up
    character.wounds = min(before + wounds, character.most_wounds)
    character.date_wounds(character.wounds - wounds, play.now)  # Those past his limit are fresh too.
    if not before:
        character.mending_since = play.now
    fate = ", and Shaken" if character.shaken else ""
    if not character.wild_card:
        fall(play, character, "dead" if before and not nonlethal else "down")
        fate = f", and is {character.state}"
    passes = character.wild_card and before + wounds > MOST_WOUNDS
    play.log(WOUNDED, character, fate=" badly" if passes else fate, before=before, after=character.wounds)
    if not nonlethal:
        forget_knockout(character)
        if passes:
            _incapacitate(play, character, wound_penalty, at)
    elif was_up and (passes or not character.up):
        fall(play, character, "down")
        knock_out(play, character)
    if not character.up:
        lose_hold(play, character)


def fall(play: Play, character: Savage, state: Condition) -> None:
    """The caller tells of it, and then has him `lose_hold`."""
    worsen(play, character, "down" if state == "dead" and cheats_death(play, character) else state)
    character.shaken = False
    keep_bleeding_time(play, character)


def keep_bleeding_time(state: State, character: Savage) -> None:
    if character.state != "bleeding":
        character.bleeds_at = None
    elif character.bleeds_at is None:
        character.bleeds_at = state.now + ROUND


def _incapacitate(play: Play, character: Savage, wound_penalty: int, at: str) -> None:
    roll = play.roll(
        trait_roll(
            character, "Vigor", "Incapacitation", also=[INCAPACITATION], wounds=wound_penalty, against=None
        )
    )
    total = min(roll.total, TARGET - 1) if failed_critically(roll) else roll.total
    fall(play, character, "dead" if total <= 1 else "bleeding" if total <= 3 else "down")
    state = "Bleeding Out" if character.state == "bleeding" else character.state
    play.log(INCAPACITATED, character, rolls=[roll], state=state)
    if total > 1:
        _injure(play, character, total, at)


def _injure(play: Play, character: Savage, total: int, at: str) -> None:
    rolls = [] if at in CALLED_INJURIES else [play.roll(RollRequest("Injury", Pool((6, 6)), character.id))]
    injury, *others = CALLED_INJURIES.get(at) or next(
        row for high, row in INJURIES.items() if rolls[0].total <= high
    )
    if others:
        rolls.append(play.roll(RollRequest("Which injury", Pool((6,)), character.id)))
        injury = [injury, *others][(rolls[-1].total - 1) * (len(others) + 1) // 6]
    lasting = "for good" if total <= 3 else "until healed" if total <= 7 else "for 24 hours or until healed"
    effect = Effect(
        name=injury.name,
        modifiers={f"{injury.drops.lower()}_die": -1} if injury.drops else {},
        source=PERMANENT_INJURY if total <= 3 else HEALING_INJURY,
        note=f"It lasts {lasting}.",
    )
    if total >= 8:
        effect.ends, effect.ends_at = "time", play.now + DAY
    attach(play, character, effect)
    play.log(INJURED, character, rolls=rolls, injury=injury.name, lasting=lasting)


def _bleeding(state: State) -> Iterator[Due]:
    for character in state.all(Savage, timed=True):
        if character.state == "bleeding":
            at = state.now if character.bleeds_at is None else character.bleeds_at
            yield Due(at, "Bleeding Out roll", character.id)


def _bleed(play: Play, due: Due) -> None:
    character = play.get(Savage, due.who)
    roll = play.roll(trait_roll(character, "Vigor", "Bleeding Out", also=[BLEEDING_OUT]))
    result = successes(roll)
    character.bleeds_at = play.now + ROUND if result == 1 else None
    if result > 1 or (not result and cheats_death(play, character)):
        character.state = "down"
    elif not result:
        worsen(play, character, "dead")
    play.log({"dead": BLED_OUT, "down": STABLE}.get(character.state, BLEEDS_ON), character, rolls=[roll])


Timer("savage.bleeding", Order.BLEEDING, _bleeding, _bleed)
