"""The order of play, and a fight's life, with Nomad's rules."""

import pytest

from campaigns.characters.rules.effects import AddEffect
from campaigns.characters.rules.rolls import DealDamage
from campaigns.characters.rules.sheets import ArchiveCharacter, EditCharacter
from campaigns.engine.characters import Character
from campaigns.engine.errors import Refused
from combat.nomad.rules.attack import Attack
from combat.rules.fights import Fight
from combat.rules.lifecycle import ArchiveFight, EndFight, PrepareFight, StartFight
from combat.rules.roster import ArrangeFighter, Join, Leave
from combat.rules.turns import NextTurn
from tests.duel import duellists, prepare, start
from tests.forms import opened
from tests.table import Table


def names(table, fight):
    state = table.state
    return [character.name for character in state.many(Character, state.get(Fight, fight).members)]


def guard(table):
    return table.campaign.records.get(shelf="library", name="Guard").number


def test_initiative_goes_by_total_then_combat_and_a_late_arrival_takes_his_place_by_it(nomad):
    ids = [nomad.add(name, combat=combat) for name, combat in (("A", 0), ("B", 2), ("C", 1))]
    fight = prepare(nomad, *ids)
    nomad.do(StartFight(fight=fight), [4, 4, 3, 3, 6, 6])
    assert names(nomad, fight) == ["C", "B", "A"]
    nomad.do(Join(fight=fight, characters=[nomad.add("D", combat=1)]), [3, 4])
    assert (names(nomad, fight), nomad.state.fight.turn) == (["C", "B", "D", "A"], ids[2])


@pytest.mark.parametrize(("acting", "following", "round"), [(0, 1, 1), (1, 2, 1), (2, 0, 2)])
@pytest.mark.parametrize("fate", ["removed", "killed"])
def test_when_the_acting_fighter_goes_the_next_turn_begins_once(nomad, acting, following, round, fate):
    ids = [nomad.add(name) for name in "ABC"]
    fight = start(nomad, *ids)
    for _ in range(acting):
        nomad.do(NextTurn())
    if fate == "removed":
        nomad.do(Leave(fight=fight, who=ids[acting]))
    else:
        nomad.do(DealDamage(targets=[ids[acting]], damage="99"), [1, 1])
        assert nomad.state.fight.turn == ids[acting]
        nomad.do(NextTurn())
    assert nomad.kinds().count("fight.turn") == 1
    assert (nomad.state.fight.turn, nomad.state.fight.round) == (ids[following], round)


@pytest.mark.parametrize("fate", ["removed", "killed"])
def test_with_nobody_up_there_is_no_next_turn(nomad, fate):
    alone = nomad.add("A")
    fight = start(nomad, alone)
    nomad.do(
        Leave(fight=fight, who=alone)
        if fate == "removed"
        else EditCharacter(who=alone, values={"state": "dead"})
    )
    with pytest.raises(Refused, match="Nobody is up"):
        nomad.do(NextTurn())
    assert (nomad.state.fight.round, nomad.state.now) == (1, 0)
    assert nomad.client().get(nomad.url("table")).status_code == 200


def test_when_everyone_is_surprised_round_2_begins_at_once(nomad):
    ids = [nomad.add(name) for name in "AB"]
    start(nomad, *ids, surprised=ids)
    assert (nomad.state.fight.turn, nomad.state.fight.round, nomad.state.now) == (ids[0], 2, 6)


def test_adding_a_fighter_and_reordering_give_the_acting_fighter_no_parry_dice(nomad):
    vega, rook = duellists(nomad)
    fight = nomad.state.fight.id
    nomad.do(Attack(who=rook, target=vega), [4, 4])
    nomad.answer("high", [6, 6])
    nomad.do(Join(fight=fight, template=guard(nomad)))
    nomad.do(ArrangeFighter(fight=fight, who=vega, position=3))
    nomad.do(ArrangeFighter(fight=fight, who=vega, position=1))
    assert (nomad[vega].parry_dice, nomad.state.fight.turn, nomad.state.now) == (0, vega, 0)


def test_copies_have_distinct_stable_names_and_their_own_wounds(nomad):
    fight, library = prepare(nomad), guard(nomad)
    entry = nomad.snapshot()[library]
    first, _, third = (copy.id for copy in nomad.do(Join(fight=fight, template=library, count=3)).added)
    nomad.do(EditCharacter(who=first, values={"name": "Sergeant", "wounds": 1}))
    nomad.do(Leave(fight=fight, who=third))
    nomad.do(Join(fight=fight, template=library, count=2))
    assert names(nomad, fight) == ["Sergeant", "Guard 2", "Guard 4", "Guard 5"]
    assert [nomad[id].wounds for id in nomad.state.get(Fight, fight).members] == [1, 0, 0, 0]
    assert nomad.snapshot()[library] == entry


def test_next_turn_from_two_tabs_moves_one_turn_and_tells_the_stale_tab_why(nomad):
    _, rook = duellists(nomad)
    turn = nomad.state.fight.turn_key
    first, second = (nomad.post("next_turn", turn=turn) for _ in range(2))
    assert (first.status_code, second.status_code, nomad.state.fight.turn) == (204, 422, rook)
    assert second.text == "That turn is already over, so nothing was done. Latest: Rook's turn."


def test_acting_out_of_turn_or_twice_is_a_warning(nomad):
    vega, rook = duellists(nomad)
    warnings = [
        nomad.do(Attack(who=a, target=b), [1, 1]).warnings
        for a, b in [(vega, rook), (vega, rook), (rook, vega)]
    ]
    assert warnings == [[], ["Vega had already acted this turn."], ["Rook acted out of turn."]]


