import pytest

from campaigns.characters.rules.effects import AddEffect
from campaigns.characters.rules.rolls import DealDamage, RollTrait
from campaigns.characters.rules.sheets import EditCharacter
from campaigns.engine.clock import advance, upcoming
from campaigns.engine.dice_sources import SeededDice
from campaigns.engine.errors import NotAllowed, Refused, Unconfirmed
from campaigns.engine.gametime import DAY, HOUR
from campaigns.engine.play import Play
from campaigns.features.clock.rules import MoveClock
from campaigns.games.savage.deluxe.rules.healing import Treat
from campaigns.games.savage.rules.bennies import ChangePool, GiveBenny, ShakeOff, SpendBenny, pool
from campaigns.games.savage.rules.healing import HealNaturally, rolls_due
from campaigns.games.savage.rules.ladder import read_die, stepped
from campaigns.games.savage.rules.sheet import Savage
from campaigns.games.savage.rules.traits import RollOpposed
from campaigns.store import services
from campaigns.store.records import DatabaseStore


def play_on(table):
    """The campaign as it stands, to call the Game seam on. Nothing is saved."""
    return Play(table.state.game, SeededDice(1), store=DatabaseStore(table.campaign), last_id=10_000)


def felled(table, dice, **values):
    ana = table.hero(wounds=3, bennies_a_night=0, **values)
    table.do(DealDamage(targets=[ana], damage="20"), dice)
    return ana


@pytest.mark.parametrize(
    ("die", "steps", "after"),
    [
        ("d8", -1, "d6"),
        ("d4", -1, "d4"),
        ("d12+2", -1, "d12+1"),
        ("d12+1", -2, "d10"),
        ("d10", 2, "d12+1"),
        ("d8-1", 1, "d10-1"),
    ],
)
def test_a_die_steps_along_the_ladder(die, steps, after):
    assert str(stepped(read_die(die), steps)) == after


def test_parry_and_toughness_are_worked_out_and_show_their_sums(table):
    ana = table.hero(
        gear=["Survey pole", "Riot shield", "Armored vest", "Work coveralls"],
        vigor="d12+2",
        skills={"fighting": "d8"},
    )
    sums = {
        vital.label: (vital.value, vital.sum) for vital in table.state.game.vitals(table.state, table[ana])
    }
    assert sums["Parry"] == (9, "2 + 4 half Fighting + 1 Survey pole + 2 Riot shield")
    assert sums["Toughness"] == (11, "2 + 7 half Vigor + 2 Armor")


@pytest.mark.parametrize(
    ("dice", "injury"),
    [
        ([1, 1], "An embarrassing injury"),
        ([1, 2, 3], "Left arm useless"),
        ([2, 2, 4], "Right arm useless"),
        ([2, 3, 2], "Body: Agility drops one die"),
        ([3, 4, 3], "Body: Vigor drops one die"),
        ([4, 4, 4], "Body: Vigor drops one die"),
        ([4, 5, 5], "Body: Strength drops one die"),
        ([5, 5], "Lamed"),
        ([5, 6, 2], "Head: scarred"),
        ([6, 6, 3], "Head: loses an eye"),
        ([6, 6, 5], "Head: Smarts drops one die"),
    ],
)
def test_the_injury_table(table, dice, injury):
    ana = felled(table, [5, 1, *dice])
    assert table.effects(ana) == [injury]
    for attribute in ("Agility", "Smarts", "Strength", "Vigor"):
        assert table[ana].die(attribute).sides == (4 if attribute in injury else 6)


@pytest.mark.parametrize(
    ("face", "state", "after_a_day", "after_healing"),
    [(5, "bleeding", 1, 1), (6, "bleeding", 1, 1), (7, "down", 1, 0), (10, "down", 1, 0), (11, "down", 0, 0)],
)
def test_an_injury_lasts_as_the_incapacitation_roll_says(table, face, state, after_a_day, after_healing):
    ana = felled(table, [face, 1, 5, 5], vigor="d12")
    assert table[ana].state == state
    waited, healed = play_on(table), play_on(table)
    waited.get(Savage, ana).state = "down"
    advance(waited, DAY - 1)
    assert len(waited.get(Savage, ana).effects) == 1
    advance(waited, DAY)
    assert len(waited.get(Savage, ana).effects) == after_a_day
    healed.game.heal(healed, healed.get(Savage, ana), 2)
    assert len(healed.get(Savage, ana).effects) == 1
    healed.game.heal(healed, healed.get(Savage, ana), 1)
    assert len(healed.get(Savage, ana).effects) == after_healing


