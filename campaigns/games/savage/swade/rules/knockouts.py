"""A blow with the Drop can knock its victim out."""

from campaigns.characters.rules.harm import lay_low
from campaigns.engine.characters import Effect
from campaigns.engine.dice import modifiers
from campaigns.engine.events import EventType
from campaigns.engine.gametime import MINUTE
from campaigns.engine.play import Play
from campaigns.games.savage.rules.attack_terms import DROP
from campaigns.games.savage.rules.blows import AFTER_HARM, Blow
from campaigns.games.savage.rules.editions import SWADE
from campaigns.games.savage.rules.knockouts import UNCONSCIOUS
from campaigns.games.savage.rules.sheet import Savage
from campaigns.games.savage.rules.traits import successes, trait_roll
from campaigns.games.savage.rules.wounds import lose_hold
from campaigns.games.savage.swade.rules.harm_terms import KNOCKOUT_ROLLS

OUT_FOR = 30 * MINUTE

_RULE = "swade-harm#knockout"
STAYS_CONSCIOUS = EventType("savage.stays_conscious", "harm", "{actor} stays conscious.", rule=_RULE)
OUT_COLD = EventType(
    "savage.out_cold", "harm", "{actor} is knocked out.", "For {seconds:span}.", rule=_RULE, tone="bad"
)


def _knockout_blow(play: Play, victim: Savage, blow: Blow, wounds: int) -> None:
    if DROP not in blow.tags or not victim.up:
        return
    extra = modifiers(("To the head", -2 * (blow.at == "head")))
    roll = play.roll(trait_roll(victim, "Vigor", "Knockout", also=[KNOCKOUT_ROLLS], extra=extra))
    if successes(roll):
        play.log(STAYS_CONSCIOUS, victim, rolls=[roll])
        return
    lay_low(play, victim, Effect(name=UNCONSCIOUS, ends="time", ends_at=play.now + OUT_FOR))
    play.log(OUT_COLD, victim, rolls=[roll], seconds=OUT_FOR)
    lose_hold(play, victim)


AFTER_HARM.add("knockout", _knockout_blow, SWADE)
