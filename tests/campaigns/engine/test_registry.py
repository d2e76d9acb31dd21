from types import SimpleNamespace

import pytest

from campaigns.engine.registry import Registry

DELUXE = SimpleNamespace(scopes=("savage/deluxe", "savage", ""))
ADVENTURE = SimpleNamespace(scopes=("savage/adventure", "savage", ""))
NOMAD = SimpleNamespace(scopes=("nomad/", "nomad", ""))


@pytest.mark.parametrize("game", ["", "savage"])
def test_a_duplicate_is_refused_and_the_first_stays(game):
    forms = Registry("form")
    forms.add("attack", "first", game)
    with pytest.raises(ValueError, match="already a form called 'attack'"):
        forms.add("attack", "second", game)
    assert forms.everything() == ["first"]


def test_a_thing_is_looked_up_for_the_edition_then_the_system_then_every_game():
    forms = Registry("form")
    for game in ("savage/deluxe", "", "savage"):
        forms.add("attack", game or "shared", game)
    assert [forms.of(game)["attack"] for game in (DELUXE, ADVENTURE, NOMAD)] == [
        "savage/deluxe",
        "savage",
        "shared",
    ]


def test_a_games_own_thing_is_hidden_from_other_games_and_from_shared_code():
    forms = Registry("form")
    assert not forms.of(DELUXE)
    forms.add("soak", "Soak", "savage")
    assert ["soak" in view for view in (forms.of(DELUXE), forms.of(NOMAD), forms)] == [True, False, False]
    with pytest.raises(KeyError, match="no form called 'soak'"):
        forms["soak"]


def test_an_order_does_not_depend_on_which_came_first():
    for keys in ("abc", "cba"):
        tabs = Registry("tab", order=lambda number: number)
        for key in keys:
            tabs.add(key, {"a": 2, "b": 2, "c": 1}[key])
        assert list(tabs) == ["c", "a", "b"]


def test_an_edition_can_say_which_come_first():
    hooks = Registry("hook")
    hooks.add("poison", 1)
    hooks.add("leaders", 2, "savage")
    hooks.lead_with("rage", "leaders", game="savage/deluxe")
    hooks.add("rage", 3, "savage/deluxe")
    assert list(hooks.of(DELUXE)) == ["rage", "leaders", "poison"]
    assert list(hooks.of(ADVENTURE)) == ["poison", "leaders"]