def test_sickness_is_not_soaked_does_not_shake_and_has_its_own_penalty(table):
    ana, play = table.hero(fatigue=1), play_on(table)
    character = play.get(Savage, ana)
    play.game.sicken(play, character, 3)
    assert (character.wounds, character.shaken, play.world.prompts) == (3, False, [])
    play.game.sicken(play, character, 1)
    roll = next(roll for event in play.tracker.events(play) for roll in event.rolls)
    assert (roll.request.purpose, roll.request.bonus) == ("Incapacitation", -3)


def test_healing_stops_the_bleeding_and_then_gets_him_up(table):
    ana, medic = felled(table, [5, 1, 5, 5]), table.npc(edges=["Healer"], skills={"Healing": "d10"})
    assert [due.at for due in upcoming(table.state)] == [6]
    table.do(Treat(who=medic, target=ana), [4])
    assert (table[ana].state, table[ana].wounds) == ("bleeding", 3)
    table.do(Treat(who=medic, target=ana), [5])
    assert (table[ana].state, table[ana].wounds, upcoming(table.state)) == ("down", 2, [])
    table.do(Treat(who=medic, target=ana), [8])
    assert (table[ana].state, table[ana].wounds) == ("up", 0)
    with pytest.raises(Refused, match="no wound"):
        table.do(Treat(who=medic, target=ana))


def wounded(table, wounds):
    ana, medic = table.hero(), table.npc(skills={"Healing": "d12"})
    table.do(EditCharacter(who=ana, values={"wounds": wounds}))
    return ana, medic


def test_each_healer_has_one_try_until_there_is_a_new_wound(table):
    (ana, medic), other = wounded(table, 1), table.npc("Cy")
    table.do(Treat(who=medic, target=ana), [2])
    with pytest.raises(Unconfirmed, match="already tried"):
        services.perform(table.referee, Treat(who=medic, target=ana), confirmed=False)
    table.finish(services.perform(table.referee, Treat(who=other, target=ana), confirmed=False), [2])
    table.do(EditCharacter(who=ana, values={"wounds": 2}))
    table.finish(services.perform(table.referee, Treat(who=medic, target=ana), confirmed=False), [6])
    assert table[ana].wounds == 1


def test_a_healing_roll_after_the_golden_hour_is_the_referees_to_allow(table):
    ana, medic = wounded(table, 2)
    table.do(MoveClock(seconds=HOUR))
    with pytest.raises(Unconfirmed, match="too late"):
        services.perform(table.referee, Treat(who=medic, target=ana), confirmed=False)
    table.do(Treat(who=medic, target=ana), [10])
    assert table[ana].wounds == 0


@pytest.mark.parametrize(("age", "left"), [(HOUR - 1, 0), (HOUR, 1)])
def test_a_raise_on_a_healing_roll_leaves_an_old_wound(table, age, left):
    ana, medic = wounded(table, 1)
    table.do(MoveClock(seconds=age))
    table.do(EditCharacter(who=ana, values={"wounds": 2}))
    table.do(Treat(who=medic, target=ana), [10])
    assert table[ana].wounds == left


def test_stopping_the_bleeding_uses_no_try(table):
    ana, medic = felled(table, [5, 1, 5, 5]), table.npc(skills={"Healing": "d12"})
    for face in (2, 7, 7):
        table.finish(services.perform(table.referee, Treat(who=medic, target=ana), confirmed=False), [face])
    assert (table[ana].state, table[ana].wounds) == ("up", 1)


