import pytest
from django.http import QueryDict
from django.urls import reverse

from campaigns.abilities.forms import AbilityForm
from campaigns.abilities.models import AbilityRow
from campaigns.abilities.selectors import table_of
from campaigns.characters.rules.rolls import RollTrait
from campaigns.engine.abilities import Rule
from campaigns.engine.starter_abilities import add
from tests.campaigns.abilities.rows import errors, own_row, rule, send, shared_row, stored
from tests.forms import Fields
from tests.table import Table, account, signed_in

pytestmark = pytest.mark.django_db


@pytest.fixture
def admin():
    return signed_in(account("admin", is_staff=True, is_superuser=True))


def admin_url(page, *arguments):
    return reverse(f"admin:abilities_abilityrow_{page}", args=arguments)


def add_own(table, **typed):
    return send(table.client(), table.url("ability_add"), **{"name": "Sea Legs"} | typed)


def test_every_starter_row_is_saved_unchanged_by_its_own_form():
    for row in table_of(None):
        shown, data, body = AbilityForm(instance=row), QueryDict(mutable=True), row.body
        power = (shown.power, *shown.power.options) if shown.power else ()
        for field in (field for part in (shown, *shown.rules, *power) for field in part):
            value = field.value()
            if value is not None and value is not False:
                data.setlist(
                    field.html_name, [str(each) for each in (value if type(value) is list else [value])]
                )
        form = AbilityForm(data, instance=row)
        assert form.is_valid(), (row.name, form.errors, [each.errors for each in form.rules])
        assert row.body == body


def test_the_administrator_writes_an_edge_and_it_is_read_back(admin, savage):
    assert "?game=savage" in admin.get(admin_url("add")).text
    typed = rule(what="unshake", value=2) | rule(7, what="all", how="cancel", penalty="wounds", value=1)
    assert send(admin, admin_url("add") + "?game=savage", name="Grit", **typed).status_code == 302
    listed = admin.get(admin_url("changelist"), {"q": "grit shaken"}).text
    assert "+2 to recover from Shaken; Wounds penalty 1 smaller" in listed
    assert savage[savage.add("Ana", edges=["grit"])].bonus("unshake") == 2


def test_the_administrator_changes_and_deletes_a_shared_row(admin, savage):
    row, ana = shared_row("Block"), savage.add("Ana", edges=["Block"])
    assert "value" in " ".join(
        errors(send(admin, admin_url("change", row.pk), **rule(what="parry", value=50)))
    )
    send(admin, admin_url("change", row.pk), **rule(what="parry", value=3))
    assert (savage[ana].parry, savage[savage.add("Bo", edges=["Block"])].parry) == (3, 5)
    admin.post(admin_url("delete", row.pk), {"post": "yes"})
    assert (savage[ana].parry, savage[savage.add("Cy", edges=["Block"])].parry) == (3, 2)


def test_a_campaigns_row_is_out_of_reach_of_the_admin_and_of_other_campaigns(admin, savage):
    row, other = own_row(savage, "Dark Pact"), Table("savage")
    assert "Dark Pact" not in admin.get(admin_url("changelist"), {"q": "dark"}).text
    assert admin.get(admin_url("change", row.pk)).status_code == 302
    for page in ("ability_edit", "ability_copy", "ability_delete"):
        assert other.client().post(other.url(page, row.pk)).status_code == 404


def test_a_nomad_talent_takes_advantage_dice(nomad):
    add_own(nomad, name="Sneak", kind="talent", **rule(what="stealth", how="advantage", value=1))
    vega = nomad.add("Vega", talents=["sneak"])
    nomad.do(RollTrait(who=vega, trait="Stealth"), [1, 5, 6])
    assert "Sneak (+1D)" in nomad.client().get(nomad.url("log")).text


def test_a_referees_change_to_a_shared_row_is_a_house_rule_for_that_campaign_alone(savage):
    shared = shared_row("Block")
    before = stored(shared)
    send(savage.client(), savage.url("ability_copy", shared.pk), **rule(what="parry", value=2))
    own = savage.campaign.abilities.get()
    assert (stored(own).rules, stored(own).mark, own.offered) == ([add(2, "parry")], "house", False)
    assert stored(shared) == before
    savage.client().post(savage.url("ability_delete", own.pk))
    assert savage.state.ability_table().named("edge", "Block") == before


def test_the_pencil_on_a_sheet_opens_the_row_that_a_name_has_already(savage):
    def opened(name):
        return savage.client().get(savage.url("ability_add"), {"kind": "hindrance", "name": name})

    assert opened("loyal").url == savage.url("ability_copy", shared_row("Loyal").pk)
    own = own_row(savage, "Loyal", kind="hindrance")
    assert opened("loyal").url == savage.url("ability_edit", own.pk)
    shown = Fields(opened("Seasick").text).values
    assert (shown["name"], shown["kind"]) == ("Seasick", "hindrance")


def test_a_referee_finds_a_shared_row_by_name_and_is_never_shown_the_table(savage):
    def offered(name):
        return savage.client().get(savage.url("abilities"), {"name": name}).text.count("/copy/")

    assert [offered(name) for name in ("", "e", "block", "improved")] == [0, 0, 2, 6]


