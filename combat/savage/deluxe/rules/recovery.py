"""Recovering from Shaken, which by the first printings can take the whole turn."""

from campaigns.characters.rules.effects import attach
from campaigns.engine.characters import Effect
from campaigns.engine.options import Setting
from campaigns.engine.play import Play
from campaigns.games.savage.rules.editions import DELUXE
from campaigns.games.savage.rules.sheet import Savage
from campaigns.games.savage.rules.traits import successes
from combat.savage.rules.fights import SavageFight
from combat.savage.rules.moments import FREE_ROLLS, Stage, Step
from combat.savage.rules.order import RECOVERED, RECOVERING, STILL_SHAKEN, recovery_roll

RECOVERY = Setting(
    "shaken_recovery",
    "After recovering from Shaken, a character can act",
    "at_once",
    {"at_once": "at once (the publisher's later rule)", "raise": "only with a raise"},
    game=DELUXE,
    order=10,
)


def _recover(play: Play, fight: SavageFight, character: Savage) -> None:
    if roll := recovery_roll(play, character):
        result, but = successes(roll), ""
        if result == 1 and play.setting(RECOVERY) == "raise":
            attach(play, character, Effect(name="Recovering", ends="turn", source=RECOVERING))
            but = ", but cannot act this turn"
        play.log(RECOVERED if result else STILL_SHAKEN, character, rolls=[roll], but=but)


FREE_ROLLS.add("shaken", Step(Stage.SHAKEN, _recover), DELUXE)
