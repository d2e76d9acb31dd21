"""What a fight from a file must satisfy."""

from campaigns.engine.errors import Refused
from campaigns.engine.expressions import parse_expression
from campaigns.engine.validation.records import validate
from campaigns.engine.validation.validator import RecordValidator
from campaigns.engine.validation.values import quoted
from combat.nomad.rules.blows import Blow
from combat.rules.fights import Fight
from combat.rules.roster import MOST_FIGHTERS
from combat.savage.rules.deck import CARD_ORDER, DECK


@validate.register
def _blow(blow: Blow, validator: RecordValidator) -> None:
    parse_expression(blow.damage)


@validate.register
def _fight(fight: Fight, validator: RecordValidator) -> None:
    fighters = fight.fighters.values()
    most = max(len(fighters), len(fight.members), len(fight.sharing))
    if most > MOST_FIGHTERS or sorted(fight.members) != sorted(fight.fighters):
        raise Refused(f"Its members and its fighters must be the same people, {MOST_FIGHTERS} at most.")
    if {fight.turn, *fight.sharing} - {None, *fight.members}:
        raise Refused("It is the turn of someone who is not in the fight.")
    if len(fight.deck) > len(DECK):
        raise Refused("Its deck has too many cards.")
    validator.issued([fight.turn_key, *(fighter.group for fighter in fighters)])
    for card in (*fight.deck, *(fighter.card for fighter in fighters if fighter.card)):
        if card not in CARD_ORDER:
            raise Refused(f"{quoted(card)} is not a card.")
    if fight.secret:
        raise Refused("A fight cannot be secret.")
    world = validator.world
    if (fight.status == "running") != (world.fight == fight.id) or (
        fight.archived and world.fight == fight.id
    ):
        raise Refused("It and the world disagree on which fight is running.")
