"""Odds on forms and prompts, and who gets them."""

import pytest

from campaigns.characters.rules.rolls import DealDamage, RollTrait
from campaigns.features.settings.rules import ChangeSettings
from campaigns.games.nomad.rules.starters import MINOR
from campaigns.games.savage.rules.traits import RollOpposed
from campaigns.store.viewer import Viewer
from campaigns.visibility import redact
from combat.nomad.rules.attack import Attack
from combat.odds.previews import form_odds
from combat.rules.fights import Opening
from combat.rules.lifecycle import PrepareFight, StartFight
from combat.rules.roster import Join
from combat.savage.deluxe.rules.tricks import ProposeTrick, Trick
from combat.savage.rules import attack as savage
from combat.savage.rules.hold import Hold, Interrupt
from tests.combat.savage.brawl import Brawl


def advice(table, viewer):
    return {option.value: note for option, note in redact(table.prompt, Viewer.of(viewer.member)).options}


def line(viewer, command):
    return form_odds(Viewer.of(viewer.member), command)


@pytest.fixture
def duel(nomad):
    nomad.hero = nomad.add("Vega", ["Sword"], combat=3)
    nomad.foe = nomad.add("Pirate", ["Sword"], role="npc", combat=2, standing=MINOR)
    nomad.sniper = nomad.add("Sniper", role="npc", hidden=True)
    nomad.vega = nomad.player(nomad.hero)
    fight, order = nomad.do(PrepareFight(name="Duel")).added[0].id, [nomad.hero, nomad.foe, nomad.sniper]
    nomad.do(Join(fight=fight, characters=order))
    nomad.do(StartFight(fight=fight, opening=Opening(order=order)))
    return nomad


@pytest.fixture
def brawl(db):
    brawl = Brawl()
    brawl.ana = brawl.hero("Ana", ["SMG"], skills={"Shooting": "d8", "Fighting": "d8"}, smarts="d8")
    brawl.bo = brawl.npc("Bo", ["Knife"], skills={"Fighting": "d6"})
    brawl.hers = brawl.player(brawl.ana, real_dice=False)
    brawl.begin({brawl.ana: "AS", brawl.bo: "2C"})
    return brawl


def test_each_parry_button_shows_the_chance_to_parry_and_to_fumble(duel):
    duel.do(Attack(who=duel.foe, target=duel.hero), [4, 4])
    assert advice(duel, duel.vega) == {
        "low": "Parry 0.0%\nFumble 16.7%",
        "high": "Parry 58.3%\nFumble 2.8%",
        "epic": "Parry 80.6%\nFumble 0.5%",
        "none": "",
    }
    assert "Parry 58.3%" in duel.client(duel.vega).get(duel.url("table")).text


def test_an_attack_form_updates_its_odds_as_modifiers_change(duel):
    def preview(**more):
        query = {"preview": "", "key": "12345678", "who": duel.hero, "target": duel.foe} | more
        return duel.client(duel.vega).get(duel.url("act", "attack"), query).text

    before = duel.snapshot()
    assert "Hit 83.3% · Critical 2.8%" in duel.client(duel.vega).get(duel.url("table")).text
    turn = duel.state.fight.turn_key
    assert "Hit 58.3%" in preview(modifier=-2, turn=turn)
    assert "Hit 2.8%" in preview(modifier=-99, turn=turn)
    assert "%" not in preview(modifier="many", turn=turn)
    assert duel.snapshot() == before


@pytest.mark.parametrize(("rule", "for_player"), [("eight", "Hit 83.3%\nCritical 2.8%"), ("combat", "")])
def test_a_riposte_has_odds_unless_they_would_give_away_the_foes_combat(duel, rule, for_player):
    if rule == "combat":
        duel.do(ChangeSettings(values={"attack_target": rule}))
    duel.do(Attack(who=duel.foe, target=duel.hero), [4, 4])
    duel.answer("high", [6, 5])
    assert advice(duel, duel.vega)["yes"] == for_player
    assert advice(duel, duel.referee)["yes"].startswith("Hit 83.3%" if for_player else "Hit 72.2%")


def test_a_player_gets_no_odds_for_a_hidden_foe_anothers_roll_or_an_unseen_number(duel):
    attack = Attack(who=duel.hero, target=duel.foe)
    friend = duel.add("Rook")
    assert line(duel.vega, attack)
    duel.do(ChangeSettings(values={"attack_target": "combat"}))
    for command in (
        attack,
        Attack(who=duel.hero, target=duel.sniper),
        Attack(who=duel.foe, target=duel.hero),
        *(RollTrait(who=id, trait="Combat") for id in (duel.foe, duel.sniper, friend)),
    ):
        assert (line(duel.vega, command), bool(line(duel.referee, command))) == ("", True)


