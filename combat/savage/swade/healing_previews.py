"""The odds on the Adventure Edition's forms for healing."""

from campaigns.games.savage.rules.editions import SWADE
from campaigns.games.savage.swade.rules.healing import Stabilise, TreatWounds
from combat.odds.previews import command_odds
from combat.savage.previews import trait_roll

command_odds(Stabilise, TreatWounds, game=SWADE)(trait_roll)
