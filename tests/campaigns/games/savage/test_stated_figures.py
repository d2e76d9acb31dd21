"""A stat block's figures already have its abilities in them."""

import pytest

from campaigns.games.savage.deluxe.rules.starters import STARTERS
from campaigns.games.savage.rules.sheet import Savage
from campaigns.games.savage.statblocks.block import ATTRIBUTES
from tests.campaigns.games.savage.test_blocks import paste, written

DICE = "Attributes: Agility d8, Smarts d6, Spirit d6, Strength d10, Vigor d8\nSkills: Fighting d12+1\n"
NAMES = """Hindrances: Ugly, Elderly
Edges: Block (Imp), Brawny, Fleet-Footed, Acrobat, Professional (Fighting)
Special Abilities:
• Size +4: as big as a cart.
• Undead
"""
HIDE, HELM = "• Armor +2: thick hide\n", "• Armor +4 (head only)\n"


def figures(npc):
    dice = " ".join(str(npc.die(trait)) for trait in (*ATTRIBUTES, "Fighting"))
    return npc.total_charisma, npc.pace, npc.parry, npc.toughness, npc.armor, dice


@pytest.mark.parametrize(
    ("stated", "more", "expected"),
    [
        ("Charisma: -2; Pace: 7; Parry: 11; Toughness: 15 (2)", HIDE, (-2, 7, 11, 15, 2)),
        ("Charisma: 0; Pace: 6; Parry: 5; Toughness: 9 (3)", HIDE, (0, 6, 5, 9, 3)),
        ("Pace: 6; Parry: 5; Toughness: 9", HIDE, (-2, 6, 5, 9, 2)),
        ("Pace: 6; Parry: 5; Toughness: 9", HELM, (-2, 6, 5, 9, 0)),
        ("", HIDE, (-2, 7, 11, 15, 2)),
    ],
)
def test_a_block_keeps_what_it_states_works_out_the_rest_and_pastes_back(table, stated, more, expected):
    id = paste(table, f"Old wight (WC)\n{DICE}{stated}\n{NAMES}{more}")
    assert figures(table[id]) == (*expected, "d8 d6 d6 d10 d8 d12+1")
    assert figures(table[paste(table, written(table, id))]) == figures(table[id])


def test_a_typed_sheet_pastes_back_with_the_same_figures(table):
    names = {
        "edges": ["Attractive", "Block"],
        "hindrances": ["Ugly", "Lame"],
        "special_abilities": ["Armor +1"],
    }
    id = table.npc(gear=["Armored vest"], charisma=0, **names)
    assert figures(table[id])[:5] == (0, 4, 3, 7, 2)
    assert figures(table[paste(table, written(table, id))]) == figures(table[id])


@pytest.mark.parametrize(
    ("name", "parry", "toughness"), [("Crater medic", 2, 6), ("Rim sniper", 4, 6), ("Salvage boss", 6, 8)]
)
def test_a_starter_with_an_edge_has_the_figures_of_his_dice_and_gear(table, name, parry, toughness):
    starter = next(each for each in STARTERS if each.values["name"] == name)
    (npc,) = [each for each in table.state.all(Savage, "library") if each.name == name]
    assert [held.row.name for held in npc.abilities] == starter.values["edges"]
    assert (npc.parry, npc.toughness) == (parry, toughness)
