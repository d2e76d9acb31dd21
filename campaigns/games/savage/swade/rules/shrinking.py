"""Someone who shrinks, and is left with more Wounds than he can hold."""

from campaigns.engine.commands import AFTER_COMMAND
from campaigns.engine.events import EventType
from campaigns.engine.play import Play
from campaigns.engine.records import decode
from campaigns.games.savage.rules.editions import SWADE
from campaigns.games.savage.rules.wounds import wound
from campaigns.games.savage.swade.rules.sheet import SwadeSheet

OVERCOME = EventType(
    "savage.wounds_overcome",
    "harm",
    "{actor} has more Wounds than can now be borne.",
    rule="swade-rolls#size",
    tone="bad",
)


def _holds_fewer(play: Play, character: SwadeSheet) -> bool:
    """Than before this command. An Extra whom the referee has stood up with his Wound does not."""
    stored = play.tracker.before.get(character.id) if play.tracker else None
    was = decode(stored) if stored else None
    if not isinstance(was, SwadeSheet) or was.wild_card != character.wild_card:
        return False
    return character.wounds_held < was.wounds_held


def _overcome(play: Play) -> None:
    """It waits for the command's end, since a power that is cast afresh first ends the old one."""
    hurt = [each for each in play.records.values() if isinstance(each, SwadeSheet) and each.wounds]
    for character in sorted(hurt, key=lambda each: each.id):
        if character.wounds > character.wounds_held and _holds_fewer(play, character):
            had, times = character.wounds, character.wounded_at
            falls = character.up or character.fainted
            character.wounds = character.wounds_held if falls else min(had, character.most_wounds)
            if falls:
                play.log(OVERCOME, character)
                wound(play, character, 1)
            character.wounded_at = times[: character.wounds]  # None of them is any fresher for it.


AFTER_COMMAND.add("shrinking", _overcome, SWADE)
