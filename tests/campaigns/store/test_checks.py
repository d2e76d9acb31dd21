"""manage check_campaign."""

import pytest
from django.core.management import CommandError, call_command

from campaigns.characters.rules.rolls import DealDamage


@pytest.fixture
def table(nomad):
    nomad.vega = nomad.add("Vega", ["Pistol"])
    nomad.do(DealDamage(targets=[nomad.vega], damage="3"))
    return nomad


def edit(row, column, change):
    change(getattr(row, column))
    row.save()


def sheet(table):
    return table.campaign.records.get(number=table.vega)


def latest(rows):
    return rows.latest("number")


DAMAGE = {
    "The log does not lead to it": lambda t: edit(sheet(t), "data", lambda data: data.update(stamina=2)),
    "It cannot be read": lambda t: edit(sheet(t), "data", lambda data: data.update(stamina="lots")),
    "not listed as what it is": lambda t: t.campaign.records.filter(number=t.vega).update(shelf="npc"),
    "refers to fight 999": lambda t: edit(
        t.campaign.records.get(number=0), "data", lambda d: d.update(fight=999)
    ),
    "Record 0: The log does not lead": lambda t: t.campaign.events.earliest("number").delete(),
    "Its command cannot be read": lambda t: edit(latest(t.campaign.entries), "inputs", dict.clear),
    "knows no kind “lost”": lambda t: edit(
        latest(t.campaign.events), "body", lambda b: b.update(kind="lost")
    ),
}


@pytest.mark.parametrize("chosen", [[], ["test CAMPAIGN"]])
def test_a_sound_campaign_is_said_to_be(table, capsys, chosen):
    call_command("check_campaign", *chosen)
    assert "(Test campaign) is sound" in capsys.readouterr().out


@pytest.mark.parametrize("fault", DAMAGE)
def test_each_kind_of_damage_is_named_and_nothing_is_changed(table, capsys, fault):
    DAMAGE[fault](table)
    before = list(table.campaign.records.values())
    with pytest.raises(CommandError, match=f"Damaged: campaign {table.campaign.pk}"):
        call_command("check_campaign", str(table.campaign.pk))
    assert fault in capsys.readouterr().out
    assert list(table.campaign.records.values()) == before


def test_an_unknown_name_gets_the_list_of_campaigns(table):
    with pytest.raises(CommandError, match=r"No campaign is called “Drift”.*\(Test campaign\)"):
        call_command("check_campaign", "Drift")
