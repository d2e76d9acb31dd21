"""Damage against Toughness, being Shaken, and the Soak roll."""

from collections.abc import Sequence
from dataclasses import dataclass

from campaigns.characters.rules.prompts import unless_lapsed
from campaigns.engine.dice import Roll, RollRequest
from campaigns.engine.events import EventType
from campaigns.engine.ids import CharacterId
from campaigns.engine.play import Play
from campaigns.engine.prompts import Option, Policy, Question
from campaigns.engine.records import Prompt
from campaigns.engine.state import State
from campaigns.games.savage.rules.shaken import shake
from campaigns.games.savage.rules.sheet import MOST_WOUNDS, Savage
from campaigns.games.savage.rules.traits import RAISE, successes, trait_roll
from campaigns.games.savage.rules.wounds import wound

_DAMAGE, _SOAK = "savage#damage", "savage#soak"
_SUM = "{damage} damage against Toughness {toughness}{pierced}"
UNHARMED = EventType(
    "savage.unharmed", "harm", "{target} is unharmed.", f"{_SUM}.", rule=_DAMAGE, about="target"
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


def armor_pierced(character: Savage, piercing: int) -> int:
    return min(piercing, character.armor) if piercing > 0 else 0


def wounds_from(margin: int, shaken: bool) -> int:
    """For damage that reaches Toughness, and passes it by `margin`."""
    return max(margin // RAISE, int(shaken))


def take_damage(
    play: Play,
    character: Savage,
    damage: int,
    piercing: int = 0,
    *,
    foe: Savage | None = None,
    rolls: Sequence[Roll] = (),
) -> None:
    if character.state == "dead":
        return
    for prompt in play.world.prompts:
        if prompt.kind == SOAK.kind and prompt.who == character.id:
            # What this does depends on whether the last hit leaves him Shaken.
            prompt.data["later"].append([damage, piercing, foe.id if foe else None])
            play.log(HELD_OVER, foe, character, rolls=rolls)
            return
    lost = armor_pierced(character, piercing)
    toughness = character.toughness - lost
    wounds = wounds_from(damage - toughness, character.shaken) if damage >= toughness else 0
    event_type = STRUCK if wounds else SHAKEN if damage >= toughness and character.up else UNHARMED
    if event_type is SHAKEN:
        character.shaken = True
    pierced = f" ({lost} Armor pierced)" if lost else ""
    play.log(
        event_type,
        foe,
        character,
        rolls=rolls,
        damage=damage,
        toughness=toughness,
        pierced=pierced,
        wounds=wounds,
    )
    if wounds and not _why_no_soak(character):
        SOAK.ask(play, character, foe, {"wounds": wounds, "later": []})
    elif event_type is not UNHARMED:
        _suffer(play, character, wounds)


def _suffer(play: Play, character: Savage, wounds: int) -> None:
    shake(play, character)
    wound(play, character, wounds)


def soak_roll(character: Savage) -> RollRequest:
    return trait_roll(character, "Vigor", "Soak", also="soak")


def _why_no_soak(character: Savage) -> str:
    if not character.wild_card:
        return "Only a Wild Card can soak."
    if not character.up:
        return f"Not while {character.state}."
    return "" if character.bennies else "No Bennies left."


def _soak_options(state: State, prompt: Prompt) -> list[Option]:
    character = state.get(Savage, prompt.who)
    hint = f"1 of {character.bennies} {'Benny' if character.bennies == 1 else 'Bennies'}: roll Vigor"
    falls = character.wounds + prompt.data["wounds"] > MOST_WOUNDS
    return [
        Option("yes", "Soak", "1", hint, _why_no_soak(character)),
        Option("no", "Take it", "0", "and roll for Incapacitation" if falls else "and be Shaken"),
    ]


def _soak(play: Play, prompt: Prompt, choice: str) -> None:
    character, wounds = play.get(Savage, prompt.who), prompt.data["wounds"]
    cancelled = 0
    if choice == "yes":
        character.bennies -= 1
        roll = play.roll(soak_roll(character))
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
        _suffer(play, character, wounds - cancelled)
    for damage, piercing, foe in prompt.data["later"]:
        take_damage(play, character, damage, piercing, foe=play.find(Savage, foe))


def _to_stay_up(state: State, prompt: Prompt) -> str:
    return "yes" if state.get(Savage, prompt.who).wounds + prompt.data["wounds"] > MOST_WOUNDS else "no"


@dataclass
class WoundsToSoak:
    wounds: int
    later: list[tuple[int, int, CharacterId | None]]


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
