import pytest

from campaigns.characters.rules.rolls import RollTrait
from campaigns.engine.errors import NotAllowed, Refused
from campaigns.games.savage.deluxe.rules.cooperation import Cooperate
from campaigns.store import services
from combat.savage.deluxe.rules.helping import Help
from tests.forms import opened

SKILLS = {"Repair": "d12"}


@pytest.fixture
def crew(table):
    """Three Extras, who roll one die each."""
    return [table.npc(name, skills=SKILLS, strength="d12") for name in ("Ana", "Bo", "Cy")]


@pytest.mark.parametrize(
    ("trait", "helping", "bonus"),
    [
        ("Repair", [3, 4], 1),
        ("Repair", [8, 7], 3),
        ("Repair", [12, 1, 8], 4),
        ("Strength", [12, 1, 8], 5),
    ],
)
def test_each_success_and_raise_adds_one_up_to_four_except_for_strength(table, crew, trait, helping, bonus):
    lead, *helpers = crew
    outcome = table.do(Cooperate(who=lead, trait=trait, helpers=helpers), [*helping, 2])
    assert table.rolls(outcome)[-1].total == 2 + bonus


def test_the_modifier_is_for_them_all(table, crew):
    outcome = table.do(Cooperate(who=crew[0], trait="Repair", helpers=crew[1:], modifier=-2), [5, 6, 5])
    assert [roll.total for roll in table.rolls(outcome)] == [3, 4, 4]


def test_a_helpers_benny_raises_the_leads_total_and_keeps_his_dice(table, crew):
    dee = table.hero("Dee", skills=SKILLS)
    first = table.do(Cooperate(who=crew[0], trait="Repair", helpers=[dee]), [2, 2, 3])
    again = services.reroll(table.referee, first.entry.number, table.rolls(first)[0].request.name)
    assert table.rolls(table.finish(again, [8, 1]))[-1].total == 5


def test_an_unskilled_helper_rolls_as_such_with_a_warning(table, crew):
    outcome = table.do(Cooperate(who=crew[0], trait="Climbing", helpers=[crew[1]]), [3, 3])
    assert outcome.warnings == ["Bo helped with Climbing, unskilled."]
    assert table.rolls(outcome)[0].total == 1


def test_nobody_helps_himself_and_a_fighter_helps_only_by_an_action(table, crew):
    with pytest.raises(Refused, match="Choose who helps Ana"):
        table.do(Cooperate(who=crew[0], trait="Repair", helpers=crew[:1]))
    table.begin({crew[1]: "AS"})
    with pytest.raises(Refused, match="Bo is in the fight"):
        table.do(Cooperate(who=crew[0], trait="Repair", helpers=crew[1:]))


def test_the_form_makes_the_roll(table, crew):
    form = opened(table.client(), table.url("act", "cooperate"), who=crew[0])
    assert form.send(trait="Repair", helpers=crew[1:]).status_code == 204
    assert [roll["who"] for roll in table.campaign.drafts.get().wanted] == crew[1:]


@pytest.fixture
def fighting(table, crew):
    table.begin(dict(zip(crew, ("AS", "KS", "QS"), strict=True)))
    return crew


def test_helping_in_a_fight_is_an_action_that_the_allys_next_such_roll_uses_up(table, fighting):
    ana, bo, cy = fighting
    table.do(Help(who=ana, target=cy, trait="Repair"), [12, 1])
    assert table.fight.fighters[ana].actions == 1
    table.next()
    table.do(Help(who=bo, target=cy, trait="Repair"), [8])
    table.next()
    rolls = [table.do(RollTrait(who=cy, trait=trait), [2]) for trait in ("Strength", "Repair", "Repair")]
    assert [table.rolls(roll)[0].total for roll in rolls] == [2, 6, 2]


def test_help_that_he_does_not_use_lapses_once_his_next_turn_is_over(table, fighting):
    ana, bo, _ = fighting
    table.do(Help(who=ana, target=bo, trait="Repair"), [4])
    table.next()
    assert table.effects(bo) == ["Help with Repair"]
    table.next()
    assert table.effects(bo) == []


def test_a_second_action_to_help_has_its_penalty_and_a_failure_gives_nothing(table, fighting):
    ana, bo, _ = fighting
    table.do(Help(who=ana, target=bo, trait="Repair", extra_actions=1), [5])
    assert table.effects(bo) == []


def test_a_player_helps_from_the_form_on_his_own_turn_only(table):
    ana, cy, foe = table.hero(skills=SKILLS), table.hero("Cy"), table.npc()
    player = table.player(ana, real_dice=False)
    table.begin({ana: "AS", foe: "KS", cy: "QS"})
    assert [id for id, _ in table.form("help", player, who=ana).fields["target"].choices] == [cy]
    assert table.send("help", player, {"who": ana}, trait="Repair").status_code == 204
    assert table.kinds() in (["savage.helped"], ["savage.no_help"])
    table.next()
    with pytest.raises(NotAllowed):
        table.do(Help(who=ana, target=cy, trait="Repair"), by=player)
