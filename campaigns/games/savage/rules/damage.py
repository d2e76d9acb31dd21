"""Damage against Toughness, being Shaken, and the Soak roll."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field

import msgspec

from campaigns.characters.rules.harm import AFTER_WOUNDING
from campaigns.characters.rules.prompts import unless_lapsed
from campaigns.engine.dice import Modifier, Roll, RollRequest
from campaigns.engine.events import EventType
from campaigns.engine.play import Play
from campaigns.engine.prompts import Option, Policy, Question
from campaigns.engine.records import Prompt, to_json
from campaigns.engine.registry import Registry
from campaigns.engine.state import State
from campaigns.games.savage.rules.bennies import draw_from_pool, pool, purse
from campaigns.games.savage.rules.blows import AFTER_HARM, AFTER_HIT, Blow, defence
from campaigns.games.savage.rules.shaken import shake
from campaigns.games.savage.rules.sheet import Savage
from campaigns.games.savage.rules.terms import AREA, trait_target
from campaigns.games.savage.rules.traits import RAISE, successes, trait_roll
from campaigns.games.savage.rules.wounds import WOUND_RULES, would_fall, wound

_DAMAGE, _SOAK = "savage#damage", "savage#soak"
SOAK_ROLLS = trait_target("soak", "Soak rolls")
PLACES = {
    "head": "at the head",
    "arms": "at an arm",
    "legs": "at a leg",
    "gap": "at a gap in the Armor",
    "weakest": "where the Armor is weakest",
    "sealed": "with only sealed Armor",
}

_SUM = "{damage} damage against Toughness {toughness}{pierced}"
UNHARMED = EventType(
    "savage.unharmed", "harm", "{target} is unharmed.", f"{_SUM}.", rule=_DAMAGE, about="target"
)
UNTOUCHED = EventType(
    "savage.untouched", "harm", "{target} is unharmed: it has no effect at all.", rule=_DAMAGE, about="target"
)
SHAKEN = EventType(
    "savage.shaken", "harm", "{target} is Shaken.", f"{_SUM}.", rule=_DAMAGE, about="target", tone="bad"
)
STRUCK = EventType(
    "savage.struck", "harm", "{target} is hit hard.", _SUM + ": {wounds:wound}.", rule=_DAMAGE, about="target"
)
HELD_OVER = EventType(
    "savage.held_over",
    "harm",
    "More damage to {target} waits for the Soak to be settled.",
    rule=_SOAK,
    about="target",
    tone="quiet",
)
_COST = "{cancelled} of {wounds:wound} cancelled; {bennies:Benny} left."
SOAKED = EventType("savage.soaked", "harm", "{actor} soaks it all.", _COST, rule=_SOAK, tone="good")
SOAK_SHORT = EventType("savage.soak_short", "harm", "{actor} {how}.", _COST, rule=_SOAK)
NOT_SOAKED = EventType(
    "savage.soak_declined", "harm", "{actor} does not soak.", rule=_SOAK, audience="owner", tone="quiet"
)


@dataclass(frozen=True)
class SoakAid:
    """A further answer to the Soak prompt: the same roll, and then something spent on its total."""

    label: str
    hint: Callable[[Savage], str]  # Blank if he is not offered it.
    aid: Callable[[Play, Savage, Roll, int], list[Modifier]]  # Given the roll, and the wounds at stake.


SOAK_AIDS: Registry[SoakAid] = Registry("aid to a Soak")  # By the answer's value.
# Each is given the wounds of one hit, and returns those that count.
Limit = Callable[[State, Savage, Blow, int], int]
BEFORE_SOAK: Registry[Limit] = Registry("limit on wounds before a Soak")
AFTER_SOAK: Registry[Limit] = Registry("limit on wounds after a Soak")
# Each is told of a blow's own wounds, before anything that it carries can add more.
WITH_WOUNDS: Registry[Callable[[Play, Savage, Blow, int], None]] = Registry("part of a blow's wounds")


def _limited(limits: Registry[Limit], state: State, character: Savage, blow: Blow, wounds: int) -> int:
    for limit in limits.of(character).values() if wounds else ():
        wounds = limit(state, character, blow, wounds)
    return wounds


def wounds_from(margin: int, shaken: bool) -> int:
    """For damage that reaches Toughness, and passes it by `margin`."""
    return max(margin // RAISE, int(shaken))


def take_damage(play: Play, character: Savage, blow: Blow, rolls: Sequence[Roll] = ()) -> None:
    if character.state == "dead":
        return
    foe = play.find(Savage, blow.foe)
    for prompt in play.world.prompts:
        if prompt.kind == SOAK.kind and prompt.who == character.id:
            # What this does depends on whether the last hit leaves him Shaken.
            prompt.data["later"].append(to_json(blow))
            play.log(HELD_OVER, foe, character, rolls=rolls)
            return
    met = defence(character, blow)
    if met.harmless:
        play.log(UNTOUCHED, foe, character, rolls=rolls)
        return
    hurts = blow.damage >= met.toughness
    twice = character.shaken and not met.hardy
    wounds = wounds_from(blow.damage - met.toughness, twice) if hurts and not met.unwoundable else 0
    wounds = _limited(BEFORE_SOAK, play, character, blow, wounds)
    event_type = STRUCK if wounds else SHAKEN if hurts and character.up else UNHARMED
    if event_type is SHAKEN:
        character.shaken = True
    notes = [PLACES.get(blow.at, ""), f"{met.pierced} Armor pierced" if met.pierced else ""]
    play.log(
        event_type,
        foe,
        character,
        rolls=rolls,
        damage=blow.damage,
        toughness=met.toughness,
        pierced=f" ({', '.join(filter(None, notes))})" if any(notes) else "",
        wounds=wounds,
    )
    if wounds and not _why_no_soak(play, character):
        SOAK.ask(play, character, foe, WoundsToSoak(wounds, [], blow))
    elif event_type is not UNHARMED:
        _suffer(play, character, blow, wounds)
    for follow in AFTER_HIT.of(play.game).values():
        follow(play, character, blow)


def inflict(play: Play, character: Savage, blow: Blow, wounds: int) -> None:
    """Wounds that come with no damage roll, and can still be soaked."""
    wounds = _limited(BEFORE_SOAK, play, character, blow, wounds)
    if _why_no_soak(play, character):
        _suffer(play, character, blow, wounds)
    else:
        SOAK.ask(play, character, play.find(Savage, blow.foe), WoundsToSoak(wounds, [], blow))


def _suffer(play: Play, character: Savage, blow: Blow, wounds: int) -> None:
    wounds = _limited(AFTER_SOAK, play, character, blow, wounds)
    shake(play, character, jarring=False)
    wound(play, character, wounds, at=blow.at, nonlethal=blow.nonlethal)
    for part in WITH_WOUNDS.of(play.game).values() if wounds else ():
        part(play, character, blow, wounds)
    if wounds and (blow.foe is not None or AREA in blow.tags):  # A trap's blast is nobody's attack.
        for hook in AFTER_WOUNDING.of(play.game).values():
            hook(play, character, play.find(Savage, blow.foe), blow.tags)
    for follow in AFTER_HARM.of(play.game).values():
        follow(play, character, blow, wounds)


def soak_roll(character: Savage, ticks: Collection[int] = ()) -> RollRequest:
    request = trait_roll(character, "Vigor", "Soak", also=[SOAK_ROLLS], ticks=ticks)
    if WOUND_RULES.for_game(character).soak_is_a_benny_roll:
        request.modifiers, request.on_reroll = request.modifiers + request.on_reroll, []
    return request


def _why_no_soak(state: State, character: Savage) -> str:
    if not character.wild_card:
        return "Only a Wild Card can soak."
    if not character.up:
        return f"Not while {character.state}."
    pays = purse(state, character) if WOUND_RULES.for_game(character).pool_buys_a_soak else character.bennies
    return "" if pays else "No Bennies left."


def _soak_options(state: State, prompt: Prompt) -> list[Option]:
    character = state.get(Savage, prompt.who)
    hint = f"1 of {character.bennies} {'Benny' if character.bennies == 1 else 'Bennies'}: roll Vigor"
    why_not = _why_no_soak(state, character)
    if not (why_not or character.bennies):
        hint = f"1 of {pool(state)} in the referee's pool: roll Vigor"
    aids = [(value, aid) for value, aid in SOAK_AIDS.of(character).items() if aid.hint(character)]
    fall = "be knocked out" if prompt.data.get("blow", {}).get("nonlethal") else "roll for Incapacitation"
    return [
        Option("yes", "Soak", "1", hint, why_not),
        *(
            Option(value, aid.label, str(key), aid.hint(character), why_not)
            for key, (value, aid) in enumerate(aids, 2)
        ),
        Option("no", "Take it", "0", f"and {fall}" if _falls(state, prompt) else "and be Shaken"),
    ]


def _soak(play: Play, prompt: Prompt, choice: str) -> None:
    character, waiting = play.get(Savage, prompt.who), msgspec.convert(prompt.data, WoundsToSoak)
    wounds, cancelled = waiting.wounds, 0
    if choice != "no":
        if character.bennies:
            character.bennies -= 1
        else:
            draw_from_pool(play)
        roll = play.roll(soak_roll(character, play.ticks))
        if aid := SOAK_AIDS.of(character).get(choice):
            roll.request.modifiers = roll.request.modifiers + aid.aid(play, character, roll, wounds)
            roll.total = roll.natural + roll.request.bonus
        cancelled = min(wounds, successes(roll))
        if cancelled == wounds:
            character.shaken = False
        play.log(
            SOAKED if cancelled == wounds else SOAK_SHORT,
            character,
            rolls=[roll],
            how="soaks some of it" if cancelled else "fails to soak",
            cancelled=cancelled,
            wounds=wounds,
            bennies=character.bennies,
        )
    else:
        play.log(NOT_SOAKED, character)
    if cancelled < wounds:
        _suffer(play, character, waiting.blow, wounds - cancelled)
    for blow in waiting.later:
        take_damage(play, character, blow)


def _falls(state: State, prompt: Prompt) -> bool:
    """Whether he would, with no Soak."""
    character, waiting = state.get(Savage, prompt.who), msgspec.convert(prompt.data, WoundsToSoak)
    return would_fall(character, _limited(AFTER_SOAK, state, character, waiting.blow, waiting.wounds))


def _to_stay_up(state: State, prompt: Prompt) -> str:
    return "yes" if _falls(state, prompt) else "no"


@dataclass
class WoundsToSoak:
    wounds: int
    later: list[Blow]
    blow: Blow = field(default_factory=lambda: Blow(damage=0))


SOAK = Question(
    "soak",
    "Soak",
    "{who} is about to take {wounds:wound}.",
    _soak_options,
    unless_lapsed(_soak),
    rule=_SOAK,
    game="savage",
    data=WoundsToSoak,
    roll="Soak",
    effect_targets=("all", "vigor", "soak"),
    policies={
        "always": Policy("Always", lambda *_: "yes"),
        "to_stay_up": Policy("Only to stay up", _to_stay_up),
        "never": Policy("Never", lambda *_: "no"),
    },
)
