from campaigns.characters.rules.inventory import AddItem
from campaigns.characters.rules.rolls import DealDamage, RollDice, RollTrait
from campaigns.engine.gear import Gear
from campaigns.features.calls.rules import CallForRoll, CallWithConsequence
from campaigns.store import services
from campaigns.store.viewer import Viewer
from campaigns.visibility.results import EVENTS_READ, latest_result
from combat.nomad.rules.attack import Attack
from combat.rules.turns import NextTurn
from tests.evening import duel, page


def result(table, player):
    table.campaign.refresh_from_db()
    return latest_result(Viewer(table.campaign, player.member))


def told(table, player):
    shown = result(table, player)
    return shown and (
        [(roll.purpose, roll.total) for roll in shown.rolls],
        [f"{line.text} {line.detail}".strip() for line in shown.lines],
    )


def test_an_attack_gives_his_dice_and_what_it_did_without_the_foes_numbers(nomad):
    vega, pirate = nomad.add("Vega", ["Cutlass"], combat=3), nomad.add("Pirate", ["Cutlass"], role="npc")
    player, bystander = nomad.player(vega), nomad.player(nomad.add("Lin"))
    before = result(nomad, bystander)
    duel(nomad, vega, pirate)
    nomad.do(Attack(who=vega, target=pirate), [3, 3, 1, 2, 3], by=player)
    rolls, lines = told(nomad, player)
    assert rolls == [("Attack", 9), ("Damage", 6)]
    assert lines == ["Vega hits Pirate with Cutlass.", "Pirate is hurt."]
    nomad.do(NextTurn())
    assert told(nomad, player)[0] == rolls  # A quick referee does not take it from him.
    assert result(nomad, bystander) == before


def test_harm_done_to_him_is_a_result_with_no_dice(nomad):
    vega = nomad.add("Vega")
    player = nomad.player(vega)
    nomad.do(DealDamage(targets=[vega], damage="3", cause="Steam"))
    rolls, lines = told(nomad, player)
    assert (rolls, lines[-1].startswith("Vega is hurt."), "Stamina" in lines[-1]) == ([], True, True)


def test_what_he_does_without_dice_is_no_result(nomad):
    vega = nomad.add("Vega")
    player = nomad.player(vega)
    nomad.do(RollTrait(who=vega, trait="Social"), [4, 4], by=player)
    nomad.do(AddItem(who=vega, gear=Gear(name="Rope"), listed=False), by=player)
    assert told(nomad, player) == ([("Social", 8)], ["Vega rolls Social: success."])


def test_free_dice_are_the_result_of_whoever_rolled_them(nomad):
    player, other = nomad.player(), nomad.player()
    nomad.do(RollDice(dice="2d6"), [2, 5], by=player)
    assert (told(nomad, player)[0], told(nomad, other)) == ([("Dice", 7)], None)


def test_a_secret_roll_is_nobodys_result(nomad):
    vega = nomad.add("Vega")
    player = nomad.player(vega)
    before = result(nomad, player)
    nomad.do(RollTrait(who=vega, trait="Social", secret=True), [4, 4])
    nomad.do(CallForRoll(targets=[vega], trait="Social", secret=True), [4, 4])
    assert result(nomad, player) == before


def test_his_result_in_a_call_comes_before_the_others_roll_and_is_no_news_when_they_have(nomad):
    vega, lin = nomad.add("Vega"), nomad.add("Lin")
    player = nomad.player(vega)
    draft = services.perform(nomad.referee, CallForRoll(targets=[vega, lin], trait="Social")).draft
    waiting = services.supply_roll(player, draft.key, f"Social/{vega}/1", "5 4")
    assert told(nomad, player) == ([("Social", 9)], ["Vega rolls Social: success."])
    early = result(nomad, player)
    nomad.finish(waiting, [1, 1])
    late = result(nomad, player)
    assert (late.entry, late.action, late.digest) == (early.entry, early.action, early.digest)


def test_the_same_faces_again_are_a_new_result_and_undo_goes_back_to_the_old(nomad):
    vega = nomad.add("Vega")
    player, seen = nomad.player(vega), []
    for _ in range(2):
        nomad.do(RollTrait(who=vega, trait="Social"), [4, 4], by=player)
        seen.append(result(nomad, player))
    assert (seen[0].action != seen[1].action, seen[0].entry < seen[1].entry) == (True, True)
    nomad.undo()
    assert result(nomad, player) == seen[0]


def test_a_reroll_changes_the_rerollers_result_alone(savage):
    mara, boris = (savage.add(name, wild_card=True) for name in ("Mara", "Boris"))
    hers, his = savage.player(mara), savage.player(boris)
    entry = savage.do(CallForRoll(targets=[mara, boris], trait="Vigor"), [2, 1, 4, 1]).entry
    before = result(savage, his)
    savage.finish(services.reroll(hers, entry.number, f"Vigor/{mara}/1"), [5, 1])
    rolls, lines = told(savage, hers)
    assert (rolls, lines[-1]) == ([("Vigor", 5)], "Mara rolls Vigor: success.")
    assert (result(savage, his).digest, result(savage, his).action) == (before.digest, 0)


def test_his_result_stands_while_anothers_reroll_waits_for_real_dice(savage):
    mara, boris = (savage.add(name, wild_card=True) for name in ("Mara", "Boris"))
    hers, his = savage.player(mara), savage.player(boris)
    call = CallWithConsequence(targets=[mara, boris], trait="Vigor", conditions=["Shaken"])
    entry = savage.do(call, [2, 1, 2, 1]).entry
    before = result(savage, his)
    assert len(before.lines) == 2
    assert services.reroll(hers, entry.number, f"Vigor/{mara}/1").draft
    assert result(savage, his) == before


def test_a_players_page_carries_the_card_and_a_name_in_it_stays_text(nomad):
    vega = nomad.add("<i>Vega</i>")
    player = nomad.player(vega)
    nomad.do(RollTrait(who=vega, trait="Social", modifier=1, modifier_label="<u>Charm"), [4, 4], by=player)
    card = page(nomad, "journal", by=player).partition('class="moment"')[2]
    assert all(text in card for text in ("&lt;i&gt;Vega", "&lt;u&gt;Charm", '<b class="total">9</b>'))
    assert 'class="moment"' not in page(nomad, "journal") + page(nomad, "tv", by=player)


def test_an_old_result_never_comes_back_cut_short_as_play_leaves_it_behind(nomad):
    """The page would take a changed result for a new one, and show it."""
    vega, pirate = nomad.add("Vega", ["Cutlass"], combat=3), nomad.add("Pirate", ["Cutlass"], role="npc")
    player = nomad.player(vega)
    duel(nomad, vega, pirate)
    nomad.do(Attack(who=vega, target=pirate), [3, 3, 1, 2, 3], by=player)
    whole = result(nomad, player)
    for _ in range(EVENTS_READ):
        nomad.do(RollDice(dice="1d6"), [1])
        assert result(nomad, player) in (whole, None)
    assert result(nomad, player) is None


def test_his_roll_is_his_result_however_many_events_follow_it_in_one_action(nomad):
    vega = nomad.add("Vega")
    player = nomad.player(vega)
    crowd = [nomad.add(f"Hand {n}") for n in range(EVENTS_READ)]
    nomad.do(CallForRoll(targets=[vega, *crowd], trait="Social"), [6, 6] + [4, 4] * EVENTS_READ)
    nomad.do(RollDice(dice="1d6"), [1])
    assert told(nomad, player) == ([("Social", 12)], ["Vega rolls Social: success."])