@pytest.mark.parametrize(
    ("typed", "field", "cause"),
    [
        (rule(what="", value=2), "rule-0-what", "names nothing"),
        (rule(what="luck", value=2), "rule-0-what", "nothing of that name"),
        (rule(what="parry", how="reroll"), "rule-0-how", "A rule can: add"),
        (rule(what="parry", value=31), "rule-0-value", "from -30 to 30"),
        (rule(what="parry", value="two"), "rule-0-value", "whole number"),
        (rule(what="parry", value=""), "rule-0-value", "would do nothing"),
        (rule(what="all", how="cancel", value=1), "rule-0-penalty", "which penalty"),
        (rule(what="all", value=1, when="tuesdays"), "rule-0-when", "tuesdays"),
        (rule(what="pace", value=1, whose="against"), "rule-0-whose", "receiving end"),
        (rule(what="pace", value=1, when="melee"), "rule-0-when", "cannot be only in melee"),
        (rule(what="pace", value=1, tick="on ice"), "rule-0-tick", "no roll to tick this on"),
        (rule(what="unarmed_die", how="switch", value=1), "rule-0-value", "4, 6, 8, 10 or 12"),
        (rule(what="unarmed_die", how="switch", value=4, by_number="on"), "rule-0-value", "outright"),
        ({"name": "?!"}, "name", "a letter or a digit"),
        ({"name": "dark-pact"}, "name", "already has"),
        ({"kind": "talent"}, "kind", "valid choice"),
        ({"number": "100"}, "number", "from -99 to 99"),
        ({"requires": "Novice\nAgilty d8"}, "requires", "“Agilty d8” is not in these tables"),
        ({"requires": "Rich or Famous"}, "requires", "“Famous” is not"),
        ({"requires": "Sea Legs"}, "requires", "Sea Legs requires Sea Legs"),
        ({"requires": "Dark Pact"}, "requires", "Sea Legs requires Dark Pact requires Sea Legs"),
        ({"name": "Block", "requires": "Block (Imp)"}, "requires", "Block requires Improved Block"),
        ({"replaces": "Land Legs"}, "replaces", "no Edge called “Land Legs”"),
        ({"replaces": "Dark Pact"}, "replaces", "Sea Legs replaces Dark Pact replaces Sea Legs"),
        ({"aliases": "dodge"}, "aliases", "already means Dodge"),
        (rule(what="armor", value=2, when="cast_raised"), "rule-0-when", "Only a power's rule"),
        ({"kind": "power", "power-condition": "Prone / Soggy"}, "power-condition", "called “Soggy”"),
        ({"kind": "power", "power-cost": "100"}, "power-cost", "from 0 to 99"),
        ({"kind": "power", "power-does": "damage"}, "power-dice", "Give its dice"),
    ],
)
def test_bad_input_is_refused_beside_its_field(savage, typed, field, cause):
    own_row(savage, "Dark Pact", requires=["Sea Legs"], replaces=["Sea Legs"])
    found = errors(add_own(savage, **typed))
    assert list(found) == [field]
    assert cause in found[field]
    assert savage.campaign.abilities.count() == 1


def test_nomad_has_no_leaders_for_a_rule_to_speak_of(nomad):
    assert list(errors(add_own(nomad, **rule(what="combat", value=1, whose="allies")))) == ["rule-0-whose"]


def test_a_requirement_with_another_way_to_meet_it_is_no_loop(savage):
    own_row(savage, "Dark Pact", requires=["Sea Legs or Rich"])
    requires = "Dark Pact\nwild card\nKnowledge (Law) d8+\nVigor d12+2 or Seasoned"
    assert add_own(savage, requires=requires).status_code == 302


def test_what_the_page_hid_is_not_kept_and_an_empty_rule_is_none(savage):
    typed = rule(what="notice", how="reroll", value=3, penalty="wounds") | rule(1, what="")
    add_own(savage, **typed, **{"power-cost": "nonsense"})
    saved = stored(savage.campaign.abilities.get())
    assert (saved.rules, saved.power) == ([Rule(what="notice", how="reroll")], None)


def test_a_row_has_twenty_rules_at_most(savage):
    typed = {name: value for n in range(21) for name, value in rule(n, what="parry", value=1).items()}
    assert "20 rules at most" in add_own(savage, **typed).text


def test_a_referee_writes_a_power(savage):
    add_own(savage, name="Spark", kind="power", **{"power-does": "damage", "power-dice": "2d4"})
    assert "1 PP · Smarts · 2d4 damage" in savage.client().get(savage.url("abilities")).text


def test_an_older_tab_does_not_wipe_out_an_edit_unseen(savage):
    row, client = own_row(savage, "Sea Legs", add(1, "parry")), savage.client()
    url = savage.url("ability_edit", row.pk)
    older = Fields(client.get(url).text).values
    send(client, url, **rule(what="parry", value=2))
    refused = client.post(url, older)
    assert "has been edited since" in refused.text
    assert stored(row).rules == [add(2, "parry")]
    client.post(url, Fields(refused.text).values)
    assert stored(row).rules == [add(1, "parry")]


def test_saving_mends_a_broken_row(savage):
    row = own_row(savage, "Sea Legs")
    AbilityRow.objects.filter(pk=row.pk).update(body="{")
    send(savage.client(), savage.url("ability_edit", row.pk), **rule(what="parry", value=1))
    assert savage.state.ability_table().named("edge", "Sea Legs").rules == [add(1, "parry")]


def test_a_rule_is_read_back_as_it_is_picked(savage):
    def line(**values):
        picked = {f"rule-{name}": value for name, value in ({"how": "add"} | values).items()}
        return savage.client().get(savage.url("ability_rule"), picked).text

    assert line() == ""
    assert line(what="notice") == "A rule with 0 would do nothing."
    assert line(what="notice", value=2, tick="in towns") == "+2 to Notice rolls, in towns (a tick)"
