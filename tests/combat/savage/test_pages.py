import pytest

from campaigns.characters.rules.rolls import DealDamage
from campaigns.store import undo
from combat.rules.lifecycle import EndFight
from combat.rules.roster import Join
from combat.savage.deluxe.rules.tricks import ProposeTrick, Trick
from combat.savage.rules.hold import Hold
from tests.combat.savage.brawl import Brawl
from tests.registries import actions_of


@pytest.fixture
def table(db):
    return Brawl(real_dice=False)


def latest(table):
    return undo.top(table.campaign).inputs


def test_the_attack_form_works_out_what_it_can_know_and_says_so(table):
    ana, cy, bo = table.hero(gear=["Sword"]), table.hero("Cy"), table.npc(toughness_adjustment=900)
    table.begin({cy: "AS", ana: "KS", bo: "QS"})
    table.send("attack", given={"who": cy})
    table.next()
    assert (
        table.form("attack", who=ana).preview()[0].endswith("+1 Gang up +2 Unarmed defender, against Parry 2")
    )
    assert (
        table.form("attack", table.player(ana, real_dice=False), who=ana)
        .preview()[0]
        .endswith("against Parry")
    )
    table.send("attack", given={"who": ana}, unarmed_defender=0)
    assert (latest(table)["situation"]["gang_up"], latest(table)["situation"]["unarmed_defender"]) == (
        1,
        False,
    )
    assert table.form("attack", who=ana).initial["extra_actions"] == 1


def test_a_burst_is_amended_with_its_targets_and_modifiers_filled_in(table):
    ana, bo = table.hero(gear=["SMG"]), table.npc(toughness_adjustment=900)
    table.begin({ana: "AS", bo: "QS"})
    table.send("attack", given={"who": ana}, die2=bo, range="long", cover="light")
    first, number = latest(table), undo.top(table.campaign).number
    assert table.send("attack", given={"amends": number}, amends=number, aim=True).status_code == 204
    assert latest(table) == first | {"situation": first["situation"] | {"aim": True}}
    assert (first["burst"], table[ana].in_hand.shots_left) == ([bo], 30)


def test_a_group_starts_spread_over_the_heroes_and_can_be_amended(table):
    ana, cy = table.hero(toughness_adjustment=900), table.hero("Cy", toughness_adjustment=900)
    table.prepare(ana, cy)
    a, b, c = table.extras(3)
    table.start({a: "AS", ana: "KS", cy: "QS"})
    table.send("group_attack")
    assert latest(table)["plan"] == {str(a): ana, str(b): cy, str(c): ana}
    assert "They have all acted" in table.page("table")
    number = undo.top(table.campaign).number
    table.send("group_attack", given={"amends": number}, amends=number, **{f"target{c}": ""})
    assert (latest(table)["plan"], latest(table)["reckon"]) == (
        {str(a): ana, str(b): cy},
        ["gang_up", "unarmed_defender"],
    )


def test_a_whole_group_draws_holds_and_steps_in(table):
    ana = table.hero()
    table.prepare(ana)
    guard = table.campaign.records.get(name="Dome guard").number
    guards = [copy.id for copy in table.do(Join(fight=table.fight_id, template=guard, count=2)).added]
    table.start({guards[0]: "AS", ana: "KS"})
    table.post("draw_together", name="Light pistol", turn=table.fight.turn_key)
    assert [table[id].in_hand.name for id in guards] == ["Light pistol"] * 2
    table.post("hold", who=guards[0], group=1)
    assert table.acting == [ana]
    table.post("step_in", who=guards[0], group=1)
    assert table.acting == guards


def test_the_trick_form_needs_a_description_and_warns_of_a_tricked_target(table):
    ana, bo = table.hero(), table.npc()
    table.begin({ana: "AS", bo: "QS"})
    assert "Describe the manoeuvre" in table.send("trick", given={"who": ana}).text
    while "Tricked" not in table.effects(bo):
        table.do(Trick(who=ana, target=bo, attribute="Smarts", description="A ruse", modifier=50))
    assert "already tricked" in table.form("propose_trick", table.player(ana), who=ana).preview()[0]


def test_with_a_real_deck_the_next_round_asks_for_its_cards(table):
    ana, bo = table.hero(), table.npc()
    table.set(real_cards=True)
    table.prepare(ana, bo)
    table.send(
        "start_fight", given={"encounter": table.fight_id}, **{f"card{ana}": "joker", f"card{bo}": "2c"}
    )
    assert table.post("next_turn", turn=table.fight.turn_key).status_code == 204
    turn = table.fight.turn_key
    assert "Deal round 2" in table.post("next_turn", turn=turn).text
    assert "is not a card" in table.post("next_turn", form=1, turn=turn, **{f"card{bo}": "1H"}).text
    table.post("next_turn", form=1, turn=turn, **{f"card{bo}": "10 h"})
    assert (table.fight.round, table.card(bo)) == (2, "10H")


def test_quick_extras_join_as_one_group(table):
    table.begin({table.hero(): "2S"})
    table.send("quick_npc", given={"encounter": table.fight_id}, count=3, fighting="d10", weapon="club")
    table.next()
    assert [table[id].parry for id in table.acting] == [7, 7, 7]


def test_a_player_sees_no_hidden_card_and_no_npc_figures(table):
    ana, bo = table.hero(), table.npc(hidden=True)
    player = table.player(ana)
    table.prepare(ana, bo)
    thugs = table.extras(2, toughness_adjustment=4316)
    table.start({ana: "2S", bo: "QH", thugs[0]: "9C"})
    assert all(text in table.page("table") for text in ("Queen of hearts", "4321", "Your Bennies"))
    for route in ("table", "tv"):
        page = table.page(route, viewer=player)
        assert "9 of clubs" in page
        assert not any(text in page for text in ("Queen of hearts", "Q♥", "4321", "Your Bennies"))


def test_every_form_and_page_opens_whatever_state_the_fighters_are_in(table):
    ana, cy, bo = table.hero(gear=["SMG"]), table.hero("Cy", wounds=3, state="down"), table.npc()
    player = table.player(ana)
    table.prepare(ana, cy, bo)
    thugs = table.extras(2)
    table.start({ana: "AS", bo: "KS", thugs[0]: "2S"})
    table.do(Hold(who=ana))
    table.do(DealDamage(targets=[bo, *thugs], damage="9"))
    ours = [action.slug for action in actions_of("savage") if action.game]
    for ended in (False, True):
        if ended:
            table.do(EndFight(fight=table.fight_id))
        for viewer in (table.referee, player):
            client = table.client(viewer)
            table.page("fight", table.fight_id, viewer=viewer)
            table.page("sheet", ana, viewer=viewer)
            for slug in ours:
                for who in (ana, cy, bo):
                    data = {"who": who, "encounter": table.fight_id}
                    response = client.get(table.url("act", slug), data, headers={"HX-Request": "true"})
                    assert response.status_code in (200, 403, 404, 422), slug


def test_a_trick_on_a_players_character_is_still_the_referees_to_rule_on(table):
    ana, bo = table.hero(), table.hero("Bo")
    table.begin({ana: "AS", bo: "2C"})
    table.do(ProposeTrick(who=ana, target=bo, description="Look out!"), by=table.player(ana))
    page = table.page("table", viewer=table.player(bo))
    assert ("Waiting for the referee" in page, "Which attribute?" in page) == (True, False)
    assert "Which attribute?" in table.page("table")
