"""Taking an Advance back and spending it again is no way to heal, or to earn a Benny."""

import pytest

from campaigns.characters.rules.rolls import DealDamage
from campaigns.characters.rules.sheets import EditCharacter
from campaigns.engine.errors import NotAllowed
from tests.campaigns.features.advancement.hero import Hero


@pytest.mark.parametrize("damage", ["1", "3"])
def test_stamina_that_an_advance_gave_and_a_blow_took_stays_lost(nomad, damage):
    ana = Hero(nomad)
    ana.spend("skill", "Physical")
    nomad.do(DealDamage(targets=[ana.id], damage=damage))
    with pytest.raises(NotAllowed, match="has been used"):
        ana.take_back(by=ana.player)
    ana.take_back()
    assert ana.sheet.physical == 0


def test_luck_can_be_taken_back_until_its_benny_is_spent(swade):
    ana = Hero(swade)
    ana.spend("edge", "Luck")
    ana.take_back(by=ana.player)
    ana.spend("edge", "Luck")
    swade.do(EditCharacter(who=ana.id, values={"bennies": 3}))
    with pytest.raises(NotAllowed, match="has been used"):
        ana.take_back(by=ana.player)
