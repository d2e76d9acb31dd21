"""The log sets an answer under the action that asked for it, and under nothing else."""

import pytest

from campaigns.characters.rules.rolls import RollDice
from campaigns.visibility.log import LogFilter, log_page
from combat.nomad.rules.attack import Attack
from combat.rules.lifecycle import PrepareFight
from tests.duel import duellists


def latest(viewer):
    exchange = log_page(viewer, LogFilter()).exchanges[0]
    return exchange.first.author, [event.line.text for event in exchange.events]


def test_a_parry_stands_under_its_attack(nomad):
    vega, rook = duellists(nomad)
    nomad.do(Attack(who=vega, target=rook), [4, 4])
    nomad.answer("high", [5, 5])
    assert latest(nomad.referee) == ("referee", ["Vega hits Rook with Cutlass.", "Rook parries."])


@pytest.mark.parametrize("meanwhile", [RollDice(dice="1d6"), PrepareFight(name="Ambush")])
def test_a_parry_is_not_credited_to_whoever_did_something_while_it_waited(nomad, meanwhile):
    vega, rook = duellists(nomad)
    defender = nomad.player(rook)
    nomad.do(Attack(who=vega, target=rook), [4, 4])
    nomad.do(meanwhile, [3] if meanwhile.aside else [])
    nomad.answer("high", [5, 5], by=defender)
    assert latest(nomad.referee) == ("player", ["Rook parries."])
