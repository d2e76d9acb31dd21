"""The odds of reaching for Power Points."""

from campaigns.games.savage.deluxe.rules.powers.soul_drain import DrainSoul
from campaigns.games.savage.rules.editions import DELUXE
from combat.odds.previews import command_odds
from combat.savage.previews import trait_roll

command_odds(DrainSoul, game=DELUXE)(trait_roll)
