"""Whatever gives or removes Fatigue keeps its levels true to their causes."""

import pytest

from campaigns.characters.rules.copies import CopyCharacter
from campaigns.characters.rules.effects import AddEffect
from campaigns.characters.rules.fatigue import RemoveLevel
from campaigns.characters.rules.sheets import EditCharacter
from campaigns.engine.errors import Refused, Stale
from campaigns.features.downtime.rules import ClearFatigue
from campaigns.games.nomad.rules.harm import Treat as TreatInNomad
from campaigns.games.savage.deluxe.rules.healing import Treat
from hazards.environment.rules.exposure import Relieve
from hazards.radiation.rules.remedies import HealByMagic
from tests.hazards.environment.helpers import causes, expose, move, page


@pytest.fixture
def spent(savage):
    """One level from before, and two from the cold."""
    bo = savage.add("Bo", fatigue=1)
    expose(savage, "Cold", bo)
    move(savage, "8 h", [1, 1])
    assert causes(savage, bo) == ["", "Cold", "Cold"]
    return bo


def correct(table, who, **values):
    table.do(EditCharacter(who=who, values=values))


def test_correcting_it_down_takes_the_third_level_and_then_the_lasting_one(savage, spent):
    correct(savage, spent, fatigue=1)
    assert (causes(savage, spent), savage[spent].state) == (["Cold"], "up")


def test_correcting_it_up_adds_a_level_that_stays(savage):
    bo = savage.add("Bo")
    expose(savage, "Cold", bo)
    move(savage, "4 h", [1])
    correct(savage, bo, fatigue=2)
    savage.do(Relieve(targets=[bo]))
    move(savage, "1 d")
    assert (causes(savage, bo), savage[bo].fatigue) == ([""], 1)


def test_getting_him_up_by_hand_removes_the_third_level_and_the_death_that_it_would_bring(savage, spent):
    correct(savage, spent, state="up")
    assert causes(savage, spent) == ["", "Cold"]
    move(savage, "12 h", [6, 1] * 3)
    assert savage[spent].state == "up"


def test_another_edit_leaves_him_spent(savage, spent):
    correct(savage, spent, name="Beau")
    assert (savage[spent].spent, savage[spent].state) == (True, "down")


@pytest.mark.parametrize(("levels", "left"), [(1, ["", "Cold"]), (2, ["Cold"]), (None, [])])
def test_clearing_it_after_downtime_counts_the_third_level(savage, spent, levels, left):
    savage.do(ClearFatigue(who=spent, levels=levels))
    assert (causes(savage, spent), savage[spent].state) == (left, "up")


def test_magic_removes_it_like_any_other(savage, spent):
    savage.do(HealByMagic(who=spent, fatigue=2))
    assert (causes(savage, spent), savage[spent].state) == (["Cold"], "up")


def test_the_referee_can_remove_just_the_level_that_he_sees(savage, spent):
    savage.do(RemoveLevel(who=spent, place=2, cause="Cold"))
    assert (causes(savage, spent), savage[spent].state) == (["", "Cold"], "up")
    with pytest.raises(Stale):
        savage.do(RemoveLevel(who=spent, place=2, cause="Cold"))


def test_a_healing_roll_does_not_lift_the_cold(savage, spent):
    doc = savage.add("Doc", skills={"Healing": "d8"})
    with pytest.raises(Refused, match="down for another cause: Cold"):
        savage.do(Treat(who=doc, target=spent))


def test_in_nomad_treating_the_wound_leaves_him_down_until_the_third_level_goes(nomad):
    bo, doc = nomad.add("Bo", fatigue=2, wounds=1, state="down"), nomad.add("Doc")
    expose(nomad, "Thin air", bo)
    move(nomad, "1 h", [1, 1])
    nomad.do(TreatInNomad(who=doc, target=bo), [5, 5])
    assert (nomad[bo].wounds, nomad[bo].state) == (0, "down")
    nomad.do(Relieve(targets=[bo]))
    move(nomad, "10 min")
    assert nomad[bo].state == "up"


def test_a_third_level_given_by_hand_is_lifted_by_treatment(nomad):
    bo, doc = nomad.add("Bo", fatigue=2), nomad.add("Doc")
    nomad.do(AddEffect(targets=[bo], name="Fatigue"))
    assert nomad[bo].spent
    nomad.do(TreatInNomad(who=doc, target=bo), [5, 5])
    assert (nomad[bo].spent, nomad[bo].state, nomad[bo].fatigue) == (False, "up", 2)


def test_a_copy_of_the_spent_is_whole(savage, spent):
    copy = savage.do(CopyCharacter(who=spent, role="npc")).added[0].id
    assert (causes(savage, copy), savage[copy].state) == ([], "up")


def test_the_sheet_says_where_each_level_came_from_and_when_it_goes(savage, spent):
    player = savage.player(spent)
    shown = page(savage, "sheet", spent, by=player)
    assert "Stays until the referee removes it" in shown
    assert "Stays until the exposure ends" in shown
    assert "death in 12 h" in shown
    savage.do(Relieve(targets=[spent]))
    shown = page(savage, "sheet", spent, by=player)
    assert "Goes in 30 min, on Day 1, 08:30" in shown
    assert "Goes in 1 h, on Day 1, 09:00" in shown
    assert "remove_fatigue_level" not in shown
