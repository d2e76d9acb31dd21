"""A form whose reply was lost is sent again with the same key, and perhaps with other values."""

import pytest

from campaigns.characters.rules.inventory import AddItem, EditItem
from campaigns.characters.rules.rolls import DealDamage, RollTrait
from campaigns.engine.errors import KeyReused
from campaigns.engine.gear import Gear
from campaigns.store import services
from tests.forms import opened


def form(table, slug, **given):
    return opened(table.client(), table.url("act", slug), **given)


def test_the_same_values_again_are_done_once(nomad):
    vega = nomad.add("Vega")
    damage = form(nomad, "deal_damage")
    replies = [damage.send(targets=vega, damage="2") for _ in range(2)]
    assert "already been done" in replies[1]["HX-Trigger"]
    assert nomad[vega].stamina == 12


def test_other_values_are_never_reported_as_done_and_can_be_sent_anew(nomad):
    vega = nomad.add("Vega")
    damage = form(nomad, "deal_damage")
    damage.send(targets=vega, damage="2")
    reply = damage.send(targets=vega, damage="5")
    assert (reply.status_code, "first try did go through" in reply.text) == (422, True)
    assert (nomad[vega].stamina, damage.fields.values["damage"]) == (12, "5")
    assert damage.send().status_code == 204
    assert nomad[vega].stamina == 7


def test_a_key_is_checked_against_a_waiting_roll_an_amendment_and_a_correction(nomad):
    vega, referee = nomad.add("Vega"), nomad.referee
    waiting = services.perform(referee, RollTrait(who=vega, trait="Combat"), "waiting")
    with pytest.raises(KeyReused):
        services.perform(referee, RollTrait(who=vega, trait="Combat", modifier=1), "waiting")
    entry = nomad.finish(waiting, [1, 1]).entry
    (name,) = entry.faces
    number = services.correct_roll(referee, entry.number, name, "2 2", "correcting").entry.number
    assert services.correct_roll(referee, entry.number, name, "2 2", "correcting").repeated
    with pytest.raises(KeyReused):
        services.correct_roll(referee, entry.number, name, "3 3", "correcting")
    services.amend(referee, number, DealDamage(targets=[vega], damage="1"), "amending")
    with pytest.raises(KeyReused):
        services.amend(referee, number, DealDamage(targets=[vega], damage="2"), "amending")


def test_a_journal_entry_sent_again_with_more_text_and_secret_ticked_keeps_both(nomad):
    entry = form(nomad, "write_entry")
    entry.send(heading="The traitor", text="It is Rook.")
    reply = entry.send(heading="The traitor", text="It is Rook.\n\nHe sails at dawn.", secret="on")
    saved = nomad.campaign.journal.get()
    assert (saved.text, saved.secret) == ("It is Rook.\n\nHe sails at dawn.", True)
    assert reply["HX-Redirect"] == saved.get_absolute_url()


@pytest.mark.parametrize("changed", [{"text": "It is Lin."}, {"heading": "Another"}, {"secret": ""}])
def test_a_journal_entry_sent_again_asks_before_it_loses_or_reveals_anything(nomad, changed):
    entry, first = (
        form(nomad, "write_entry"),
        {"heading": "The traitor", "text": "It is Rook.", "secret": "on"},
    )
    entry.send(**first)
    assert "Your first try was saved" in entry.send(**first | changed).text
    saved = nomad.campaign.journal.values_list("title", "text", "secret")
    assert saved.get() == ("The traitor", "It is Rook.", True)
    entry.send(confirmed=1)
    last = first | changed
    assert saved.get() == (last["heading"], last["text"], bool(last["secret"]))


def test_an_edit_that_is_put_back_after_a_lost_reply_is_not_passed_over(nomad):
    form(nomad, "write_entry").send(heading="The traitor", text="It is Rook.", secret="on")
    edit = form(nomad, "edit_entry", entry=nomad.campaign.journal.get().pk)
    edit.send(secret="")
    assert edit.send(retried=1).status_code == 422
    assert "HX-Redirect" in edit.send()
    assert nomad.campaign.journal.get().secret


@pytest.mark.parametrize("value", ["1e300", "[" * 40 + "1" + "]" * 40, '"\\u0000"'])
def test_an_edit_cannot_log_what_no_campaign_file_could_hold(nomad, value):
    vega = nomad.add("Vega")
    reply = form(nomad, "correct", who=vega).send(wounds=1, seen=f'{{"wounds": 0, "x": {value}}}')
    assert (reply.status_code, nomad[vega].wounds) == (422, 0)


def arrows(table):
    """The form that changes a stack of ten, with the ids of its owner and of the stack."""
    vega = table.add("Vega")
    table.do(AddItem(who=vega, gear=Gear(name="Arrow", kind="gear"), quantity=10))
    (item,) = table[vega].items
    return form(table, "edit_item", who=vega, item=item), vega, item


def test_an_edit_that_never_arrived_is_sent_again_without_undoing_what_another_did_meanwhile(nomad):
    edit, vega, item = arrows(nomad)
    nomad.do(EditItem(who=vega, item=item, quantity=7))
    assert edit.send(concealed="on", retried=1).status_code == 204
    assert (nomad[vega].items[item].quantity, nomad[vega].items[item].concealed) == (7, True)


def test_an_edit_sent_again_unchanged_is_a_repeat_whatever_followed_from_it(nomad):
    vega = nomad.add("Vega")
    edit = form(nomad, "correct", who=vega)
    edit.send(wounds=1)
    nomad.do(DealDamage(targets=[vega], damage="2"))
    assert "already been done" in edit.send(wounds=1, retried=1).headers.get("HX-Trigger", "")


def test_a_value_put_back_after_a_lost_reply_is_saved_and_anothers_change_is_kept(nomad):
    edit, vega, item = arrows(nomad)
    edit.send(concealed="on")
    nomad.do(EditItem(who=vega, item=item, quantity=7))
    assert "first try did go through" in edit.send(retried=1).text
    assert edit.send().status_code == 204
    assert (nomad[vega].items[item].quantity, nomad[vega].items[item].concealed) == (7, False)


def test_a_sheet_edit_changed_after_a_lost_reply_is_not_taken_for_anothers(nomad):
    vega = nomad.add("Vega")
    edit = form(nomad, "correct", who=vega)
    edit.send(wounds=1)
    assert "first try did go through" in edit.send(wounds=2, retried=1).text
    assert (edit.send().status_code, nomad[vega].wounds) == (204, 2)
