"""The free rolls that begin a turn: each is made once, and after whatever has still to be decided."""

from campaigns.engine.commands import AFTER_COMMAND
from campaigns.engine.play import Play
from campaigns.games.savage.rules.editions import SWADE
from campaigns.games.savage.rules.sheet import Savage
from combat.rules.fights import rules_of
from combat.savage.rules.moments import FREE_ROLLS
from combat.savage.swade.rules.fights import SwadeFight

_OWED = "free rolls to come"  # A key of the turn's tally, as is each roll that he has made.


def _made(key: str) -> str:
    return f"free roll: {key}"


def roll_or_wait(play: Play, fight: SwadeFight, character: Savage) -> None:
    """An open prompt can change what he has to roll for, or with."""
    tally = fight.fighters[character.id].this_turn
    if play.world.prompts and character.id in rules_of(play).acting(fight):
        tally[_OWED] = 1
        return
    tally.pop(_OWED, None)
    for key, step in FREE_ROLLS.of(play.game).items():
        if _made(key) not in tally:
            before = play.roll_count
            step.run(play, fight, character)
            if play.roll_count > before:
                tally[_made(key)] = 1


def make_owed_rolls(play: Play) -> None:
    """Once the last prompt has gone, whether it was answered, was cancelled or lapsed."""
    if not play.world.prompts and isinstance(fight := play.fight, SwadeFight):
        for id in rules_of(play).acting(fight):
            if _OWED in fight.fighters[id].this_turn:
                roll_or_wait(play, fight, play.get(Savage, id))


def forget_recoveries(play: Play, fight: SwadeFight, character: Savage) -> None:
    """His turn is put back. Should what he has got over befall him again, he has a roll for that."""
    for key, step in FREE_ROLLS.of(play.game).items():
        if step.ails and not step.ails(character):
            fight.fighters[character.id].this_turn.pop(_made(key), None)


AFTER_COMMAND.add("free rolls", make_owed_rolls, SWADE)
