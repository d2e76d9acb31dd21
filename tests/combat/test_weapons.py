"""What a sheet offers for each weapon and power."""

import pytest
from django.test import Client

from campaigns.characters.rules.sheets import EditCharacter
from campaigns.engine.gear import Gear
from campaigns.features.sharing.services import share
from campaigns.games.nomad.rules.rapiers import LightRapier
from combat.rules.fights import Opening
from combat.rules.lifecycle import StartFight
from combat.rules.turns import NextTurn
from tests.access.crawler import Page
from tests.duel import prepare, start


def buttons(page, panel="weapons"):
    section = page.text.partition(f'id="{panel}"')[2].partition("</section>")[0]
    return [given["aria-label"] for tag, given in Page(section).elements if "aria-label" in given]


def offered(table, who, viewer=None, panel="weapons"):
    return buttons(table.client(viewer).get(table.url("sheet", who)), panel)


def test_outside_a_fight_a_player_rolls_a_weapons_skill_and_the_referee_attacks(savage):
    ana = savage.add("Ana", ["Heavy pistol", "Knife", "Commlink"])
    assert offered(savage, ana, savage.player(ana)) == [
        "Heavy pistol: roll Shooting",
        "Draw Knife",
        "Knife: roll Fighting",
    ]
    assert offered(savage, ana) == ["Attack: Heavy pistol", "Attack: Knife"]


def test_in_a_fight_a_player_attacks_only_on_his_turn(nomad):
    vega = nomad.add("Vega", ["Cutlass", "Pistol"])
    player = nomad.player(vega)
    start(nomad, nomad.add("Pirate", role="npc"), vega)
    assert offered(nomad, vega, player) == ["Draw Pistol"]
    nomad.do(NextTurn())
    assert offered(nomad, vega, player) == ["Attack: Cutlass", "Attack: Pistol"]


def test_empty_hands_are_a_weapon(nomad):
    assert offered(nomad, nomad.add("Lin")) == ["Attack: Unarmed"]


def test_a_rapier_is_lit_before_it_strikes(nomad):
    oriel = nomad.add("Oriel", ["Laser Rapier"], archetype="Space Monk")
    assert offered(nomad, oriel) == ["Light Laser Rapier"]
    nomad.do(LightRapier(who=oriel))
    assert offered(nomad, oriel) == ["Attack: Laser Rapier"]


def test_an_empty_gun_is_reloaded_first(nomad):
    vega = nomad.add("Vega", [Gear(name="Derringer", kind="weapon", damage="1d6", shots=1)])
    (gun,) = nomad[vega].items
    assert nomad.post("use_shot", who=vega, item=gun).status_code == 204
    assert offered(nomad, vega) == ["Reload the empty Derringer"]


@pytest.mark.parametrize("values", [{"state": "down"}, {"role": "library"}])
def test_someone_who_cannot_act_is_offered_nothing(savage, values):
    ana = savage.add("Ana", ["Heavy pistol", "Knife"], powers=["Bolt"], power_points=10)
    savage.do(EditCharacter(who=ana, values=values))
    assert offered(savage, ana) == offered(savage, ana, panel="powers") == []


def test_a_shared_sheet_lists_weapons_and_powers_with_nothing_to_press(savage):
    ana = savage.add("Ana", ["Heavy pistol", "Knife"], powers=["Bolt"], power_points=10)
    page = Client().get(share(savage.campaign, ana).get_absolute_url())
    assert 'id="weapons"' in page.text
    assert "2d6 damage" in page.text
    assert buttons(page) == buttons(page, "powers") == []


def test_a_player_casts_at_any_time_but_on_anothers_turn(savage):
    ana = savage.add("Ana", powers=["Bolt"], power_points=10)
    player, thug = savage.player(ana), savage.add("Thug", role="npc")
    assert offered(savage, ana, player, "powers") == ["Cast Bolt"]
    fight = prepare(savage, thug, ana)
    savage.do(StartFight(fight=fight, opening=Opening(draws={thug: "AS", ana: "2C"})))
    assert offered(savage, ana, player, "powers") == []
    savage.do(NextTurn())
    assert offered(savage, ana, player, "powers") == ["Cast Bolt"]
