"""The round, through its forms and the fight page."""

from fractions import Fraction
from itertools import product

import pytest

from campaigns.engine.chances import exactly
from campaigns.engine.games import GAMES
from campaigns.engine.options import SETTINGS
from campaigns.engine.terms import targets_of
from campaigns.games.savage.rules.traits import trait_roll
from campaigns.web.forms import ACTIONS
from combat.rules.roster import Join
from combat.savage.rules.hold import Hold, Interrupt
from combat.savage.swade.round_previews import quicker_chance
from combat.savage.swade.rules.cards import BuyCard
from combat.savage.swade.rules.turns import Declare
from tests.combat.savage.brawl import Brawl
from tests.combat.savage.swade.rounds import give, set_to


@pytest.fixture
def table(db):
    return Brawl(real_dice=False, game="swade")


@pytest.fixture
def duel(table):
    ana, bo = (
        table.hero(edges=["Command", "Inspire", "Arcane Background (Magic)"], powers=["Bolt"]),
        table.npc(),
    )
    table.begin({ana: "KS", bo: "3S"})
    return ana, bo


def test_each_edition_is_offered_only_its_own_round():
    deluxe, swade = (
        {*ACTIONS.of(game), *SETTINGS.of(game), *targets_of(game)}
        for game in (GAMES["savage"], GAMES["swade"])
    )
    assert {"full_defense", "trick", "shaken_recovery", "senses_danger", "plans_battle"} <= deluxe - swade
    assert {"declare", "buy_card", "inspire", "jokers_wild", "hesitates", "spare_cards"} <= swade - deluxe


def test_one_tap_declares_and_every_form_then_starts_with_the_penalty(table, duel):
    ana, _ = duel
    player = table.player(ana, real_dice=False)
    assert "3 at −4" in table.page("table", viewer=player)
    assert table.post("declare", player, who=ana, actions=3, turn=table.fight.turn_key).status_code == 204
    for slug in ("attack", "test", "support", "push", "grapple", "inspire"):
        assert table.form(slug, player, who=ana).initial["extra_actions"] == 2, slug
    assert table.form("cast", player, who=ana, power="Bolt").initial["extra_actions"] == 2
    table.send("attack", player, {"who": ana})
    page = table.page("table", viewer=player)
    assert "Action 2 of 3, at −4." in page
    assert "/do/declare/" not in page


@pytest.mark.parametrize("actions", [0, 4, "two"])
def test_a_declaration_out_of_bounds_changes_nothing(table, duel, actions):
    table.post("declare", who=duel[0], actions=actions)
    assert table.fight.fighters[duel[0]].declared == 1


def test_a_group_declares_together_and_attacks_twice(table):
    ana = table.hero(vigor="d12+20")
    table.prepare(ana)
    thugs = table.extras(2)
    table.start({thugs[0]: "KS", ana: "3S"})
    table.post("declare", who=thugs[0], actions=2, group=1)
    for taken in (1, 2):
        assert table.form("group_attack").initial["extra_actions"] == 1
        table.send("group_attack")
        assert [table.fight.fighters[thug].actions for thug in thugs] == [taken] * 2
    assert "They have all acted" in table.page("table")


def test_the_referee_starts_an_ambush_by_naming_the_ambushers(table):
    ana, bo = table.hero(), table.npc()
    table.prepare(ana, bo)
    table.send("start_fight", given={"encounter": table.fight_id}, ambushers=[bo])
    assert table.acting == [bo]
    assert {"savage.ambush_seen", "savage.ambush_missed"} & set(table.kinds())


def test_with_no_ambusher_named_the_fight_starts_as_usual(table):
    ana, bo = table.hero(), table.npc()
    table.prepare(ana, bo)
    table.send("start_fight", given={"encounter": table.fight_id}, **{f"card{ana}": "as", f"card{bo}": "2c"})
    assert (table.acting, table.card(bo)) == ([ana], "2C")


