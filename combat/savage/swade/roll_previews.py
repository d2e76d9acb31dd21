"""The odds of a group roll."""

from campaigns.games.savage.rules.editions import SWADE
from campaigns.games.savage.swade.rules.groups import RollForGroup
from combat.odds.previews import command_odds
from combat.savage.previews import trait_roll

command_odds(RollForGroup, game=SWADE)(trait_roll)
