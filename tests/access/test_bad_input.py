"""Bad input gets a message and changes nothing. It is never a 500, in any field of any action."""

import pytest
from django.db import transaction

from campaigns.engine.games import GAMES
from campaigns.store.services import perform
from combat.nomad.rules.attack import Attack
from tests.access.world import World, load_subjects
from tests.duel import duellists
from tests.forms import HTMX, Form, opened
from tests.registries import actions_of

load_subjects()
GARBAGE = ["", "-1", "9" * 30, "\0<", "x" * 300, "NaN", "[]"]


@pytest.mark.parametrize(
    ("action", "field", "typed", "message"),
    [
        ("roll_dice", "dice", "3d", "does not say how many sides"),
        ("roll_dice", "dice", "9999d6", "too many dice"),
        ("deal_damage", "damage", "-5", "Damage cannot be negative"),
        ("correct", "stamina", "-3", "Enter a whole number from 0"),
        ("correct", "stamina", "15", "Stamina is 14 at most"),
        ("edit_sheet", "name", "V" * 5000, "at most 80 characters"),
        ("add_item", "name", "Vorpal spoon", "not in the equipment tables"),
    ],
)
def test_bad_input_is_explained_beside_its_field_and_kept(nomad, action, field, typed, message):
    vega = nomad.add("Vega")
    before, form = nomad.snapshot(), opened(nomad.client(), nomad.url("act", action), who=vega)
    response = form.send(**{field: typed})
    assert (response.status_code, form.fields.values[field], nomad.snapshot()) == (422, typed, before)
    assert message in response.text.partition(f'id="{action}-dialog-{field}_error"')[2]


def test_a_7_for_a_d6_is_refused_with_the_form_kept(nomad):
    vega, rook = duellists(nomad)
    draft = perform(nomad.referee, Attack(who=vega, target=rook)).draft
    form = opened(
        nomad.client(), nomad.url("act", "type_roll"), draft=draft.key, name=draft.wanted[0]["name"]
    )
    assert "A d6 cannot show 7" in form.send(faces="7 3").text
    assert form.fields.values["faces"] == "7 3"
    assert form.send(faces="6 3").status_code == 204
    assert nomad.prompt.data["total"] == 11


def test_a_repeated_form_says_so_and_repeats_nothing(nomad):
    vega = nomad.add("Vega")
    form = opened(nomad.client(), nomad.url("act", "deal_damage"), who=vega)
    form.send(damage="3")
    assert "already been done" in form.send(damage="3")["HX-Trigger"]
    assert nomad[vega].stamina == 11


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_no_field_of_any_action_can_cause_a_server_error(db, game):
    world = World(game)
    client, hero = world.client(), world[world.hero]
    subjects = {"who": hero.id, "subject": hero.id, "item": next(iter(hero.items)), "encounter": world.fight}
    forms = 0
    for action in actions_of(game):
        url = world.url("act", action.slug)
        response = client.get(url, subjects, headers=HTMX)
        fields = Form(client, response.text).fields
        forms += response.status_code == 200
        names = list(fields.names or subjects)
        # Each field meets every kind of garbage; long forms take several fields at a time.
        for n in range(min(len(names), 5)):
            for garbage in GARBAGE:
                data = subjects | fields.values | dict.fromkeys(set(names[n::5]) - {"key", "form"}, garbage)
                with transaction.atomic():
                    status = client.post(url, data, headers=HTMX).status_code
                    transaction.set_rollback(True)
                assert status in (200, 204, 404, 422), (action.slug, data)
    assert forms > 40
