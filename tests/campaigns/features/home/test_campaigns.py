import pytest

from campaigns.characters.rules.rolls import DealDamage
from campaigns.features.home.services import create_campaign
from campaigns.store.models import Campaign
from tests.forms import opened
from tests.table import account, signed_in


def test_a_referee_creates_renames_archives_and_restores_a_campaign(db):
    client = signed_in(account("referee", is_referee=True))
    home = client.post("/campaigns/new/", {"name": "The Drift", "game": "nomad"}).url
    opened(client, f"{home}do/rename_campaign/").send(name="The Long Drift")
    client.post(f"{home}archive/")
    assert "The Long Drift" in client.get("/").text
    assert "This campaign is archived" in client.get(home).text
    assert opened(client, f"{home}do/roll_dice/").send().status_code == 403
    client.post(f"{home}restore/")
    assert not Campaign.objects.get().archived


def test_saving_settings_changes_only_what_was_changed_on_that_form(nomad):
    first, second = (opened(nomad.client(), nomad.url("act", "settings")) for _ in range(2))
    first.send(rapiers_unbreakable="on")
    second.send(critical_damage="maximum")
    assert nomad.state.world.settings == {"rapiers_unbreakable": True, "critical_damage": "maximum"}


def triage_form(table):
    return opened(table.client(), table.url("act", "edit_table"), table="triage")


def test_an_edited_house_table_rules_until_it_is_reset(nomad):
    vega = nomad.add("Vega")
    triage_form(nomad).send(r0_result="Stunned", r0_state="up")
    nomad.do(DealDamage(targets=[vega], damage="14"), [1, 1])
    assert nomad[vega].state == "up"
    nomad.post("reset_table", table="triage")
    nomad.do(DealDamage(targets=[vega], damage="1"), [1, 1])
    assert nomad[vega].state == "dead"


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ({"r1_low": 5}, "gap between rows 1 and 2: nothing covers 4"),
        ({"r1_high": 6}, "Rows 2 and 3 overlap"),
        ({"r0_low": 2}, "gap below 2"),
        ({"r4_high": 12}, "gap above 12"),
        ({"r2_result": ""}, "Fill this in"),
    ],
)
def test_a_gap_or_overlap_in_a_house_table_is_refused(nomad, typed, cause):
    assert cause in triage_form(nomad).send(**typed).text
    assert nomad.state.world.tables == {}


def test_the_reference_marks_each_rule_and_needs_no_account(client, db):
    page = client.get("/rules/nomad/").text
    assert all(f'class="mark-{mark}"' in page for mark in ("source", "core", "house"))
    assert 'href="/rules/table/?game=nomad#abilities"' in page
    assert "unofficial" in client.get("/rules/about/").text


def test_campaigns_of_one_name_are_told_apart_by_when_they_were_added(nomad):
    assert "Added" not in nomad.client().get("/").text
    create_campaign(nomad.member.user, nomad.campaign.name, "nomad")
    assert nomad.client().get("/").text.count("Added") == 2
