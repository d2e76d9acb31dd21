import pytest

from campaigns.engine.errors import NotAllowed, Refused
from campaigns.engine.gear import Gear
from campaigns.features.counters.rules import Count, Reload, SetCounter, UseShot
from tests.evening import duel, form, item, page, story

DERRINGER = Gear(name="Derringer", kind="weapon", damage="1d6", shots=2)


def test_its_owner_counts_down_by_taps_is_warned_at_nothing_and_refills(savage):
    mara = savage.add("Mara")
    player = savage.player(mara)
    form(savage, "add_counter", player, who=mara).send(name="Air", maximum="2")
    (air,) = savage[mara].counters
    taps = [form(savage, "count", player, who=mara, counter=air).send(by="-1") for _ in range(3)]
    assert "Mara is out of Air." in taps[1]["HX-Trigger"]
    assert "Air is already at 0." in taps[2].text
    savage.do(Count(who=mara, counter=air, by=9), by=player)
    assert savage[mara].counters[air].value == 2
    savage.post("remove_counter", player, who=mara, counter=air)
    assert savage[mara].counters == {}


def test_renaming_a_counter_keeps_a_tap_made_meanwhile_and_a_lower_maximum_caps_it(nomad):
    vega = nomad.add("Vega")
    nomad.do(SetCounter(who=vega, name="Air", maximum=6))
    (air,) = nomad[vega].counters
    editing = form(nomad, "edit_counter", who=vega, counter=air)
    nomad.do(Count(who=vega, counter=air, by=-1))
    editing.send(name="Oxygen")
    assert vars(nomad[vega].counters[air]) == {"id": air, "name": "Oxygen", "value": 5, "maximum": 6}
    nomad.do(SetCounter(who=vega, counter=air, maximum=3))
    assert nomad[vega].counters[air].value == 3


@pytest.mark.parametrize(
    ("values", "message"), [({"name": "AIR"}, "already has a counter"), ({"value": 7}, "runs from 0 to 6")]
)
def test_a_counter_has_its_own_name_and_stays_within_its_maximum(nomad, values, message):
    vega = nomad.add("Vega")
    nomad.do(SetCounter(who=vega, name="Air", maximum=6))
    with pytest.raises(Refused, match=message):
        nomad.do(SetCounter(who=vega, **{"name": "Water", "maximum": 6} | values))


def test_in_a_fight_a_player_has_his_own_counters_and_nobody_elses(nomad):
    vega, rook = nomad.add("Vega"), nomad.add("Rook", role="npc")
    nomad.do(SetCounter(who=vega, name="Oxygen", maximum=6))
    nomad.do(SetCounter(who=rook, name="Grenades", maximum=3))
    player = nomad.player(vega)
    duel(nomad, vega, rook)
    shown = page(nomad, "table", by=player)
    assert ("One less Oxygen" in shown, "Grenades" in shown) == (True, False)
    with pytest.raises(NotAllowed):
        nomad.do(Count(who=rook, counter=next(iter(nomad[rook].counters)), by=-1), by=player)


def test_a_weapon_warns_when_it_is_empty_and_reloads_in_one_tap_on_its_turn(nomad):
    vega = nomad.add("Vega", [DERRINGER])
    player, shot = nomad.player(vega), UseShot(who=vega, item=item(nomad, vega, "Derringer"))
    duel(nomad, vega, nomad.add("Rook", role="npc"))
    assert "Reload" not in page(nomad, "table", by=player)
    assert [nomad.do(shot).warnings for _ in range(2)] == [[], ["Vega's Derringer is now empty."]]
    assert "Reload Derringer (empty)" in page(nomad, "table", by=player)
    assert "Reload Derringer" in page(nomad, "sheet", vega, by=player)
    nomad.post("reload", player, who=vega)
    assert nomad[vega].in_hand.shots_left == 2


def test_one_of_a_stack_fires_alone_and_an_npcs_spare_gun_stays_unknown(nomad):
    vega, rook = nomad.add("Vega"), nomad.add("Rook", ["Knife", DERRINGER, DERRINGER], role="npc")
    duel(nomad, vega, rook)
    gun = item(nomad, rook, "Derringer")
    nomad.do(UseShot(who=rook, item=gun))
    assert [i.shots_left for i in nomad[rook].items.values() if i.gear.shots] == [1, 2]
    nomad.do(Reload(who=rook, item=gun))
    assert "Derringer" not in " ".join(story(nomad.player(vega)))
