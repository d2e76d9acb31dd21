"""What a failed Fear check does: nausea, panic and the Fear table."""

import re
from collections.abc import Callable
from copy import deepcopy
from functools import partial
from typing import Annotated

from msgspec import Meta

from campaigns.characters.rules.abilities import link_abilities
from campaigns.characters.rules.effects import CLEANUPS, attach
from campaigns.characters.rules.fatigue import levels_of, recover, tire
from campaigns.engine.characters import Character, Effect, FatigueLevel
from campaigns.engine.dice import Pool, RollRequest, modifiers
from campaigns.engine.events import EventType
from campaigns.engine.gametime import MINUTE
from campaigns.engine.play import Play
from campaigns.engine.starter_abilities import add
from campaigns.engine.text import fold
from campaigns.games.savage.rules.heart_attacks import heart_attack
from campaigns.games.savage.rules.moving import running_die
from campaigns.games.savage.rules.shaken import rattle
from campaigns.games.savage.rules.sheet import CHARISMA, Savage
from campaigns.games.savage.rules.terms import ACTION, DAMAGE
from campaigns.games.savage.rules.traits import outcome, successes, trait_roll

Dread = Annotated[str, Meta(max_length=60)]

ENCOUNTER = 10 * MINUTE  # How long one lasts, if no fight comes to end it.
NAUSEA, SURGE, MARK = "nausea", "adrenaline", "mark of fear"  # The effects' sources.

RULE = "savage#fear"
RETCHED = EventType("savage.nausea", "harm", "{actor} rolls Vigor against nausea: {outcome}.", rule=RULE)
SETTLED = EventType(
    "savage.nausea_passed",
    "harm",
    "{actor} recovers from Fatigue.",
    "Fatigue {before} → {after}.",
    rule=RULE,
    tone="quiet",
)
PANICKED = EventType(
    "savage.panicked",
    "harm",
    "{actor} panics, and flees.",
    "{inches}″: Pace {pace}, and {ran} on the running die.",
    rule=RULE,
    tone="bad",
)
FRIGHTENED = EventType("savage.fear_table", "harm", "{actor} rolls on the Fear table: {result}.", rule=RULE)
PHOBIC = EventType(
    "savage.phobia",
    "sheet",
    "{actor} now has the Hindrance {phobia}.",
    rule=RULE,
    audience="owner",
    tone="bad",
)


def _for_the_encounter(play: Play, character: Savage, effect: Effect) -> None:
    effect.ends, effect.ends_at = "fight", None if play.in_fight(character) else play.now + ENCOUNTER
    attach(play, character, effect)


def nauseate(play: Play, character: Savage) -> None:
    rattle(play, character)
    roll = play.roll(trait_roll(character, "Vigor", "Nausea"))
    play.log(RETCHED, character, rolls=[roll], outcome=outcome(roll))
    if not successes(roll):
        _for_the_encounter(play, character, Effect(name="Nausea", source=NAUSEA))
        tire(play, character, FatigueLevel(cause="Nausea", source=NAUSEA))
        forget_nausea(character)


def _nausea_levels(character: Character) -> list[int]:
    return [place for place, level in enumerate(levels_of(character)) if level.source == NAUSEA]


def nausea_level(character: Character) -> int | None:
    """The place of the latest."""
    return max(_nausea_levels(character), default=None)


def _settle(play: Play, character: Character, effect: Effect) -> None:
    if (level := nausea_level(character)) is not None:
        recover(play, character, level, SETTLED)


def forget_nausea(character: Savage) -> None:
    """Once its level has been relieved, it has none to take away as it passes."""
    bouts = [effect.id for effect in character.effects.values() if effect.source == NAUSEA]
    for id in bouts[len(_nausea_levels(character)) :]:
        del character.effects[id]


CLEANUPS.add(NAUSEA, _settle)


def panic(play: Play, character: Savage) -> None:
    roll = play.roll(RollRequest("Running", Pool((running_die(character),)), character.id))
    pace = character.pace
    play.log(PANICKED, character, rolls=[roll], inches=pace + roll.total, pace=pace, ran=roll.total)
    rattle(play, character)


def _surge(play: Play, character: Savage, dread: str) -> None:
    """A fight's turns end it: see combat/savage/rules/next_turns.py."""
    character.effects = {id: e for id, e in character.effects.items() if not e.source.startswith(SURGE)}
    rules = [add(2, ACTION), add(2, DAMAGE)]
    _for_the_encounter(play, character, Effect(name="Adrenaline", rules=rules, source=SURGE))


def _phobia(grade: str, play: Play, character: Savage, dread: str) -> None:
    """Of one thing he has one Phobia, the worse."""
    dread = " ".join(re.sub(r"[()\[\]:]", " ", dread).split())  # These would end the name on the sheet.
    minor, major = (f"Phobia ({', '.join(filter(None, [each, dread]))})" for each in ("Minor", "Major"))
    gained, had = minor if grade == "Minor" else major, {fold(text) for text in character.hindrances}
    if fold(major) in had or fold(gained) in had:
        return
    before = deepcopy(character)
    character.hindrances = [*(text for text in character.hindrances if fold(text) != fold(minor)), gained]
    link_abilities(play, character, before)
    play.log(PHOBIC, character, phobia=gained, secret=character.npc)


def _mark(play: Play, character: Savage, dread: str) -> None:
    note = "It lasts for good."
    attach(play, character, Effect(name="Marked by fear", rules=[add(-1, CHARISMA)], source=MARK, note=note))
    rattle(play, character)


# By the lowest total of each row.
FEAR_TABLE: dict[int, tuple[str, Callable[[Play, Savage, str], None]]] = {
    1: ("a surge of adrenaline", _surge),
    5: ("Shaken", lambda play, character, dread: rattle(play, character)),
    9: ("panic", lambda play, character, dread: panic(play, character)),
    13: ("a Minor Phobia", partial(_phobia, "Minor")),
    17: ("a Major Phobia", partial(_phobia, "Major")),
    19: ("marked for good", _mark),
    21: ("a heart attack", lambda play, character, dread: heart_attack(play, character)),
}


def roll_on_the_table(play: Play, character: Savage, penalty: int, dread: str) -> None:
    request = RollRequest("Fear table", Pool((20,)), character.id, modifiers(("Fear", penalty)))
    roll = play.roll(request)
    result, befall = FEAR_TABLE[max(low for low in FEAR_TABLE if low <= roll.total)]
    play.log(FRIGHTENED, character, rolls=[roll], result=result)
    befall(play, character, dread)
