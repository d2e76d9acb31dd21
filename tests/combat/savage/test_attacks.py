import pytest

from campaigns.characters.rules.effects import AddEffect
from campaigns.characters.rules.inventory import AddItem
from campaigns.characters.rules.rolls import DealDamage
from campaigns.engine.errors import NotAllowed, Refused
from campaigns.engine.gear import Gear
from campaigns.engine.prompts import Answer
from campaigns.store import services
from campaigns.visibility.rerolls import rerolls
from combat.savage.deluxe.rules.tricks import ProposeTrick, Trick
from combat.savage.rules.attack import Attack, GroupAttack
from combat.savage.rules.situation import Situation

SKILLED = {"Fighting": "d8", "Shooting": "d8", "Throwing": "d8"}


def asks(table, attack, raised=False):
    (attempt,) = attack.attempts(table.state)
    return attempt.requests()[0], attempt.damage_request(attempt.targets[0], raised)


@pytest.mark.parametrize(
    ("weapon", "situation", "to_hit", "to_damage"),
    [
        ("SMG", {"range": "medium"}, -2, 0),
        ("SMG", {"range": "long", "aim": True}, -2, 0),
        ("SMG", {"cover": "light", "light": "dim"}, -2, 0),
        ("SMG", {"cover": "medium", "light": "dark"}, -4, 0),
        ("SMG", {"cover": "heavy", "light": "pitch dark"}, -8, 0),
        ("SMG", {"cover": "near total"}, -6, 0),
        ("SMG", {"drop": True}, 4, 4),
        ("SMG", {"called_shot": "leg"}, -2, 0),
        ("SMG", {"gang_up": 2, "wild_attack": True, "unarmed_defender": True}, 0, 0),
        ("Sword", {"called_shot": "head"}, -4, 4),
        ("Sword", {"gang_up": 4, "unarmed_defender": True}, 6, 0),
        ("Sword", {"extra_actions": 2, "modifier": 1}, -3, 0),
        ("Sword", {"wild_attack": True}, 2, 2),
        ("Sword", {"range": "long", "aim": True}, 0, 0),
    ],
)
def test_each_situation_has_its_modifier(table, weapon, situation, to_hit, to_damage):
    attack = Attack(
        who=table.hero(gear=[weapon], skills=SKILLED), target=table.npc(), situation=Situation(**situation)
    )
    assert tuple(request.bonus for request in asks(table, attack)) == (to_hit, to_damage)


@pytest.mark.parametrize(
    ("gear", "strength", "skill", "rolled", "dice", "bonus"),
    [
        ([], "d8", "", "Fighting", (8, 6), 0),
        (["Sword"], "d6", "", "Fighting", (6, 6, 6), 0),
        (["Sword"], "d12+2", "", "Fighting", (12, 8, 6), 2),
        (["Heavy pistol"], "d4", "", "Shooting", (6, 6, 6), 1),
        (["Heavy pistol"], "d4", "Fighting", "Fighting", (4, 6), 0),
        (["Grenade"], "d4", "", "Throwing", (6, 6, 6, 6), 0),
    ],
)
def test_damage_with_a_raise_follows_the_weapon(table, gear, strength, skill, rolled, dice, bonus):
    attack = Attack(who=table.hero(gear=gear, strength=strength), target=table.npc(), skill=skill)
    to_hit, damage = asks(table, attack, raised=True)
    assert (to_hit.purpose, damage.pool.sides, damage.bonus) == (rolled, dice, bonus)


def test_an_edge_can_carry_modifiers_that_are_ticked(table):
    ana = table.hero(skills=SKILLED)
    table.do(AddEffect(targets=[ana], name="Brawler", modifiers={"fighting": 1, "damage": 2}, tick=True))
    for ticks, bonuses in (([], (0, 0)), (list(table[ana].effects), (1, 2))):
        attack = Attack(who=ana, target=table.npc(), situation=Situation(ticks=ticks))
        assert tuple(request.bonus for request in asks(table, attack)) == bonuses


def test_wild_attacks_cost_two_parry_once_and_extra_actions_draw_no_warning(table):
    ana, bo = table.hero(skills=SKILLED), table.npc()
    table.begin({ana: "AS", bo: "KS"})
    attack = Attack(who=ana, target=bo, situation=Situation(wild_attack=True, extra_actions=1))
    assert [bool(table.do(attack, [1, 1]).warnings) for _ in range(3)] == [False, False, True]
    table.next()
    assert table[ana].parry == 4
    table.next({ana: "AH", bo: "KH"})
    assert table[ana].parry == 6


def test_a_burst_is_shared_and_the_wild_die_replaces_its_worst_die(table):
    ana, bo, cy = table.hero(gear=["SMG"], skills=SKILLED), table.npc(), table.npc("Cy")
    table.begin({ana: "AS", bo: "KS", cy: "QS"})
    outcome = table.do(Attack(who=ana, target=bo, burst=[cy, cy]), [6, 1, 5, 6, 1, 2, 3, 5, 4])
    assert [roll.total for roll in table.rolls(outcome) if roll.request.purpose == "Shooting"] == [4, 5, 3]
    assert (table[bo].shaken, table[cy].state, table[ana].in_hand.shots_left) == (True, "down", 27)
    with pytest.raises(Refused, match="Rate of Fire is 3"):
        table.do(Attack(who=ana, target=bo, burst=[bo] * 3))


