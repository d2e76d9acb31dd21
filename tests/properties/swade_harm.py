"""The Adventure Edition's healing, rages and fallen Extras."""

from campaigns.characters.rules.sheets import EditCharacter
from campaigns.features.settings.rules import ChangeSettings
from campaigns.games.savage.rules.editions import SWADE
from campaigns.games.savage.swade.rules.aftermath import RollForSurvivors
from campaigns.games.savage.swade.rules.healing import Stabilise, TreatWounds
from combat.rules.fights import running_fight
from combat.savage.swade.rules.rages import EndRage
from tests.properties.play import move

EDGES = (["Berserk", "Iron Jaw"], ["Tough as Nails", "Harder to Kill"], ["Liquid Courage", "Fast Healer"])


@move(1, SWADE)
def harden(table):
    return table.pick(
        [
            EditCharacter(who=table.anyone().id, values={"edges": table.pick(EDGES)}),
            ChangeSettings(values={table.pick(["wound_cap", "gritty_damage"]): True}),
        ]
    )


@move(3, SWADE)
def tend(table):
    who, other = table.anyone().id, table.anyone().id
    return table.pick(
        [
            Stabilise(who=who, target=other),
            TreatWounds(who=who, target=other, kit=False, moves_clock=table.pick([True, False])),
            EndRage(who=who),
        ]
    )


@move(1, SWADE)
def count_the_fallen(table):
    return RollForSurvivors(encounter=running_fight(table.state).id, targets=[table.fighter().id])
