"""What a failed Fear check does in Deluxe, and the rows that touch one."""

from functools import partial

from campaigns.characters.rules.conditions import impose_for
from campaigns.characters.rules.effects import attach
from campaigns.characters.rules.fatigue import tire
from campaigns.engine.characters import Effect, FatigueLevel
from campaigns.engine.dice import Pool, Roll, RollRequest, modifiers
from campaigns.engine.events import EventType
from campaigns.engine.play import Play
from campaigns.engine.starter_abilities import add, stock
from campaigns.games.savage.rules.conditions import REELING
from campaigns.games.savage.rules.editions import DELUXE
from campaigns.games.savage.rules.fear import FAILED_FEAR, FEAR_CHECKS, Horror
from campaigns.games.savage.rules.fright import (
    MARK,
    NAUSEA,
    RULE,
    SURGE,
    FearTable,
    for_the_encounter,
    forget_nausea,
    gain_phobia,
    only,
    panic,
    roll_on,
)
from campaigns.games.savage.rules.heart_attacks import heart_attack
from campaigns.games.savage.rules.shaken import rattle
from campaigns.games.savage.rules.sheet import CHARISMA, Savage
from campaigns.games.savage.rules.shorthand import edge, major, minor
from campaigns.games.savage.rules.terms import ACTION, DAMAGE, POWER
from campaigns.games.savage.rules.traits import outcome, shows_a_one, successes, trait_roll

RETCHED = EventType("savage.nausea", "harm", "{actor} rolls Vigor against nausea: {outcome}.", rule=RULE)
WEATHERED = EventType(
    "savage.heart_holds", "harm", "{actor}'s heart holds.", "No recovery for {rounds:round}.", rule=RULE
)

stock(
    DELUXE,
    edge("Brave†", "N, Spirit d6", add(2, FEAR_CHECKS)),
    major("Yellow", add(-2, FEAR_CHECKS), aliases="Timid"),
    minor("Doubting Thomas†", add(-2, FEAR_CHECKS, tick="at the supernatural"), add(-2, FEAR_CHECKS, POWER)),
)


def _nauseate(play: Play, character: Savage) -> None:
    rattle(play, character)
    roll = play.roll(trait_roll(character, "Vigor", "Nausea"))
    play.log(RETCHED, character, rolls=[roll], outcome=outcome(roll))
    if not successes(roll):
        for_the_encounter(play, character, Effect(name="Nausea", source=NAUSEA))
        tire(play, character, FatigueLevel(cause="Nausea", source=NAUSEA))
        forget_nausea(character)


def _surge(play: Play, character: Savage) -> None:
    """A fight's turns end it: see next_turns.py."""
    character.effects = {id: e for id, e in character.effects.items() if not e.source.startswith(SURGE)}
    rules = [add(2, ACTION), add(2, DAMAGE)]
    for_the_encounter(play, character, Effect(name="Adrenaline", rules=rules, source=SURGE))


def _mark(play: Play, character: Savage) -> None:
    note = "It lasts for good."
    attach(play, character, Effect(name="Marked by fear", rules=[add(-1, CHARISMA)], source=MARK, note=note))
    rattle(play, character)


def _weather(play: Play, character: Savage, vigor: Roll) -> None:
    rounds = play.roll(RollRequest("Rounds without recovery", Pool((4,)), character.id))
    play.log(WEATHERED, character, rolls=[vigor, rounds], rounds=rounds.total)
    rattle(play, character)
    impose_for(play, character, REELING, rounds.total)


TABLE: FearTable = {
    1: ("a surge of adrenaline", only(_surge)),
    5: ("Shaken", only(rattle)),
    9: ("panic", only(panic)),
    13: ("a Minor Phobia", partial(gain_phobia, "Minor")),
    17: ("a Major Phobia", partial(gain_phobia, "Major")),
    19: ("marked for good", only(_mark)),
    21: ("a heart attack", only(partial(heart_attack, _weather))),
}


def _fail(play: Play, character: Savage, roll: Roll, horror: Horror) -> None:
    if not horror.terror:
        _nauseate(play, character)
    if horror.terror and not character.wild_card:
        panic(play, character)
    elif character.up and (horror.terror or shows_a_one(roll)):
        roll_on(TABLE, play, character, modifiers(("Fear", horror.penalty)), horror.dread)


FAILED_FEAR.add(DELUXE, _fail)