def test_later_hits_wait_for_a_soak_and_then_see_its_result(table):
    bo, ana = table.npc(gear=["SMG"], skills=SKILLED), table.hero()
    table.begin({bo: "AS", ana: "KS"})
    table.do(Attack(who=bo, target=ana, burst=[ana, ana]), [6, 6, 6, 5, 4, 2, 3, 2, 3])
    assert (len(table.state.world.prompts), table[ana].shaken) == (1, False)
    table.answer("yes", [4, 1])
    assert (table[ana].wounds, table[ana].shaken, table.prompt.data["wounds"]) == (0, True, 1)
    table.answer("no")
    assert (table[ana].wounds, table[ana].bennies, table.prompt) == (1, 2, None)
    assert table.folded() == table.snapshot()


def test_a_group_spreads_its_attacks_in_one_step_and_gangs_up(table):
    ana, cy = table.hero(skills=SKILLED), table.hero("Cy", skills=SKILLED)
    table.prepare(ana, cy)
    a, b, c = table.extras(3, skills={"Fighting": "d6"})
    table.start({a: "AS", ana: "KS", cy: "QS"})
    outcome = table.do(GroupAttack(plan={a: ana, b: ana, c: cy}, reckon=["gang_up"]), [5, 4, 5, 5])
    assert [roll.total for roll in table.rolls(outcome)] == [6, 5, 5, 5]
    assert (table[ana].shaken, table[cy].shaken, outcome.warnings) == (True, False, [])


def test_a_group_fires_whole_bursts_in_one_step_if_it_has_the_weapons(table):
    ana = table.hero(vigor="d12")
    table.prepare(ana)
    a, b = table.extras(2, skills={"Shooting": "d8"})
    table.do(
        AddItem(
            who=a,
            gear=Gear(name="Ripper", kind="weapon", damage="1", range="6/12/24", rate_of_fire=3, shots=30),
            place="hand",
        )
    )
    table.do(
        AddItem(
            who=b, gear=Gear(name="Popper", kind="weapon", damage="1", range="6/12/24", shots=6), place="hand"
        )
    )
    table.start({a: "AS", ana: "KS"})
    assert "Automatic fire −2" in table.page("table")
    assert table.send("group_attack", automatic="on").status_code == 204
    outcome = table.finish(services.Outcome(draft=table.campaign.drafts.get()), [6, 5, 7, 4])
    assert [roll.total for roll in table.rolls(outcome)] == [4, 3, 5, 4]
    assert (table[a].in_hand.shots_left, table[b].in_hand.shots_left) == (21, 5)


def test_a_benny_rerolls_a_miss_into_a_hit(table):
    ana, bo = table.hero(gear=["Light pistol"], skills=SKILLED), table.npc()
    player = table.player(ana)
    table.begin({ana: "AS", bo: "KS"})
    missed = table.do(Attack(who=ana, target=bo), [1, 1], by=player)
    table.finish(
        services.reroll(player, missed.entry.number, table.rolls(missed)[0].request.name), [5, 1, 3, 3]
    )
    assert (table[bo].shaken, table[ana].bennies, table[ana].in_hand.shots_left) == (True, 2, 11)


def test_players_get_none_of_an_npcs_numbers(table):
    ana = table.hero(gear=["Sword"], skills=SKILLED)
    bo = table.npc(
        wild_card=True,
        parry_adjustment=3,
        toughness_adjustment=-2,
        bennies_a_night=77,
        standing={"soak": "always"},
    )
    player = table.player(ana)
    table.begin({ana: "AS", bo: "KS"})
    lines = table.lines(table.do(Attack(who=ana, target=bo), [5, 1, 5, 3, 2, 1], by=player), player)
    assert [line.kind for line in lines] == [
        "savage.hit",
        "savage.struck",
        "savage.soak_short",
        "savage.wounded",
    ]
    assert [line.detail for line in lines] == [""] * 4
    assert lines[0].rolls[0].against is None
    assert (lines[2].rolls[0].dice, lines[2].rolls[0].total) == ([], 2)
    assert not any(isinstance(fact, int) for line in lines for fact in line.facts.values())


def test_a_hidden_npcs_card_is_not_told(table):
    ana, bo = table.hero(), table.npc(hidden=True, edges=["Level Headed"])
    lines = table.lines(table.begin({ana: "2S", bo: "Joker"}), table.player(ana))
    assert [line.text for line in lines] == ["Brawl begins.", "2♠: Ana.", "Round 1"]


