"""What a failed Fear check does in the Adventure Edition."""

from functools import partial

from campaigns.characters.rules.conditions import condition_on, impose
from campaigns.characters.rules.effects import GAINED, attach, end_effects
from campaigns.characters.rules.fatigue import tire
from campaigns.engine.characters import Effect, FatigueLevel
from campaigns.engine.dice import Roll, modifiers
from campaigns.engine.events import EventType
from campaigns.engine.play import Play
from campaigns.games.savage.rules.editions import SWADE
from campaigns.games.savage.rules.fear import FAILED_FEAR, Horror
from campaigns.games.savage.rules.fright import (
    MARK,
    FearTable,
    for_the_encounter,
    gain_phobia,
    only,
    panic,
    roll_on,
)
from campaigns.games.savage.rules.heart_attacks import heart_attack
from campaigns.games.savage.rules.shaken import rattle
from campaigns.games.savage.rules.sheet import Savage
from campaigns.games.savage.rules.traits import is_critical
from campaigns.games.savage.swade.rules.harm_terms import FEAR_TABLE
from campaigns.games.savage.swade.rules.injuries import has_hindrance, hindrance_rules
from campaigns.games.savage.swade.rules.states import DISTRACTED, STUNNED, VULNERABLE

HESITANT = "Hesitant"
FRIGHT, RUSH = "fright", "rush"  # The effects' sources.

HEART_HOLDS = EventType("savage.heart_steadies", "harm", "{actor}'s heart holds.", rule="swade-harm#fear")


def _surge(play: Play, character: Savage) -> None:
    end_effects(play, character, lambda effect: effect.source == RUSH)
    attach(
        play,
        character,
        Effect(name="Adrenaline", modifiers={"all": 2, "damage": 2}, ends="next turn", source=RUSH),
    )


def _mark(play: Play, character: Savage) -> None:
    attach(play, character, Effect(name="Marked by fear", source=MARK, note="It lasts for good."))
    impose(play, character, STUNNED)


def _frighten(play: Play, character: Savage) -> None:
    if has_hindrance(character, HESITANT) or condition_on(character, HESITANT):
        panic(play, character)
        return
    rules = hindrance_rules(play, HESITANT)
    for_the_encounter(play, character, Effect(name=HESITANT, rules=rules, source=FRIGHT))
    play.log(GAINED, character, effect=HESITANT)


def _weather(play: Play, character: Savage, vigor: Roll) -> None:
    play.log(HEART_HOLDS, character, rolls=[vigor])
    impose(play, character, STUNNED)


TABLE: FearTable = {
    1: ("a surge of adrenaline", only(_surge)),
    4: (DISTRACTED, only(partial(impose, name=DISTRACTED))),
    7: (VULNERABLE, only(partial(impose, name=VULNERABLE))),
    10: ("Shaken", only(rattle)),
    13: ("marked for good", only(_mark)),
    14: ("frightened", only(_frighten)),
    16: ("panic", only(panic)),
    18: ("a Minor Phobia", partial(gain_phobia, "Minor")),
    20: ("a Major Phobia", partial(gain_phobia, "Major")),
    22: ("a heart attack", only(partial(heart_attack, _weather))),
}


def _fail(play: Play, character: Savage, roll: Roll, horror: Horror) -> None:
    if horror.terror and not character.wild_card:
        panic(play, character)
        return
    critical = is_critical(play, roll)
    if not horror.terror:
        rattle(play, character)
        tire(play, character, FatigueLevel(cause="Nausea"))
    if character.up and (horror.terror or critical):
        added = modifiers(("Fear", horror.penalty), ("Critical Failure", 2 * (horror.terror and critical)))
        roll_on(TABLE, play, character, added + character.modifiers(FEAR_TABLE), horror.dread)


FAILED_FEAR.add(SWADE, _fail)
