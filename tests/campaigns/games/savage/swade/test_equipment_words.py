"""The editions share the equipment tables, and each names a weapon's skill in its own word."""

import pytest

from tests.table import Table


@pytest.mark.parametrize(("game", "skill"), [("savage", "Throwing"), ("swade", "Athletics")])
def test_the_list_and_the_form_name_the_skill_that_throws(db, game, skill):
    table = Table(game)
    client = table.client()
    assert f"Skill {skill} ·" in client.get(table.url("equipment"), {"search": "grenade"}).text
    form = client.get(table.url("equipment_add")).context["form"]
    assert ("Throwing", skill) in form.fields["skill"].choices
