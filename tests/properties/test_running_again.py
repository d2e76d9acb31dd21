"""Random play, with rerolls, amendments, undo and redo among the Bennies and plain rolls."""

from collections import Counter
from contextlib import suppress

import pytest

from campaigns.characters.rules.rolls import DealDamage, RollDice, RollTrait
from campaigns.engine.commands import load_command
from campaigns.engine.errors import Refused
from campaigns.games.savage.rules.bennies import GiveBenny, SpendBenny
from campaigns.store import reach, services, undo
from campaigns.visibility.rerolls import rerolls
from tests.campaigns.features.transfer.files import Imported, exported
from tests.properties.play import random_table
from tests.slow import seeds

STEPS = 220


def aside(table):
    who = table.anyone().id
    table.do(
        table.pick(
            [GiveBenny(who=who), SpendBenny(who=who), RollTrait(who=who, trait="Vigor"), RollDice(dice="d6")]
        )
    )


def reroll(table):
    if not rerolls(table.referee):
        who = table.anyone().id
        table.do(RollTrait(who=who, trait="Spirit"))
        table.do(GiveBenny(who=who))
    offer = table.pick(rerolls(table.referee))
    services.reroll(table.referee, offer.entry, offer.name)


def amend_the_oldest_in_reach(table):
    if not table.pick(reach.in_reach(table.campaign)[-1:]).faces:
        table.do(DealDamage(targets=[table.anyone().id], damage="1d2"))
        aside(table)
    entry = reach.in_reach(table.campaign)[-1]
    services.amend(table.referee, entry.number, load_command(entry.command, entry.inputs))


def rewind_roll_and_redo(table):
    table.undo()
    waiting = undo.count_to_redo(table.campaign)
    table.do(RollDice(dice="d6"))
    assert undo.count_to_redo(table.campaign) == waiting
    if table.chance(0.7):
        undo.redo(table.referee)


@pytest.mark.parametrize("seed", seeds(2))
@pytest.mark.parametrize("game", ["savage", "swade"])
def test_the_stack_stays_exact_and_exports(db, game, seed):
    done = Counter()
    with random_table(game, seed) as table:
        for _ in range(STEPS):
            move = table.pick(
                [type(table).step] * 4
                + [aside, aside, reroll, amend_the_oldest_in_reach, rewind_roll_and_redo]
            )
            with suppress(Refused):
                move(table)
                done[move] += 1
    assert min(done[move] for move in (aside, reroll, amend_the_oldest_in_reach, rewind_roll_and_redo)) > 1
    # Import checks that each entry's changes follow from those around it.
    assert exported(Imported(exported(table))) == exported(table)
    while undo.next_to_redo(table.campaign):
        undo.redo(table.referee)
    state, count = table.snapshot(), table.campaign.entries.filter(standing="done").count()
    assert table.folded() == state
    undo.undo(table.referee, back_to=table.campaign.entries.filter(standing="done").earliest("number").number)
    assert (table.snapshot(), count > 50) == (table.start, True)
    for _ in range(count):
        undo.redo(table.referee)
    assert table.snapshot() == table.folded() == state