def test_natural_healing_falls_due_every_five_days_and_is_never_rolled_by_the_clock(table):
    ana = table.hero(bennies_a_night=0)
    table.do(DealDamage(targets=[ana], damage="17"))
    with pytest.raises(Unconfirmed, match="Five days"):
        services.perform(table.referee, HealNaturally(targets=[ana]), confirmed=False)
    play = play_on(table)
    character = play.get(Savage, ana)
    assert (advance(play, 11 * DAY, may_stop=True), play.roll_count) == ([], 0)
    play.game.rest(play, character, 11 * DAY)
    assert "2 natural healing rolls" in play.warnings[0]
    HealNaturally(targets=[ana], modifier=-50).run(play)
    assert rolls_due(play, character) == 1
    table.do(HealNaturally(targets=[ana]), [6, 6, 6, 1, 1])
    assert table[ana].wounds == 1


def test_a_correction_keeps_the_sheet_within_the_rules(table):
    ana = table.hero(shaken=True)
    with pytest.raises(Refused, match="3 wounds at most"):
        table.do(EditCharacter(who=ana, values={"wounds": 4}))
    table.do(EditCharacter(who=ana, values={"state": "bleeding"}))
    assert (table[ana].shaken, table[ana].bleeds_at) == (False, 6)


@pytest.mark.parametrize(
    ("policy", "damage", "soaks"),
    [("always", 9, True), ("never", 21, False), ("to_stay_up", 17, False), ("to_stay_up", 21, True)],
)
def test_a_standing_answer_settles_a_soak(table, policy, damage, soaks):
    ana = table.hero(standing={"soak": policy})
    table.do(AddEffect(targets=[ana], name="Tough", modifiers={"soak": 2}))
    table.do(DealDamage(targets=[ana], damage=str(damage)), [2, 1] if soaks or damage == 21 else [])
    assert (table.prompt, table[ana].bennies) == (None, 3 - soaks)
    assert table[ana].wounds == min(3, (damage - 5) // 4 - soaks)


def test_bennies_are_given_spent_and_reset(table):
    ana, boss = table.hero(shaken=True), table.npc(wild_card=True, bennies_a_night=2)
    player = table.player(ana)
    table.do(ShakeOff(who=ana), by=player)
    table.do(SpendBenny(who=ana), by=player)
    table.do(GiveBenny(who=boss))
    table.do(ChangePool(by=-1))
    with pytest.raises(NotAllowed):
        table.do(GiveBenny(who=ana), by=player)
    assert (table[ana].shaken, table[ana].bennies, table[boss].bennies, pool(table.state)) == (False, 1, 3, 0)
    play = play_on(table)
    play.game.new_night(play)
    assert (play.get(Savage, ana).bennies, play.get(Savage, boss).bennies, pool(play)) == (3, 2, 1)


def test_the_pool_buys_an_npc_a_reroll_or_his_nerve_but_no_soak(table):
    ana, _, bo = table.hero(bennies_a_night=0), table.hero("Cy"), table.npc(wild_card=True, bennies_a_night=0)
    assert table.state.game.reroll_offer(table.state, table[ana]) == ""
    table.do(DealDamage(targets=[bo], damage="9"))
    assert table.prompt is None
    table.do(ShakeOff(who=bo))
    rolled = table.do(RollTrait(who=bo, trait="Notice"), [3, 2])
    again = table.finish(services.reroll(table.referee, rolled.entry.number, f"Notice/{bo}/1"), [1, 2])
    assert (table.rolls(again)[0].natural, pool(table.state)) == (3, 0)
    with pytest.raises(Refused, match="no Benny"):
        services.reroll(table.referee, again.entry.number, f"Notice/{bo}/1")


@pytest.mark.parametrize(
    ("dice", "outcome"),
    [([3, 1], "failure"), ([4, 4], "failure"), ([4, 1], "success"), ([5, 1], "success with a raise")],
)
def test_an_opposed_roll_needs_a_success_and_the_higher_total(table, dice, outcome):
    opposed = RollOpposed(who=table.npc("Ana"), trait="Strength", target=table.npc(), resisted_by="vigour")
    assert table.lines(table.do(opposed, dice), table.referee)[0].facts["outcome"] == outcome
