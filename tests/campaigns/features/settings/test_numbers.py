"""Settings that are numbers: what new characters start with."""

import json

import pytest

from campaigns.engine.errors import Refused
from campaigns.engine.options import SETTINGS
from campaigns.features.settings.rules import ChangeSettings
from tests.campaigns.features.transfer.files import Imported, exported
from tests.forms import opened
from tests.table import Table

BAD = [-1, 100, True, 5.0, "5", None, [5]]


@pytest.mark.parametrize(
    ("game", "expected"),
    [
        (
            "swade",
            {"Attribute points": 5, "Skill points": 12, "Starting funds": 500, "Starting Rank": "Novice"},
        ),
        (
            "savage",
            {"Attribute points": 5, "Skill points": 15, "Starting funds": 500, "Starting Rank": "Novice"},
        ),
        ("nomad", {"Skill points": 5, "Starting funds": 1000, "Starting Advances": 0}),
    ],
)
def test_each_game_has_its_own_starting_figures(db, game, expected):
    state = Table(game).state
    shown = [each for each in SETTINGS.of(state.game).values() if each.group == "New characters"]
    assert {each.label: state.setting(each) for each in shown} == expected


def test_a_number_is_saved_from_the_form_logged_in_words_and_undone(swade):
    form = opened(swade.client(), swade.url("act", "settings"))
    assert form.send(starting_funds="12500", skill_points="0").status_code == 204
    assert swade.state.world.settings == {"starting_funds": 12500, "skill_points": 0}
    log = swade.client().get(swade.url("log")).text
    assert "Starting funds: 12,500." in log
    assert "Skill points: 0." in log
    swade.undo()
    assert swade.state.world.settings == {}


@pytest.mark.parametrize("typed", ["-1", "100", "2.5", "many"])
def test_the_form_gives_the_limits_of_a_number_that_is_outside_them(swade, typed):
    response = opened(swade.client(), swade.url("act", "settings")).send(skill_points=typed)
    assert response.context["form"].errors == {"skill_points": ["Enter a whole number from 0 to 99."]}
    assert swade.state.world.settings == {}


@pytest.mark.parametrize("value", BAD)
def test_neither_a_command_nor_a_file_can_set_a_number_outside_its_limits(nomad, value):
    with pytest.raises(Refused, match="Skill points: Enter a whole number from 0 to 99"):
        nomad.do(ChangeSettings(values={"skill_points": value}))
    nomad.do(ChangeSettings(values={"skill_points": 77}))
    file = exported(nomad)
    assert Imported(file).state.world.settings == {"skill_points": 77}
    edited = file.replace(b'"skill_points":77', b'"skill_points":' + json.dumps(value).encode())
    with pytest.raises(Refused, match="The setting “skill_points” cannot be"):
        Imported(edited)


def test_a_tick_cannot_be_set_to_a_number(nomad):
    with pytest.raises(Refused, match="no setting"):
        nomad.do(ChangeSettings(values={"players_edit_sheets": 1}))
