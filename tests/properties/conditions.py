"""Conditions from the list, consequences, Fear and helping."""

from campaigns.characters.rules.effects import AddEffect
from campaigns.features.calls.rules import CallWithConsequence
from campaigns.games.savage.deluxe.rules.cooperation import Cooperate
from campaigns.games.savage.rules.editions import DELUXE
from campaigns.games.savage.rules.fear import FearCheck
from combat.savage.deluxe.rules.helping import Help
from tests.properties.play import move


@move(2)
def suffer(table):
    state, targets = table.state, [table.anyone().id, table.anyone().id]
    name = table.pick(state.ability_table().of_kind("condition")).name
    if table.chance(0.5):
        return AddEffect(targets=targets, name=name, ends="usual")
    return CallWithConsequence(
        targets=targets,
        trait=state.game.hardiness,
        damage=table.pick(["", "1d6"]),
        conditions=[name],
        seconds=table.pick([None, 12]),
    )


@move(2, "savage")
def take_fright(table):
    targets = [table.anyone().id, table.anyone().id]
    return FearCheck(targets=targets, modifier=table.pick([0, -4]), terror=table.chance(0.5), dread="rats")


@move(2, DELUXE)
def lend_a_hand(table):
    trait = table.pick(["Strength", "Fighting", "Healing"])
    if table.state.fight:
        return Help(who=table.fighter().id, target=table.fighter().id, trait=trait)
    return Cooperate(who=table.anyone().id, trait=trait, helpers=[table.anyone().id, table.anyone().id])
