"""What a creature's paralysis and its stunning blow do in the Adventure Edition."""

from campaigns.characters.rules.acting import CANNOT_ACT
from campaigns.characters.rules.conditions import impose, impose_for
from campaigns.engine.events import EventType
from campaigns.engine.gathering import Applied
from campaigns.engine.play import Play
from campaigns.engine.starter_abilities import stock, turn_on
from campaigns.engine.terms import switch
from campaigns.games.savage.rules.afflictions import (
    PARALYSES,
    RESISTED,
    SEIZURES,
    STUNS,
    failed_roll,
    overcome,
)
from campaigns.games.savage.rules.conditions import CANNOT_MOVE
from campaigns.games.savage.rules.editions import SWADE
from campaigns.games.savage.rules.sheet import Savage
from campaigns.games.savage.rules.shorthand import condition
from campaigns.games.savage.swade.rules.states import STAYS_STUNNED, STUNNED

NUMB = "Numb"

switch(
    PARALYSES, "whoever it Shakes or wounds rolls Vigor at {signed} or is Stunned for some rounds", game=SWADE
)
switch(STUNS, "whoever it hits rolls Vigor at {signed} or is Stunned", game=SWADE)
stock(SWADE, condition(f"{NUMB}†", turn_on(CANNOT_ACT), turn_on(CANNOT_MOVE), turn_on(STAYS_STUNNED)))

DAZED = EventType("savage.dazed", "harm", "{actor} reels from the blow.", rule=RESISTED.rule, tone="bad")


def _paralyse(play: Play, victim: Savage, source: Applied) -> None:
    if rounds := overcome(play, victim, source, "2d6", "paralysed"):
        impose(play, victim, STUNNED)
        impose_for(play, victim, NUMB, rounds)


def _stun(play: Play, victim: Savage, source: Applied) -> None:
    if failure := failed_roll(play, victim, source):
        play.log(DAZED, victim, rolls=[failure])
        impose(play, victim, STUNNED)


SEIZURES.add(PARALYSES, _paralyse, SWADE)
SEIZURES.add(STUNS, _stun, SWADE)
