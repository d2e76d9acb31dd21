"""A roll that several characters are asked for at once."""

from campaigns.engine.characters import Character
from campaigns.engine.dice import Roll, RollRequest
from campaigns.engine.dice_sources import RollsWanted
from campaigns.engine.events import EventType
from campaigns.engine.play import Play

RULE = "campaign#calls-for-a-roll"
_RESULT = "{actor} rolls {trait}: {outcome}."
CALLED = EventType("call.made", "roll", "The referee calls for {call}.", rule=RULE, tallied=True)
PASSED = EventType("call.passed", "roll", _RESULT, tone="good", rolled=True, tallied=True)
FAILED = EventType("call.failed", "roll", _RESULT, tone="bad", rolled=True, tallied=True)


def answer_call(
    play: Play, requests: list[RollRequest], trait: str, *, secret: bool = False
) -> list[tuple[Character, Roll]]:
    """Make and tell each roll. Returns those who failed, each with his roll.

    Everyone with real dice is asked at once, and the results that are in are told meanwhile.
    """
    rolls, wanted = [], []
    for request in requests:
        try:
            rolls.append(play.roll(request))
        except RollsWanted as wish:
            wanted += wish.requests
    failures = _tell(play, rolls, trait, secret)
    if wanted:
        raise RollsWanted(wanted)
    return failures


def _tell(play: Play, rolls: list[Roll], trait: str, secret: bool) -> list[tuple[Character, Roll]]:
    failures = []
    for roll in rolls:
        roller, passed = play.get(Character, roll.request.who), play.game.successes(roll)
        outcome = play.game.outcome(roll)
        play.log(
            PASSED if passed else FAILED, roller, rolls=[roll], secret=secret, trait=trait, outcome=outcome
        )
        if not passed:
            failures.append((roller, roll))
    return failures
