"""What a leader does for those on his side."""

import pytest

from campaigns.characters.rules.effects import EndEffect
from campaigns.engine.errors import Refused
from combat.rules.roster import Join
from combat.savage.rules.attack import Attack
from combat.savage.rules.deck import CARD_ORDER
from combat.savage.rules.openings import GiveCard
from combat.savage.swade.rules.inspiring import Inspire
from tests.combat.savage.swade.rounds import figures, give, set_to

FIGHTER = {"skills": {"Fighting": "d6"}}


def muster(table, *edges, dice=(), **sheet):
    """Ana leads Cy, who is a Wild Card, and Sam, who is not, against Bo."""
    ana = table.hero(edges=list(edges), skills={"Battle": "d8"})
    cy, sam, bo = table.hero("Cy", **sheet), table.npc("Sam", **FIGHTER), table.npc(**FIGHTER)
    table.prepare(ana, cy, bo)
    table.do(Join(fight=table.fight_id, characters=[sam], side="Party"))
    table.start({ana: "4S", sam: "3S", cy: "2S", bo: "2C"}, dice)
    return ana, cy, sam, bo


@pytest.mark.parametrize("state", ["Shaken", "Stunned"])
def test_command_is_one_to_an_extras_recovery(table, state):
    _, cy, sam, bo = muster(table, "Command")
    give(table, sam, state)
    assert figures(table, table.next(dice=[2]))["Command"] == 1
    assert table.effects(cy) == table.effects(bo) == []


def test_fervor_adds_one_to_fighting_damage_and_holding_the_line_one_to_toughness(table):
    _, _, sam, bo = muster(table, "Command", "Fervor", "Hold the Line!")
    assert table[sam].toughness == table[bo].toughness + 1
    table.next()
    damage = table.rolls(table.do(Attack(who=sam, target=bo), [5, 1]))[-1]
    assert [(each.label, each.value) for each in damage.request.modifiers] == [("Fervor", 1)]


def test_a_natural_leader_leads_wild_cards_too_but_not_himself(table):
    ana, cy, sam, _ = muster(table, "Command", "Natural Leader")
    assert [table.effects(id) for id in (ana, cy, sam)] == [[], ["Command"], ["Command"]]


def test_a_stunned_leader_leads_nobody(table):
    ana, _, sam, _ = muster(table, "Command")
    give(table, ana, "Stunned")
    assert table.effects(sam) == []


@pytest.mark.parametrize(("dice", "bonus"), [([3, 2], 0), ([4, 2], 1), ([8, 7, 2], 2), ([1, 1], -2)])
def test_one_battle_roll_supports_a_trait_for_all_who_are_led(table, dice, bonus):
    ana, cy, sam, bo = muster(table, "Command", "Inspire")
    (roll,) = table.rolls(table.do(Inspire(who=ana, trait="Fighting"), dice))
    assert roll.request.purpose == "Battle"
    assert [table[id].bonus("fighting") for id in (sam, cy, bo)] == [bonus, 0, 0]


def test_a_suspicious_follower_is_harder_to_inspire_than_the_rest(table):
    ana, cy, sam, _ = muster(table, "Command", "Inspire", "Natural Leader", hindrances=["Suspicious (Major)"])
    table.do(Inspire(who=ana, trait="Vigor"), [5, 2])
    assert [table[id].bonus("vigor") for id in (sam, cy)] == [1, 0]


def test_inspiring_is_a_limited_action(table):
    ana, *_ = muster(table, "Command", "Inspire")
    inspire = Inspire(who=ana, trait="Fighting", extra_actions=1)
    assert not table.do(inspire, [3, 2]).warnings
    assert table.do(inspire, [3, 2]).warnings == ["Ana had already taken a limited action this turn."]
    for _ in range(3):
        table.next()
    table.next({ana: "Joker"})
    assert not table.do(inspire, [3, 2]).warnings


def test_inspiring_needs_the_ability_a_trait_and_someone_in_range(table):
    ana, cy, sam, _ = muster(table, "Command", "Inspire")
    with pytest.raises(Refused, match="no ability"):
        table.do(Inspire(who=cy, trait="Fighting"))
    with pytest.raises(Refused, match="no “Juggling”"):
        table.do(Inspire(who=ana, trait="Juggling"))
    table.do(EndEffect(who=sam, effect=next(iter(table[sam].effects))))
    with pytest.raises(Refused, match="nobody in range"):
        table.do(Inspire(who=ana, trait="Fighting"))


@pytest.mark.parametrize(("edges", "count"), [(["Tactician"], 1), (["Tactician", "Master Tactician"], 2)])
def test_a_tactician_has_fresh_cards_each_round_with_no_roll_while_he_is_up(table, edges, count):
    ana = table.hero(edges=edges)
    cy = table.hero("Cy")
    table.begin({ana: "4S", cy: "3S"})
    assert len(table.fight.fighters[ana].spare_cards) == count
    table.next()
    table.next({ana: "4S", cy: "3S"})
    assert len(table.fight.fighters[ana].spare_cards) == count
    set_to(table, ana, state="down")
    table.next()
    table.next({ana: "4S", cy: "3S"})
    assert table.fight.fighters[ana].spare_cards == []


def test_a_spare_card_goes_to_an_extra_whom_he_leads_who_may_then_be_first(table):
    ana, cy, sam, _ = muster(table, "Command", "Tactician", "Master Tactician")
    card = table.fight.fighters[ana].spare_cards[0]
    with pytest.raises(Refused, match="does not lead Cy"):
        table.do(GiveCard(who=ana, target=cy, card=card))
    assert [id for id, _ in table.form("give_card", who=ana).fields["target"].choices] == [sam]
    table.do(GiveCard(who=ana, target=sam, card=card))
    assert (table.card(sam), table.acting) == (card, [sam if CARD_ORDER[card] < CARD_ORDER["4S"] else ana])
