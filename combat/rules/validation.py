"""What a fight from a file must satisfy."""

from campaigns.engine.errors import Refused
from campaigns.engine.validation.records import validate
from campaigns.engine.validation.validator import RecordValidator
from combat.rules.fights import FIGHT_RULES, Fight
from combat.rules.roster import MOST_FIGHTERS


@validate.register
def validate_fight(fight: Fight, validator: RecordValidator) -> None:
    if type(fight) is not FIGHT_RULES.for_game(validator.game).fight_type:
        raise Refused(f"It is not the kind of fight that {validator.game.title} has.")
    fighters = fight.fighters.values()
    most = max(len(fighters), len(fight.members), len(fight.sharing))
    if most > MOST_FIGHTERS or sorted(fight.members) != sorted(fight.fighters):
        raise Refused(f"Its members and its fighters must be the same people, {MOST_FIGHTERS} at most.")
    if {fight.turn, *fight.sharing} - {None, *fight.members}:
        raise Refused("It is the turn of someone who is not in the fight.")
    validator.issued([fight.turn_key, *(fighter.group for fighter in fighters)])
    if fight.secret:
        raise Refused("A fight cannot be secret.")
    world = validator.world
    if (fight.status == "running") != (world.fight == fight.id) or (
        fight.archived and world.fight == fight.id
    ):
        raise Refused("It and the world disagree on which fight is running.")
