"""A command refuses an input that is out of bounds, whoever built it. Its form has the same bounds."""

from dataclasses import fields

import pytest
from django import forms
from django.core.exceptions import ImproperlyConfigured
from msgspec import inspect

from campaigns.characters.rules.effects import AddEffect
from campaigns.characters.rules.inventory import AddItem
from campaigns.characters.rules.rolls import DealDamage, RollTrait, WriteNote
from campaigns.characters.rules.sheets import CreateCharacter, EditCharacter
from campaigns.engine.bounds import Bounds, bounds_of
from campaigns.engine.commands import COMMANDS
from campaigns.engine.errors import OutOfBounds, Refused
from campaigns.engine.games import GAMES
from campaigns.engine.gear import Gear
from campaigns.features.advancement.rules import Award
from campaigns.features.clock.rules import MoveClock
from campaigns.store.services import amend, perform
from campaigns.web.fields import Bounded, Number, Ranged
from campaigns.web.forms import ACTIONS
from combat.savage.rules.attack import Attack
from combat.savage.rules.situation import Situation
from tests.forms import opened


def unbounded(info, path):
    """The paths of the numbers and texts that have no limit."""
    if isinstance(info, inspect.IntType | inspect.FloatType):
        return [] if None not in (info.ge, info.le) else [path]
    if isinstance(info, inspect.StrType):
        return [] if info.max_length or info.pattern else [path]
    if isinstance(info, inspect.DictType) and isinstance(info.value_type, inspect.AnyType):
        return []  # A sheet's or a table's values, which their own types check.
    parts = [(field.type, f"{path}.{field.name}") for field in getattr(info, "fields", ())]
    parts += [(each, path) for each in getattr(info, "types", ())]
    parts += [
        (getattr(info, n), path) for n in ("type", "item_type", "key_type", "value_type") if hasattr(info, n)
    ]
    return [found for part in parts for found in unbounded(*part)]


def test_every_number_and_text_of_every_command_has_a_limit():
    assert [
        path for code, kind in COMMANDS.items() for path in unbounded(inspect.type_info(kind), code)
    ] == []


@pytest.mark.parametrize(
    ("make", "field", "advice"),
    [
        (lambda ana: RollTrait(who=ana, trait="Notice", modifier=10**9), "modifier", "from -99 to 99"),
        (lambda ana: RollTrait(who=ana, trait="Notice", advantage=10**9), "advantage", "from -20 to 20"),
        (lambda ana: RollTrait(who=10**30, trait="Notice"), "who", "whole number from 0"),
        (lambda ana: DealDamage(targets=[ana, -1], damage="1"), "targets", "whole number from 0"),
        (lambda ana: WriteNote(text="x" * 2001), "text", "Keep it to 2,000 characters"),
        (lambda ana: Award(targets=[ana], money=1e13), "money", "Enter a number from -1,000,000,000,000"),
        (lambda ana: AddEffect(targets=[ana], name="X", modifiers={"all": 1000}), "modifiers", "to 999"),
        (lambda ana: MoveClock(seconds=-1), "seconds", "The clock moves forward"),
        (lambda ana: Attack(who=ana, target=ana, situation=Situation(modifier=100)), "modifier", "to 99"),
    ],
)
def test_an_input_out_of_bounds_is_refused_by_name_and_changes_nothing(savage, make, field, advice):
    command = make(savage.add("Ana"))
    entries = savage.campaign.entries.count()
    with pytest.raises(OutOfBounds, match=advice) as refusal:
        perform(savage.referee, command)
    assert refusal.value.field == field
    assert (savage.campaign.entries.count(), savage.campaign.drafts.count()) == (entries, 0)


def test_the_ends_of_a_range_are_in_it_and_an_amendment_has_the_same_bounds(nomad):
    vega = nomad.add("Vega")
    for modifier in (-99, 99):
        entry = nomad.do(RollTrait(who=vega, trait="Stealth", modifier=modifier), [1, 1]).entry
    with pytest.raises(OutOfBounds):
        amend(nomad.referee, entry.number, RollTrait(who=vega, trait="Stealth", modifier=100))


def test_an_input_of_the_wrong_type_is_refused_too(nomad):
    with pytest.raises(Refused, match=r"Expected `int`, got `str` - at `\$.seconds`"):
        perform(nomad.referee, MoveClock(seconds="soon"))


@pytest.mark.parametrize(
    "make",
    [
        lambda vega: EditCharacter(who=vega, values={"unarmed_damage": "lots"}),
        lambda vega: CreateCharacter(values={"name": "Rook", "unarmed_damage": "lots"}),
        lambda vega: AddItem(who=vega, gear=Gear(name="Club", kind="weapon", damage="lots")),
    ],
)
def test_a_sheet_or_an_item_that_no_file_could_hold_is_refused(nomad, make):
    with pytest.raises(Refused, match="“lots” is not a dice expression"):
        perform(nomad.referee, make(nomad.add("Vega")))


def test_a_number_that_is_given_no_bounds_fails_on_any_form():
    form = type("Careless", (forms.Form,), {"night": Number()})({"night": "1"})
    with pytest.raises(ImproperlyConfigured, match=r"Careless\.night has no bounds"):
        form.is_valid()


@pytest.mark.parametrize("night", ["-1", "9" * 30])
def test_the_logs_filter_bounds_its_night(nomad, night):
    assert "from 1 to 9,999" in nomad.client().get(nomad.url("log"), {"night": night}).text


def test_a_house_tables_cell_holds_a_sentence_of_300_letters(nomad):
    form = opened(nomad.client(), nomad.url("act", "edit_table"), table="nomad_bad_mutations")
    assert form.send(r0_flesh="x" * 301).status_code == 422
    assert form.send(r0_flesh="x" * 300, r0_effect="y" * 300).status_code == 204


def test_every_number_on_a_form_has_bounds():
    numbers = [(a, name, f) for a in ACTIONS.everything() for name, f in a.base_fields.items()]
    assert [(a.slug, name) for a, name, f in numbers if isinstance(f, Ranged) and not f.bounds] == []


def test_no_form_repeats_or_contradicts_a_bound_that_its_command_declares():
    own = [
        (action.slug, name)
        for action in ACTIONS.everything()
        if action.makes
        for name, field in action.declared_fields.items()
        if isinstance(field, Ranged) and field.bounds and name in {f.name for f in fields(action.makes)}
    ]
    assert own == []


def test_a_form_takes_its_limits_from_its_command_and_shows_them(nomad):
    field = ACTIONS.of(GAMES["nomad"])["deal_damage"].base_fields["piercing"]
    assert isinstance(field, Bounded)
    assert field.bounds == bounds_of(DealDamage)["piercing"] == Bounds(0, 999)
    form = opened(nomad.client(), nomad.url("act", "deal_damage"), who=nomad.add("Vega"))
    page = form.send(damage="1", piercing="1000").text
    assert [
        words for words in ('max="999"', "Enter a whole number from 0 to 999.") if words not in page
    ] == []


def test_a_bound_that_only_the_command_knows_is_shown_beside_its_field(nomad):
    form = opened(nomad.client(), nomad.url("act", "set_reminder"))
    page = form.send(name="Air", every="2 s").text
    assert "every round at the most often" in page.partition('id="set_reminder-dialog-every_error"')[2]
