"""What a fight from a file must satisfy."""

from campaigns.characters.rules.state import Character
from campaigns.engine.errors import Refused
from campaigns.engine.records import WORLD, World
from campaigns.transfer.rules.ledger import Ledger
from campaigns.transfer.rules.reading import quoted
from campaigns.transfer.rules.vetting import vet
from combat.rules.fights import Fight
from combat.rules.roster import MOST_FIGHTERS
from combat.savage.rules.deck import DECK, PLACE


@vet.register
def _fight(fight: Fight, ledger: Ledger) -> None:
    fighters = fight.fighters.values()
    if sorted(fight.members) != sorted(fight.fighters) or len(fighters) > MOST_FIGHTERS:
        raise Refused(f"Its members and its fighters must be the same people, {MOST_FIGHTERS} at most.")
    if {fight.turn, *fight.sharing} - {None, *fight.members}:
        raise Refused("It is the turn of someone who is not in the fight.")
    ledger.need(Character, [id for turn in fight.paused for id in turn])
    ledger.need(Character, [id for id in (fight.marker, *(f.target for f in fighters)) if id is not None])
    ledger.issued([fight.turn_key, *(fighter.group for fighter in fighters)])
    for card in (*fight.deck, *(fighter.card for fighter in fighters if fighter.card)):
        if card not in PLACE:
            raise Refused(f"{quoted(card)} is not a card.")
    if fight.secret:
        raise Refused("A fight cannot be secret.")
    if len(fight.deck) > len(DECK):
        raise Refused("Its deck has too many cards.")
    world = ledger.records[WORLD]
    assert isinstance(world, World)
    if (fight.status == "running") != (world.fight == fight.id) or (
        fight.archived and world.fight == fight.id
    ):
        raise Refused("It and the world disagree on which fight is running.")
