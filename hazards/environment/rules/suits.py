"""Holing and patching a sealed suit."""

from collections.abc import Collection
from dataclasses import dataclass

from campaigns.characters.rules.acting import spend_action
from campaigns.characters.rules.harm import AFTER_WOUNDING
from campaigns.characters.rules.inventory import separable, single_out, use_up
from campaigns.characters.rules.sight import within_reach
from campaigns.engine.characters import Character, Item
from campaigns.engine.commands import Command, present
from campaigns.engine.errors import Refused, Stale
from campaigns.engine.events import EventType
from campaigns.engine.gametime import ROUND
from campaigns.engine.ids import CharacterId
from campaigns.engine.play import Play
from hazards.environment.rules.air import RULE
from hazards.environment.rules.protection import stock_of, suits
from hazards.environment.rules.state import surroundings_of

HOLED = EventType("suit.holed", "hazard", "{actor}'s suit is holed.", rule=RULE, tone="bad")
PATCHED = EventType("suit.patched", "hazard", "{actor} patches {target}'s suit.", rule=RULE, tone="good")
PATCHED_OWN = EventType("suit.patched_own", "hazard", "{actor} patches the suit.", rule=RULE, tone="good")
MENDED = EventType("suit.mended", "hazard", "{actor}'s suit is whole again.", rule=RULE, tone="good")


def holed_suit(character: Character) -> Item | None:
    """One that he is wearing or, failing that, carrying."""
    holed = [item for item in character.items.values() if item.holed and item.gear.sealed and separable(item)]
    return min(holed, key=lambda item: item.place != "worn", default=None)


def patches(character: Character) -> list[Item]:
    return stock_of(character, "suit_patch")


def hole(play: Play, character: Character) -> bool:
    """Whatever goes through to him goes through every suit that he wears."""
    if not (whole := [suit for suit in suits(character) if not suit.holed]):
        return False
    for suit in whole:
        single_out(play, character, suit)
        suit.holed = True
    surroundings = surroundings_of(play, character)
    for stay in surroundings.stays:
        if stay.row.protection == "pressure":
            stay.next_check = play.now + ROUND
    play.log(HOLED, character, touching=[surroundings] if surroundings.id else [])
    return True


@AFTER_WOUNDING.register
def hole_the_suit(play: Play, character: Character, foe: Character | None, tags: Collection[str]) -> None:
    hole(play, character)


@dataclass(kw_only=True)
class SetHoled(Command):
    """The referee's word, with no patch and no action."""

    code = "set_holed"
    label = "Hole or mend a suit"

    who: CharacterId
    holed: bool

    def run(self, play: Play) -> None:
        character = present(play, self.who)
        if self.holed:
            if not hole(play, character):
                raise Stale(f"{character.name} is wearing no sealed suit that is whole.")
        elif suit := holed_suit(character):
            suit.holed = False
            play.log(MENDED, character)
        else:
            raise Stale(f"{character.name} has no holed suit.")


@dataclass(kw_only=True)
class PatchSuit(Command):
    """It takes an action, and a patch of his own or else of the wearer's."""

    code = "patch_suit"
    label = "Patch a suit"
    by_owner = True

    who: CharacterId
    target: CharacterId

    def run(self, play: Play) -> None:
        patcher, wearer = present(play, self.who), within_reach(play, self.target, "target")
        suit = holed_suit(wearer)
        # What an NPC carries is not for a player to find out this way.
        open_to_him = play.author.referee or not wearer.npc
        if suit is None or not (open_to_him or suit.place == "worn"):
            raise Stale(f"{wearer.name} has no holed suit.", "target")
        owners = [patcher, wearer] if open_to_him else [patcher]
        if (owner := next((each for each in owners if patches(each)), None)) is None:
            also = f", nor has {wearer.name}" if open_to_him and wearer is not patcher else ""
            raise Refused(f"{patcher.name} has no suit patch{also}.", "who")
        spend_action(play, patcher)
        single_out(play, wearer, suit)
        suit.holed = False
        if wearer is patcher:
            play.log(PATCHED_OWN, patcher)
        else:
            play.log(PATCHED, patcher, wearer)
        use_up(play, owner, patches(owner)[0])
