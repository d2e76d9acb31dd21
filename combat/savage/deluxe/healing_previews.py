"""The odds on Deluxe's Healing roll."""

from campaigns.games.savage.deluxe.rules.healing import Treat
from campaigns.games.savage.rules.editions import DELUXE
from combat.odds.previews import command_odds
from combat.savage.previews import trait_roll

command_odds(Treat, game=DELUXE)(trait_roll)
