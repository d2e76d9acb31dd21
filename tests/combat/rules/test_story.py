"""What a fight's log says of surprise, range, Advantage and the time."""

import pytest

from campaigns.characters.rules.rolls import RollTrait
from campaigns.engine.gear import Gear
from campaigns.games.nomad.rules.harm import Treat
from campaigns.visibility.log import LogFilter, read_log
from combat.nomad.rules.attack import Attack
from combat.rules.roster import ArrangeFighter
from combat.rules.turns import NextTurn
from combat.savage.rules import attack as savage_attacks
from combat.savage.rules.situation import Situation
from tests.duel import start


def lines(viewer, *kinds):
    return [each.line for each in read_log(viewer, LogFilter()) if each.line.kind in kinds][::-1]


def texts(viewer, *kinds):
    return [line.text for line in lines(viewer, *kinds)]


def test_the_log_says_who_is_surprised_and_names_no_hidden_npc_to_players(nomad):
    vega, bo, spy = nomad.add("Vega"), nomad.add("Bo", role="npc"), nomad.add("Spy", role="npc", hidden=True)
    fight = start(nomad, vega, bo, spy, surprised=[bo, spy])
    for who, surprised in [(spy, False), (spy, True), (bo, False)]:
        nomad.do(ArrangeFighter(fight=fight, who=who, surprised=surprised))
    assert texts(nomad.referee, "fight.surprised", "fight.alert") == [
        "Surprised, with no turn in round 1: Bo and Spy.",
        "Spy is not surprised after all.",
        "Surprised, with no turn in round 1: Spy.",
        "Bo is not surprised after all.",
    ]
    assert texts(nomad.player(vega), "fight.surprised", "fight.alert") == [
        "Surprised, with no turn in round 1: Bo.",
        "Bo is not surprised after all.",
    ]


def test_each_rounds_heading_has_the_time_at_which_that_round_begins(nomad):
    start(nomad, nomad.add("Vega"))
    for _ in range(2):
        nomad.do(NextTurn())
    assert [line.clock for line in lines(nomad.referee, "fight.round")] == [0, 6, 12]


@pytest.mark.parametrize(
    ("weapon", "band", "advantage", "dice", "told"),
    [
        ("Pistol", "", 0, 2, "Close range."),
        ("Pistol", "far", 0, 4, "Far range, 2 Disadvantage dice."),
        ("Pistol", "far", 1, 3, "Far range, −2D for the range and +1D besides, 1 Disadvantage die."),
        ("Cutlass", "", 2, 4, "2 Advantage dice."),
        ("Cutlass", "", 0, 2, ""),
    ],
)
def test_an_attacks_line_has_its_range_band_and_advantage_dice(nomad, weapon, band, advantage, dice, told):
    vega, bo = nomad.add("Vega", [weapon]), nomad.add("Bo", role="npc")
    nomad.do(Attack(who=vega, target=bo, band=band, advantage=advantage), [1] * dice)
    for viewer in (nomad.referee, nomad.player(vega)):
        assert [line.detail for line in lines(viewer, "nomad.missed")] == [told]


def test_a_skill_throw_and_a_treatment_give_their_advantage_dice_too(nomad):
    vega = nomad.add("Vega", wounds=1)
    nomad.do(RollTrait(who=vega, trait="Stealth", advantage=-1), [1] * 3)
    nomad.do(Treat(who=vega, target=vega, advantage=2), [1] * 4)
    told = lines(nomad.referee, "roll.trait", "nomad.treated")
    assert [line.detail for line in told] == ["1 Disadvantage die.", "2 Advantage dice."]


def test_a_savage_shots_line_has_its_range_and_an_older_one_does_without(savage):
    ana = savage.add("Ana", [Gear(name="Gun", kind="weapon", damage="2d6", range="12/24/48")])
    savage.do(
        savage_attacks.Attack(who=ana, target=savage.add("Bo"), situation=Situation(range="medium")), [1]
    )
    assert [line.detail for line in lines(savage.referee, "savage.missed")] == ["Medium range."]
    event = savage.campaign.events.get(body__kind="savage.missed")
    del event.body["facts"]["how"]
    event.save()
    assert [(line.text, line.detail) for line in lines(savage.referee, "savage.missed")] == [
        ("Ana misses Bo with Gun.", "")
    ]