def test_a_player_proposes_a_trick_and_the_referee_picks_the_attribute(table):
    ana, bo = table.hero(spirit="d10"), table.npc(skills=SKILLED)
    player = table.player(ana)
    table.begin({ana: "AS", bo: "KS"})
    with pytest.raises(NotAllowed):
        table.do(Trick(who=ana, target=bo, attribute="Spirit", description="A jeer"), by=player)
    with pytest.raises(Refused, match="Describe"):
        table.do(ProposeTrick(who=ana, target=bo, description=" "), by=player)
    table.do(ProposeTrick(who=ana, target=bo, description="A jeer"), by=player)
    with pytest.raises(NotAllowed):
        table.answer("Spirit", by=player)
    outcome = table.answer("Spirit", [9, 1, 2])
    assert "A jeer" in table.lines(outcome, player)[0].text
    assert (table[bo].parry, table[bo].shaken) == (4, True)


def test_a_trick_that_is_disallowed_costs_no_action(table):
    ana, bo = table.hero(), table.npc()
    table.begin({ana: "AS", bo: "KS"})
    table.set(trick_attributes="classic")
    table.do(ProposeTrick(who=ana, target=bo, description="A feint"))
    with pytest.raises(Refused):
        table.answer("Strength")
    table.answer("no")
    assert table.fight.fighters[ana].actions == 0
    with pytest.raises(Refused, match="Agility, Smarts"):
        table.do(Trick(who=ana, target=bo, attribute="Vigor", description="A grin"))


@pytest.mark.parametrize(("again", "kept"), [([5, 5, 5, 5], [-1, 5, 3]), ([6, 6, 1, 1], [4, 4, -1])])
def test_a_rerolled_burst_keeps_the_try_with_more_hits_and_not_the_higher_sum(table, again, kept):
    ripper = Gear(name="Ripper", kind="weapon", damage="1", range="6/12/24", rate_of_fire=3)
    ana, bo = table.hero(gear=[ripper], skills=SKILLED), table.npc()
    table.begin({ana: "AS", bo: "KS"})
    table.do(Attack(who=ana, target=bo, burst=[bo, bo]), [1, 7, 5, 1])
    (offer,) = rerolls(table.referee)
    assert offer.label == "Benny reroll: Ana's Shooting −1, 5, 3"
    outcome = table.finish(services.reroll(table.referee, offer.entry, offer.name), again)
    assert [roll.total for roll in table.rolls(outcome)] == kept


def test_a_proposed_trick_counts_earlier_actions_and_takes_the_referees_modifiers(table):
    ana, bo = table.hero(), table.npc()
    table.do(AddEffect(targets=[ana], name="Acrobat", modifiers={"agility": 2}, tick=True))
    table.do(AddEffect(targets=[ana], name="Sly", modifiers={"smarts": 3}, tick=True))
    player = table.player(ana)
    table.begin({ana: "AS", bo: "KS"})
    table.do(Attack(who=ana, target=bo, situation=Situation(modifier=-9)), [1, 2], by=player)
    assert table.form("trick", who=ana)["extra_actions"].value() == 1
    table.do(ProposeTrick(who=ana, target=bo, description="Dust!"), by=player)
    ticks = [id for id, _ in table.form("answer_with", prompt=table.prompt.id).fields["ticks"].choices]
    answer = Answer(prompt=table.prompt.id, choice="Agility", modifier=1, modifier_label="Wit", ticks=ticks)
    hers, his = table.rolls(table.do(answer, [3, 1, 2]))
    assert {m.label: m.value for m in hers.request.modifiers} == {"Extra actions": -2, "Acrobat": 2, "Wit": 1}
    assert his.request.modifiers == []
    assert "Ana&#x27;s Agility" in table.page("table")


def test_the_referee_reads_the_warning_that_a_player_was_given(table):
    ana, bo = table.hero(shaken=True), table.npc()
    player = table.player(ana)
    table.begin({ana: "AS", bo: "KS"}, [1, 2])
    outcome = table.do(Attack(who=ana, target=bo, situation=Situation(modifier=-9)), [1, 2], by=player)
    assert table.lines(outcome, table.referee)[-1].text == "Ana acted while Shaken."
    assert "acted while Shaken" in table.page("table")
    assert "acted while Shaken" not in table.page("table", viewer=player)
    table.finish(services.reroll(player, outcome.entry.number, table.rolls(outcome)[0].request.name), [2, 3])
    assert table.kinds()[-1] == "player.warned"


def test_every_attack_starts_with_the_light_that_the_referee_set(table):
    ana = table.hero()
    player = table.player(ana)
    table.prepare(ana)
    first, _ = table.extras(2)
    assert table.send("set_light", given={"encounter": table.fight_id}, light="dark").status_code == 204
    table.start({ana: "AS", first: "KS"})
    assert "−2 Light" in table.page("table", viewer=player)
    table.next()
    assert (table.form("group_attack")["light"].value(), "Dark −2" in table.page("table")) == ("dark", True)


def test_a_player_is_told_how_much_armor_was_pierced_and_not_the_weapons_ap(table):
    ana = table.hero(gear=[Gear(name="Vest", kind="armor", protection=2)])
    outcome = table.do(DealDamage(targets=[ana], damage="1", piercing=7))
    assert table.lines(outcome, table.player(ana))[-1].detail.endswith("Toughness 5 (2 Armor pierced).")
