"""What a failed Fear check does: the results that both editions have."""

import re
from collections.abc import Callable, Mapping
from copy import deepcopy
from typing import Annotated

from msgspec import Meta

from campaigns.characters.rules.abilities import link_abilities
from campaigns.characters.rules.effects import CLEANUPS, attach
from campaigns.characters.rules.fatigue import levels_of, recover
from campaigns.engine.characters import Character, Effect
from campaigns.engine.dice import Modifier, Pool, RollRequest
from campaigns.engine.events import EventType
from campaigns.engine.gametime import MINUTE
from campaigns.engine.play import Play
from campaigns.engine.text import fold
from campaigns.games.savage.rules.moving import inches_run, running_roll
from campaigns.games.savage.rules.shaken import rattle
from campaigns.games.savage.rules.sheet import Savage

Dread = Annotated[str, Meta(max_length=60)]

ENCOUNTER = 10 * MINUTE  # How long one lasts, if no fight comes to end it.
NAUSEA, SURGE, MARK = "nausea", "adrenaline", "mark of fear"  # The effects' sources.

RULE = "savage#fear"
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


def for_the_encounter(play: Play, character: Savage, effect: Effect) -> None:
    effect.ends, effect.ends_at = "fight", None if play.in_fight(character) else play.now + ENCOUNTER
    attach(play, character, effect)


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
    roll = play.roll(running_roll(character))
    pace, ran = character.pace, inches_run(roll)
    play.log(PANICKED, character, rolls=[roll], inches=pace + ran, pace=pace, ran=ran)
    rattle(play, character)


def gain_phobia(grade: str, play: Play, character: Savage, dread: str) -> None:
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


Fright = Callable[[Play, Savage, str], None]  # It is also given what a Phobia would be of.
FearTable = Mapping[int, tuple[str, Fright]]  # By the lowest total of each row.


def only(befall: Callable[[Play, Savage], object]) -> Fright:
    """A result that takes no heed of what he dreads."""

    def result(play: Play, character: Savage, dread: str) -> None:
        befall(play, character)

    return result


def roll_on(table: FearTable, play: Play, character: Savage, added: list[Modifier], dread: str) -> None:
    roll = play.roll(RollRequest("Fear table", Pool((20,)), character.id, added))
    result, befall = table[max((low for low in table if low <= roll.total), default=min(table))]
    play.log(FRIGHTENED, character, rolls=[roll], result=result)
    befall(play, character, dread)
