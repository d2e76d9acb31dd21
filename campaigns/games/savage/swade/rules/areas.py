"""How an area attack falls in the Adventure Edition. What lying Prone is worth is in that row."""

from campaigns.engine.events import EventType
from campaigns.games.savage.rules.areas import AREA_RULES, AreaRules
from campaigns.games.savage.rules.editions import SWADE

STRAYED = EventType(
    "savage.strayed",
    "attack",
    "{actor}'s {what} lands at {direction} o'clock: {inches}″ off, or half the distance thrown or fired if "
    "that is less.",
    rule="swade-manoeuvres#deviation",
)

RULES = AreaRules(thrown=(6,), fired=(6, 6), deviated=STRAYED, halfway=True, meets="weakest", dive="Evading")
AREA_RULES.add(SWADE, RULES)
