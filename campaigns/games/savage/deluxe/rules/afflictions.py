"""What a creature's paralysis and its stunning blow do in Deluxe."""

from campaigns.characters.rules.conditions import impose_for
from campaigns.engine.gathering import Applied
from campaigns.engine.play import Play
from campaigns.engine.terms import switch
from campaigns.games.savage.rules.afflictions import PARALYSES, SEIZURES, STUNS, overcome
from campaigns.games.savage.rules.conditions import HELPLESS, REELING
from campaigns.games.savage.rules.editions import DELUXE
from campaigns.games.savage.rules.shaken import shake
from campaigns.games.savage.rules.sheet import Savage

switch(
    PARALYSES,
    "whoever it Shakes or wounds rolls Vigor at {signed} or is Helpless for some rounds",
    game=DELUXE,
)
switch(STUNS, "whoever it hits rolls Vigor at {signed} or is Shaken for some rounds", game=DELUXE)


def _paralyse(play: Play, victim: Savage, source: Applied) -> None:
    if rounds := overcome(play, victim, source, "2d6", "paralysed"):
        impose_for(play, victim, HELPLESS, rounds)


def _stun(play: Play, victim: Savage, source: Applied) -> None:
    if rounds := overcome(play, victim, source, "1d6", "stunned, and Shaken"):
        shake(play, victim)
        impose_for(play, victim, REELING, rounds)


SEIZURES.add(PARALYSES, _paralyse, DELUXE)
SEIZURES.add(STUNS, _stun, DELUXE)
