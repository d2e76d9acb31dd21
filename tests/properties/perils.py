"""Moves with gravity, falls, fire and poison, in any game."""

from campaigns.characters.rules.ailments import ailments_of
from campaigns.engine.characters import IN_PLAY, Character
from campaigns.engine.encounters import Encounter
from hazards.perils.rules.falls import Fall
from hazards.perils.rules.fire import PutOutFire, SetOnFire, fire_on
from hazards.perils.rules.gravity import SetGravity
from hazards.perils.rules.poison import Poison, TreatPoison
from hazards.perils.rules.tables import GRAVITIES, POISONS
from tests.properties.play import move


@move(2)
def come_to_grief(table):
    targets = [table.anyone().id]
    return table.pick(
        [
            Fall(targets=targets, metres=table.pick([1.5, 3, 7])),
            SetOnFire(targets=targets),
            *(Poison(targets=targets, kind=row.name, modifier=-2) for row in POISONS.default),
        ]
    )


@move(2)
def give_aid(table):
    helper, people = table.anyone().id, table.state.all(Character, *IN_PLAY)
    fires = [PutOutFire(who=helper, target=each.id) for each in people if fire_on(each)]
    doses = [(each.id, dose.id) for each in people for dose in ailments_of(each)]
    return table.pick(fires + [TreatPoison(who=helper, target=id, effect=dose) for id, dose in doses])


@move()
def change_gravity(table):
    place = table.pick(table.state.all(Encounter, "running", "prepared"))
    return SetGravity(encounter=place.id, gravity=table.pick([None, *GRAVITIES]))