def test_a_player_is_offered_another_card_until_anyone_acts(table, duel):
    ana, _ = duel
    player = table.player(ana, real_dice=False)
    assert "/do/buy_card/" in table.page("table", viewer=player)
    assert table.post("buy_card", player, who=ana).status_code == 204
    (other,) = table.fight.fighters[ana].other_cards
    assert "/do/choose_card/" in table.page("table", viewer=player)
    assert table.post("choose_card", player, who=ana, card=other).status_code == 204
    assert table.card(ana) == other
    table.next()
    page = table.page("table", viewer=player)
    assert "/do/buy_card/" not in page
    assert "/do/choose_card/" not in page


def test_the_referee_changes_an_npcs_card_from_his_menu(table, duel):
    _, bo = duel
    table.do(BuyCard(who=bo, card="2C"))
    assert "Use 2♣" not in table.page("table")
    assert "Use 2♣" in table.client().get(table.url("table"), {"chosen": bo}).text


def test_with_a_real_deck_the_referee_types_the_card_that_a_benny_buys(table, duel):
    ana, _ = duel
    table.set(real_cards=True)
    assert "/do/buy_card/" not in table.page("table", viewer=table.player(ana))
    assert "Like AS, 10H or Joker" in table.post("buy_card", who=ana).text
    assert "is not a card" in table.post("buy_card", who=ana, form=1, card="1X").text
    table.post("buy_card", who=ana, form=1, card="as")
    assert (table.card(ana), table[ana].bennies) == ("AS", 2)


def test_a_player_inspires_from_his_phone(table, duel):
    ana, _ = duel
    table.do(Join(fight=table.fight_id, values={"name": "Sam"}, side="Party"))
    player = table.player(ana, real_dice=False)
    assert "/do/inspire/" in table.page("table", viewer=player)
    assert table.send("inspire", player, {"who": ana}, other_trait="Notice").status_code == 204
    assert "savage.inspiring" in table.kinds()
    assert "/do/inspire/" not in table.page("table", viewer=player)


def test_the_page_says_that_the_stunned_cannot_act_and_offers_no_declaration(table, duel):
    table.do(Declare(who=duel[0], actions=2))
    give(table, duel[0], "Stunned")
    page = table.page("table")
    assert "Ana is Stunned, and cannot act." in page
    assert "/do/declare/" not in page


def test_fallen_extras_are_listed_last_whatever_their_card(table):
    ana, bo, cy = table.hero(), table.npc(), table.hero("Cy")
    set_to(table, bo, state="down")
    table.begin({ana: "AS", bo: "KS", cy: "2S"})
    page = table.page("table")
    assert sorted((ana, bo, cy), key=lambda id: page.index(f'id="card-{id}"')) == [ana, cy, bo]


def test_a_holder_is_offered_athletics_and_after_losing_is_told_that_he_is_next(db):
    table = Brawl(game="swade")
    ana, bo = table.hero(), table.npc()
    table.begin({ana: "KS", bo: "3S"})
    table.do(Hold(who=ana))
    assert "Interrupt: Athletics" in table.page("table")
    table.do(Interrupt(who=ana), [2, 1, 3])
    assert "Acts after this turn" in table.page("table")


@pytest.mark.parametrize(("wild", "wounds"), list(product((True, False), (0, 3))))
def test_the_odds_of_interrupting_are_those_of_every_pair_of_rolls(table, wild, wounds):
    holder = trait_roll(table[table.hero(wounds=wounds)], "Athletics", against=None)
    rival = trait_roll(table[table.npc(wild_card=wild)], "Athletics", against=None)
    counted = sum(
        (
            exactly(holder.pool, ours)
            * exactly(rival.pool, theirs)
            * (1 if ours - wounds > theirs else Fraction(1, 1 if wild else 6))
            for ours, theirs in product(range(2, 60), range(1, 60))
            if ours - wounds > theirs or theirs == 1
        ),
        Fraction(),
    )
    assert float(quicker_chance(holder, rival)) == pytest.approx(float(counted), abs=1e-6)


def test_a_quick_npc_throws_with_athletics_and_has_the_core_skills(table, duel):
    table.send("quick_npc", given={"encounter": table.fight_id}, shooting="d8")
    foe = table[max(table.fight.members)]
    assert [str(foe.die(skill)) for skill in ("Athletics", "Shooting", "Stealth")] == ["d8", "d8", "d4"]
    assert "Throwing" not in foe.skills
