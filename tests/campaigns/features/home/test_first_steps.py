import pytest

from campaigns.engine.games import GAMES
from campaigns.features.advancement.rules import NewNight
from campaigns.features.adventures.services import write_adventure
from combat.rules.lifecycle import PrepareFight
from tests.evening import page
from tests.table import Table


@pytest.mark.parametrize("game", GAMES)
def test_healing_and_downtime_are_offered_once_there_is_a_party(db, game):
    table = Table(game)
    offers = [table.url("act", slug) for slug in ("downtime", "award")]
    assert not any(offer in page(table, route) for offer in offers for route in ("campaign", "table"))
    table.add("Vega")
    assert all(offer in page(table, route) for offer in offers for route in ("campaign", "table"))


def test_each_step_is_offered_once_until_it_is_done(nomad):
    def offered():
        home = page(nomad)
        return [home.count(nomad.url("act", slug)) for slug in ("new_character", "invite", "prepare_fight")]

    assert offered() == [1, 1, 1]
    nomad.player(nomad.add("Vega"))
    assert (offered(), page(nomad).count(">done<")) == ([1, 0, 1], 2)


@pytest.mark.parametrize("then", [PrepareFight(name="Ambush"), NewNight()])
def test_the_steps_go_when_the_party_has_something_to_meet_or_a_night_behind_it(nomad, then):
    nomad.add("Vega")
    assert "First steps" in page(nomad)
    nomad.do(then)
    assert ("First steps" in page(nomad), "No players yet" in page(nomad)) == (False, True)


def test_a_player_is_told_his_own_first_step_and_not_the_referees(nomad):
    home = page(nomad, by=nomad.player())
    assert ("Make my character" in home, "First steps" in home) == (True, False)


def test_an_adventure_counts_as_preparing_the_first_night(nomad):
    write_adventure(nomad.campaign, "The drifting ark", "")
    assert page(nomad).count(">done<") == 1
