from campaigns.engine.chances import reaches
from combat.odds.previews import command_odds, worded
from tests.third_game.scuffle.combat.rules import Swing
from tests.third_game.scuffle.game.rules import TARGET


@command_odds(Swing, game="scuffle")
def swing_odds(viewer, state, command, requests):
    return worded({"Hit": reaches(requests[0], TARGET)})