def test_a_setting_turns_odds_off_for_players_alone(duel):
    roll = RollTrait(who=duel.hero, trait="Combat")
    assert line(duel.vega, roll) == "Success 83.3%"
    duel.do(ChangeSettings(values={"players_odds": False}))
    assert (line(duel.vega, roll), line(duel.referee, roll)) == ("", "Success 83.3%")
    duel.do(Attack(who=duel.foe, target=duel.hero), [4, 4])
    assert not any(advice(duel, duel.vega).values())
    assert advice(duel, duel.referee)["high"]


def test_a_minor_npc_keeps_his_dice_rather_than_try_a_hopeless_parry(duel):
    duel.do(Attack(who=duel.hero, target=duel.foe, modifier=2), [5, 5, 1, 1, 1])
    assert ("nomad.parry_declined" in duel.kinds(), duel[duel.foe].parry_dice) == (True, 2)


def test_a_player_gets_the_odds_of_a_shot_but_not_of_an_npcs_parry_or_toughness(brawl):
    shot = savage.Attack(who=brawl.ana, target=brawl.bo)
    punch = savage.Attack(who=brawl.ana, target=brawl.bo, skill="Fighting")
    assert (line(brawl.hers, shot), line(brawl.hers, punch)) == (
        "Hit 81.3% · Raise 24.7%, as far as you know",
        "",
    )
    assert line(brawl.referee, shot).startswith("Hit 81.3% · Raise 24.7%\nShaken or worse ")
    assert line(brawl.referee, punch).startswith("Hit 66.7%")


def test_a_burst_and_a_group_show_how_many_will_hit(brawl):
    burst = savage.Attack(who=brawl.ana, target=brawl.bo, burst=[brawl.bo])
    assert (
        line(brawl.hers, burst)
        == "At least one hit 65.9% · All 2 hit 21.9% · 0.9 hits on average, as far as you know"
    )
    group = savage.GroupAttack(plan={brawl.ana: brawl.bo, brawl.bo: brawl.ana})
    assert line(brawl.referee, group).startswith("At least one hit ")
    assert line(brawl.hers, group) == ""


def test_a_groups_bursts_count_every_die(brawl):
    cy = brawl.npc("Cy", ["SMG"], skills={"Shooting": "d6"})
    brawl.do(Join(fight=brawl.fight_id, characters=[cy]))
    group = savage.GroupAttack(plan={brawl.bo: brawl.ana, cy: brawl.ana}, automatic=True)
    # Bo's d6 needs a 6 against Parry 6, and so does each of Cy's three at −2.
    assert line(brawl.referee, group) == "At least one hit 51.8% · All 4 hit 0.1% · 0.7 hits on average"


def test_only_the_referee_gets_the_odds_of_an_interruption(brawl):
    brawl.do(Hold(who=brawl.ana))
    odds = line(brawl.referee, Interrupt(who=brawl.ana))
    opposed = RollOpposed(who=brawl.ana, trait="Agility", target=brawl.bo, resisted_by="Agility")
    assert line(brawl.referee, opposed).startswith(f"{odds} · ")
    assert odds in brawl.page("table")
    assert "Wins" not in brawl.page("table", viewer=brawl.hers)


def test_only_the_referee_gets_the_odds_of_a_trick(brawl):
    trick = Trick(who=brawl.ana, target=brawl.bo, attribute="Smarts", description="")
    on_form = line(brawl.referee, trick)
    assert (on_form[:6], line(brawl.hers, trick)) == ("Works ", "")
    brawl.do(ProposeTrick(who=brawl.ana, target=brawl.bo, description="Look out!"), by=brawl.hers)
    notes = advice(brawl, brawl.referee)
    assert notes["Smarts"] == on_form.replace(" · ", "\n") != notes["Agility"]


def test_a_soak_prompt_shows_the_chance_to_cancel_the_wounds(brawl):
    brawl.do(DealDamage(targets=[brawl.ana], damage="13"))
    assert advice(brawl, brawl.hers)["yes"] == "Soaks all 25.8%\nAt least one 75.0%"
    assert brawl[brawl.ana].bennies == 3