def test_one_fight_runs_at_a_time(nomad):
    vega, _ = duellists(nomad)
    with pytest.raises(Refused, match="still running"):
        nomad.do(StartFight(fight=prepare(nomad, vega)))


def test_ending_a_fight_clears_its_effects_and_archives_the_copies_not_kept(nomad):
    vega, _ = duellists(nomad)
    fight = nomad.state.fight.id
    gone, kept = (copy.id for copy in nomad.do(Join(fight=fight, template=guard(nomad), count=2)).added)
    for ends in ("turn", "fight", "hand"):
        nomad.do(AddEffect(targets=[vega], name=ends, ends=ends))
    nomad.do(EndFight(fight=fight, keep=[kept]))
    assert [effect.name for effect in nomad[vega].effects.values()] == ["hand"]
    assert (nomad[gone].archived, nomad[kept].archived, nomad[kept].role, nomad.state.fight) == (
        True,
        False,
        "npc",
        None,
    )


def test_a_copied_fight_has_its_own_npcs_and_the_referees_notes(nomad):
    vega = nomad.add("Vega")
    fight = nomad.do(PrepareFight(name="Ambush", party=True)).added[0].id
    (npc,) = nomad.do(Join(fight=fight, template=guard(nomad), side="Customs", hidden=True)).added
    nomad.post("referee_notes", subject=fight, text="They run at half.", seen='{"text": ""}')
    page = nomad.post("copy_fight", encounter=fight, name="Ambush 2")["HX-Redirect"]
    copy = nomad.state.all(Fight)[-1]
    assert copy.members[0] == vega
    assert copy.members[1] != npc.id
    assert (copy.fighters[copy.members[1]].side, nomad[copy.members[1]].hidden) == ("Customs", True)
    assert "They run at half." in nomad.client().get(page).text


def test_an_archived_fight_comes_back_with_its_npcs(nomad):
    fight = prepare(nomad)
    (npc,) = nomad.do(Join(fight=fight, template=guard(nomad))).added
    nomad.do(ArchiveFight(fight=fight))
    assert nomad[npc.id].archived
    nomad.do(ArchiveFight(fight=fight, archived=False))
    assert not nomad[npc.id].archived


def test_a_nameless_npc_needs_nothing_but_the_forms_defaults(nomad):
    fight = prepare(nomad)
    values = {"name": "Foe", "count": 2, "combat": 1, "physical": 0, "weapon": "cutlass", "shield": "on"}
    assert nomad.post("quick_npc", encounter=fight, **values).status_code == 204
    foe = nomad[nomad.state.get(Fight, fight).members[1]]
    assert (foe.name, foe.weapon.name, foe.parry_dice, foe.stamina) == ("Foe 2", "Cutlass", 2, 14)


def test_a_player_on_another_page_is_told_when_it_is_their_turn(nomad):
    _, rook = duellists(nomad)
    client = nomad.client(nomad.player(rook))
    assert "Go to the table" not in client.get(nomad.url("sheet", rook)).text
    nomad.do(NextTurn())
    assert "It is Rook's turn. Go to the table" in client.get(nomad.url("sheet", rook)).text


@pytest.mark.parametrize("game", ["nomad", "savage"])
def test_the_referee_can_attack_from_a_sheet_when_no_fight_is_running(db, game):
    table = Table(game, real_dice=False)
    sniper, vega = table.add("Sniper", ["Heavy pistol"], role="npc"), table.add("Vega")
    assert f"/do/attack/?who={sniper}" in table.client().get(table.url("sheet", sniper)).text
    assert opened(table.client(), table.url("act", "attack"), who=sniper).send().status_code == 204
    assert table.campaign.entries.latest("number").events.filter(mentions__record=vega).exists()
    assert table[sniper].in_hand.shots_fired == 1


def test_someone_archived_stays_archived_on_leaving_a_prepared_fight(nomad):
    vega = nomad.add("Vega")
    fight = prepare(nomad, vega)
    nomad.do(ArchiveCharacter(who=vega))
    nomad.do(Leave(fight=fight, who=vega))
    assert nomad[vega].archived


def test_a_copy_restored_after_its_fight_is_listed_among_the_npcs(nomad):
    fight = start(nomad, nomad.add("Vega"))
    (pirate,) = nomad.do(Join(fight=fight, values={"name": "Pirate"})).added
    nomad.do(EndFight(fight=fight))
    nomad.do(ArchiveCharacter(who=pirate.id, archived=False))
    listed = nomad.client().get(nomad.url("characters"), {"shelf": "npc"}).context["page"]
    assert [card.id for card in listed] == [pirate.id]


def test_a_copy_restored_before_its_fight_is_still_that_fights_copy(nomad):
    (pirate,) = nomad.do(Join(fight=prepare(nomad), values={"name": "Pirate"})).added
    for archived in (True, False):
        nomad.do(ArchiveCharacter(who=pirate.id, archived=archived))
    assert nomad[pirate.id].role == "copy"


def test_a_side_typed_in_another_case_is_the_same_side(nomad):
    fight = prepare(nomad)
    for name, side in [("Pirate", "foes"), ("Guard", "Police"), ("Chief", "POLICE"), ("Spy", "Rebels")]:
        (last,) = nomad.do(Join(fight=fight, values={"name": name}, side=side)).added
    nomad.do(ArrangeFighter(fight=fight, who=last.id, side="party"))
    sides = [fighter.side for fighter in nomad.state.get(Fight, fight).fighters.values()]
    assert sides == ["Foes", "Police", "Police", "Party"]
