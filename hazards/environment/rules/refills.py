"""Moving air into a suit: from spare air, from a ship or a base, or from a friend."""

from dataclasses import dataclass

from campaigns.characters.rules.acting import why_no_action
from campaigns.characters.rules.inventory import separable, single_out
from campaigns.characters.rules.sight import within_reach
from campaigns.engine.characters import Character, Item
from campaigns.engine.commands import Command, present
from campaigns.engine.errors import NotAllowed, Refused, Stale
from campaigns.engine.events import EventType
from campaigns.engine.ids import CharacterId
from campaigns.engine.play import Author, Play
from campaigns.engine.state import State
from hazards.environment.rules.air import RULE, review
from hazards.environment.rules.protection import air_left, air_supplies, stock_of
from hazards.environment.rules.state import surroundings_of

REFILLED = EventType("air.refilled", "hazard", "{actor}'s air is refilled.", rule=RULE, tone="good")
SHARED = EventType("air.shared", "hazard", "Sharing their air: {others}.", rule=RULE)
HELD = EventType("air.held", "hazard", "{actor} has {after:span} of air.", rule=RULE, audience="owner")


def spare_air(character: Character) -> list[Item]:
    """Those that have any left, the emptiest first."""
    return sorted(
        (item for item in stock_of(character, "spare_air") if item.air_left), key=lambda i: i.air_left
    )


def air_wanted(character: Character) -> int:
    return sum([item.gear.full_air - item.air_left for item in air_supplies(character)])


def air_stores(character: Character) -> list[Item]:
    """All that he has on him which has room for air, worn or not."""
    return [item for item in character.items.values() if item.air_used and separable(item)]


def _able(play: Play, id: int) -> Character:
    """The referee can move the air of someone who has fallen. His player cannot."""
    character = present(play, id)
    if not play.author.referee and (refusal := why_no_action(character)):
        raise Refused(refusal)
    return character


def _tell_of_air(play: Play, character: Character) -> None:
    play.log(HELD, character, after=air_left(character))
    review(play, character, surroundings_of(play, character))


def _fill(play: Play, character: Character, seconds: int) -> None:
    """Leave just so much in what he is wearing."""
    for item in air_supplies(character):
        single_out(play, character, item)
        held = min(seconds, item.gear.full_air)
        item.air_used, seconds = item.gear.full_air - held, seconds - held


@dataclass(kw_only=True)
class RefillAir(Command):
    """From the spare air that `who` carries or, with nobody named, from a ship or a base."""

    code = "refill_air"
    label = "Refill air"
    by_owner = True

    targets: list[CharacterId]
    who: CharacterId | None = None

    def run(self, play: Play) -> None:
        chosen = [within_reach(play, id, "targets") for id in sorted(set(self.targets))]
        if not play.author.referee and any(each.npc for each in chosen):
            raise NotAllowed("Only the referee can refill an NPC's air.")
        giver = None if self.who is None else _able(play, self.who)
        if not (wanting := [each for each in chosen if (air_wanted(each) if giver else air_stores(each))]):
            raise Stale("Nobody chosen has a suit with room for more air.", "targets")
        if giver and not spare_air(giver):
            raise Refused(f"{giver.name} has no spare air.", "who")
        for character in sorted(wanting, key=air_left):
            before = air_left(character)
            if giver is None:
                for item in air_stores(character):
                    item.air_used = 0
            elif drawn := _draw(play, giver, air_wanted(character)):
                _fill(play, character, before + drawn)
            else:
                play.warn(f"There was no spare air left for {character.name}.")
                continue
            play.log(REFILLED, character, touching=[giver or character])
            _tell_of_air(play, character)


def _draw(play: Play, giver: Character, wanted: int) -> int:
    """Take up to so much from his spare air. An empty tank is kept, to be filled again."""
    drawn = 0
    while drawn < wanted and (tanks := spare_air(giver)):
        single_out(play, giver, tanks[0])
        taken = min(wanted - drawn, tanks[0].air_left)
        tanks[0].air_used, drawn = tanks[0].air_used + taken, drawn + taken
    return drawn


@dataclass(kw_only=True)
class ShareAir(Command):
    """They end with the same, as far as each suit holds it."""

    code = "share_air"
    label = "Share air"
    by_owner = True

    who: CharacterId
    targets: list[CharacterId]

    def permit(self, state: State, player: Author) -> None:
        """A player can give his own air away, and take nobody's."""
        super().permit(state, player)
        sharers = state.many(Character, {self.who, *self.targets})
        if len(sharers) < len({self.who, *self.targets}) or any(each.npc for each in sharers):
            raise NotAllowed("Only the referee can share air with an NPC.")
        for character, share in _shares(sharers):
            if share < air_left(character) and character.id not in player.characters:
                raise NotAllowed(f"That would take air from {character.name}, whose player has to offer it.")

    def run(self, play: Play) -> None:
        _able(play, self.who)
        sharers = [present(play, id) for id in sorted({self.who, *self.targets})]
        if len(sharers) < 2:
            raise Refused("Choose someone to share it with.", "targets")
        if bare := [each.name for each in sharers if not air_supplies(each)]:
            raise Refused(f"{bare[0]} is wearing nothing that holds air.", "targets")
        shares = _shares(sharers)
        if all(abs(share - air_left(character)) <= 1 for character, share in shares):
            raise Stale("Their air is already shared as evenly as it can be.", "targets")
        for character, share in shares:
            _fill(play, character, share)
        play.log(SHARED, others=sharers)
        for character in sharers:
            _tell_of_air(play, character)


def _shares(sharers: list[Character]) -> list[tuple[Character, int]]:
    """The smallest suits are filled first, so that what they cannot hold goes to the rest."""
    total, shares = sum(map(air_left, sharers)), []
    by_size = sorted(sharers, key=lambda each: (air_left(each) + air_wanted(each), each.id))
    for n, character in enumerate(by_size):
        share = min(total // (len(by_size) - n), air_left(character) + air_wanted(character))
        shares.append((character, share))
        total -= share
    return shares
