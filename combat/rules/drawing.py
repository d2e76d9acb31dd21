"""An attack with a weapon that is not yet in hand."""

from dataclasses import dataclass

from campaigns.characters.rules.inventory import MoveItem, item_of
from campaigns.engine.characters import HANDS, Character
from campaigns.engine.errors import Refused
from campaigns.engine.ids import CharacterId, Id
from campaigns.engine.play import Play
from combat.rules.turns import TurnCommand


def drawing(character: Character, weapon: int | None) -> MoveItem | None:
    """What puts this weapon in his hand, if it is in neither."""
    if weapon is None:
        return None
    item = item_of(character, weapon)
    if item.gear.kind != "weapon":
        raise Refused(f"{item.name} is not a weapon.")
    if item.broken or item.place == "confiscated":
        raise Refused(f"{item.name} is {'broken' if item.broken else 'confiscated'}.")
    return None if item.place in HANDS else MoveItem(who=character.id, item=item.id, place="hand")


@dataclass(kw_only=True)
class WeaponCommand(TurnCommand):
    """With what is in hand. Readying a weapon takes no action, so it can name one to draw first."""

    who: CharacterId
    weapon: Id | None = None

    def draw(self, play: Play) -> None:
        if move := drawing(play.get(Character, self.who), self.weapon):
            move.run(play)
