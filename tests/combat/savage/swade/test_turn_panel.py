"""What the fight page offers, and when."""

import re

import pytest

from campaigns.characters.rules.rolls import DealDamage
from campaigns.engine.errors import Refused
from campaigns.games.savage.swade.rules.conviction import GiveConviction
from combat.savage.swade.rules.cards import BuyCard
from tests.combat.savage.swade.states.words import duel, give


def test_conviction_is_beside_his_attack_while_he_can_spend_it(table):
    ana, _ = duel(table)
    player = table.player(ana)

    def offered():
        turn = re.search(r"/do/test/.*?/do/roll_trait/", table.page("table", viewer=player), re.S)[0]
        return "Spend Conviction" in turn

    table.set(conviction=True)
    assert not offered()
    table.do(GiveConviction(who=ana))
    table.do(GiveConviction(who=ana))
    assert offered()
    table.post("spend_conviction", player, who=ana)
    assert not offered()


def test_another_card_is_not_offered_while_a_prompt_would_refuse_it(table):
    ana, _ = duel(table)
    player = table.player(ana)
    table.do(DealDamage(targets=[ana], damage="9"))
    with pytest.raises(Refused, match="answer a prompt"):
        table.do(BuyCard(who=ana), by=player)
    assert "Before anyone acts" not in table.page("table", viewer=player)
    table.answer("no")
    assert "Before anyone acts" in table.page("table", viewer=player)


@pytest.mark.parametrize(("slug", "ticked"), [("suppress", True), ("smash", False)])
def test_a_form_with_no_single_target_opens_when_a_foe_has_a_tick(table, slug, ticked):
    ana, bo = duel(table, {"gear": ["SMG"]}, {"special_abilities": ["Immunity (fire)"]})
    give(table, bo, "Bound")
    form = table.client().get(table.url("act", slug), {"who": ana}).text
    assert "<form" in form
    assert ("Immunity" in form) == ticked
