"""In Deluxe a wound brings on a rage, and there is no choice about it."""

from campaigns.engine.play import Play
from campaigns.engine.terms import switch
from campaigns.games.savage.rules.blows import AFTER_HARM, Blow
from campaigns.games.savage.rules.editions import DELUXE
from campaigns.games.savage.rules.moods import RAGES, RAGING, SWINGS_BLINDLY, can_rage, keep_temper
from campaigns.games.savage.rules.sheet import Savage

switch(RAGES, f"when wounded, rolls Smarts or is {RAGING}", game=DELUXE)
switch(SWINGS_BLINDLY, "a Fighting die of 1 hits a random neighbour", game=DELUXE)


def _provoke(play: Play, victim: Savage, blow: Blow, wounds: int) -> None:
    if wounds and can_rage(victim):
        keep_temper(play, victim)


AFTER_HARM.add("rage", _provoke, DELUXE)
# A rage bears on his rolls against poison, paralysis and disruption.
AFTER_HARM.lead_with("rage", "note_lasting_wounds", game=DELUXE)
