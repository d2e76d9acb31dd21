"""Stat blocks as referees really have them."""

import json
import re
from dataclasses import replace
from pathlib import Path

import pytest
from django.core.management import call_command

from campaigns.engine.games import GAMES
from campaigns.games.savage.rules.doubts import review
from campaigns.games.savage.statblocks.block import Die
from campaigns.games.savage.statblocks.reader import read_statblocks
from tests.campaigns.games.savage.statblocks.reading import ABILITIES, read_statblock
from tests.campaigns.games.savage.statblocks.samples import CLEAN, MARKED_UP
from tests.campaigns.games.savage.statblocks.test_reader import ATTRIBUTES, guard

PASTED = Path(__file__).with_name("pasted")
EXPECTED = json.loads((PASTED / "expected.json").read_text("utf-8"))


@pytest.mark.parametrize("name", EXPECTED)
def test_each_sample_is_read_as_expected(name, capsys):
    call_command("import_statblock", PASTED / name, "--dry-run")
    printed, expected = json.loads(capsys.readouterr().out), EXPECTED[name]
    if "gear" in expected:
        pairs = zip(printed["gear"], expected["gear"], strict=True)
        printed["gear"] = [{key: item[key] for key in wanted} for item, wanted in pairs]
    assert {key: printed[key] for key in expected} == expected


@pytest.mark.parametrize("source", list(MARKED_UP)[1:])
def test_markup_makes_no_difference(source):
    block = read_statblock(MARKED_UP[source])
    assert (block, block.doubts) == (read_statblock(MARKED_UP["plain"]), [])


@pytest.mark.slow
@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        MARKED_UP["plain"],
        MARKED_UP["YAML"],
        *((PASTED / name).read_text("utf-8") for name in EXPECTED),
    ],
    ids=["clean", "plain", "YAML", *EXPECTED],
)
@pytest.mark.parametrize("word", [" zorbl ", "\nZorbl\n", " (zorbl) ", "\nZorbl: 3\n"])
def test_a_word_is_never_dropped_wherever_it_stands(text, word):
    for gap in re.finditer(r"\s|\Z", text):
        changed = text[: gap.start()] + word + text[gap.end() :]
        assert "zorbl" in repr(read_statblocks(changed, None, ABILITIES)).lower(), changed


@pytest.mark.parametrize(
    ("written", "skills"),
    [
        ("Fighting (Agility) d10, Notice [Sma]: d6", {"Fighting": "d10", "Notice": "d6"}),
        ("Fighting d10 (Agi), Notice d6 (Smarts d4)", {"Fighting": "d10", "Notice": "d6"}),
        ("Fighting (d10), Weird Science (d6+1)", {"Fighting": "d10", "Weird Science": "d6+1"}),
        ("d10 Fighting, d6 Knowledge (Law)", {"Fighting": "d10", "Knowledge (Law)": "d6"}),
        ("Knowledge - Law d6, Kn. (Ore) d4", {"Knowledge (Law)": "d6", "Knowledge (Ore)": "d4"}),
        ("\nKnowledge: Law d6\nNotice: d8", {"Knowledge (Law)": "d6", "Notice": "d8"}),
        (
            "Knowledge (Spirits) d6, Common Knowledge d4",
            {"Knowledge (Spirits)": "d6", "Common Knowledge": "d4"},
        ),
        ("Language (Trade d8)", {"Language (Trade)": "d8"}),
        ("Notice d6\u00ad2", {"Notice": "d6-2"}),
    ],
)
def test_skills_are_read_in_each_usual_form(written, skills):
    block = guard(f"Skills: {written}")
    assert ({name: str(die) for name, die in block.skills.items()}, block.unread) == (skills, [])


def test_a_skill_with_a_speciality_or_under_a_group_is_still_that_skill():
    block = guard("Skills: Piloting (Space) d8\nCombat: Fighting d6, Running die d10")
    assert block.skills == {"Piloting": Die(8), "Fighting": Die(6)}
    assert block.unread == ["Piloting (Space)", "Combat", "Running die d10"]


def test_a_weapon_among_the_traits_is_gear():
    block = guard("Fighting d8, Pike (Str+d8); Pace 6; Gun 12/24/48, 2d6")
    assert (block.skills, block.pace, block.unread) == ({"Fighting": Die(8)}, 6, [])
    assert [(each.gear.name, each.gear.damage) for each in block.gear] == [("Pike", "Str+d8"), ("Gun", "2d6")]


def test_a_weapon_among_the_traits_ends_at_the_next_skill():
    block = guard("Skills: Fighting d8, Gun 12/24/48, 2d6, Notice d6, Pike (Str+d8), Knowledge (Law): d4")
    assert block.skills == {"Fighting": Die(8), "Notice": Die(6), "Knowledge (Law)": Die(4)}
    assert [(each.gear.name, each.gear.damage) for each in block.gear] == [("Gun", "2d6"), ("Pike", "Str+d8")]


@pytest.mark.parametrize(
    ("written", "skills"),
    [
        ("Fighting d8 (2d6 damage)", {"Fighting": Die(8)}),
        ("Fighting: d8 [claws, Str+d4]", {"Fighting": Die(8)}),
        ("Shooting d8+1 (Rifle, 24/48/96, 2d8)", {"Shooting": Die(8, 1)}),
        ("Fighting N/A (always hits, 2d12 damage)", {}),
    ],
)
def test_damage_in_a_skills_brackets_is_listed_and_makes_no_weapon_of_it(written, skills):
    block = guard(f"Skills: Stealth d4, {written}, Notice d6")
    assert (block.skills, block.gear) == ({"Stealth": Die(4), **skills, "Notice": Die(6)}, [])
    assert block.unread == [written.replace(":", "")]


@pytest.mark.parametrize(
    "marks",
    [
        *([mark] * 3 for mark in ("→ ", "✓ ", "~ ", "» ", "› ", "⦁ ", "⁃ ", "§ ", "=> ", "-> ", "🔹", "⚔️ ")),
        ["@sa ", "@e ", "@w "],
        ["a) ", "b) ", "c) "],
        ["(a) ", "(b) ", "(c) "],
        ["(1) ", "(2) ", "(3) "],
    ],
)
def test_any_mark_can_be_a_bullet(marks):
    def listed(entries):
        return "".join(f"\n{mark}{entry}" for mark, entry in zip(marks, entries, strict=True))

    edges, abilities = ["Quick", "Dodge", "Frenzy"], ["Hardy: Tough", "Bite: Str+d6", "Fearless: Never runs"]
    block = guard(f"Edges:{listed(edges)}\nSpecial Abilities:{listed(abilities)}")
    assert (block.edges, block.special_abilities, block.unread) == (edges, abilities, [])
    assert [each.gear.name for each in block.gear] == ["Bite"]


@pytest.mark.parametrize("quotation", ['"I never miss twice."', "“I never miss twice.”"])
@pytest.mark.parametrize("bullet", ["• ", ""])
def test_a_closing_quotation_is_no_part_of_the_last_ability(bullet, quotation):
    block = guard(f"Special Abilities:\n{bullet}Hardy: Takes a beating.\n{quotation}")
    assert (block.special_abilities, block.unread) == (["Hardy: Takes a beating."], [quotation])


def test_armor_that_was_wrapped_onto_the_next_line_is_no_bullet():
    block = guard("Toughness: 8\n(1) Edges: Quick")
    assert (block.toughness, block.armor, block.edges) == (8, 1, ["Quick"])


@pytest.mark.parametrize(
    ("top", "name", "wild_card", "doubtful"),
    [
        ("[WC] Vega", "Vega", True, False),
        ("★ Vega", "Vega", True, False),
        ("Wild Card Captain Vega", "Captain Vega", True, False),
        ("Vega (Veteran Wild Card, Size 1)", "Vega", True, False),
        ("Vega\nHuman • Wild Card • Smuggler", "Vega", True, False),
        ("Vega\nShe was never a Wild Card", "Vega", None, False),
        ("Raider, Chief", "Raider, Chief", None, False),
        ("Watch (Veteran)", "Watch (Veteran)", None, False),
        ("Vega the Terror of the Far Side Docks", "Vega the Terror of the Far Side Docks", None, False),
        ("From the gazetteer\n### Vega", "Vega", None, False),
        ("Campaign Name: Dust\nName: Vega", "Vega", None, False),
        ("Character: Vega", "Vega", None, False),
        ("Area 12: Pump Warden [Wild Card]", "Area 12", True, True),
        ("Pirates (2 per hero)", "Pirates (2 per hero)", None, True),
        ("Vega — Smuggler", "Vega", None, True),
        ("Slag Rat Slag rats live in the vents of every dome.", "Slag Rat", None, True),
        ("SLAG RAT Small and mean, it lives in the vents.", "SLAG RAT", None, True),
        ("Vega She runs ice past the blockade for a price.", "Vega", None, True),
        ("# Foes\n## Vega", "Foes", None, True),
        ("It lives in the vents of every dome on the Moon.", "", None, True),
        ("", "", None, True),
    ],
)
def test_a_name_is_found_and_a_guess_is_doubtful(top, name, wild_card, doubtful):
    block = read_statblock(f"{top}\n{ATTRIBUTES}")
    assert (block.name, block.wild_card) == (name, wild_card)
    assert (
        any(doubt.field == "name" for doubt in review(block, (), GAMES["savage"], ABILITIES).doubts)
        == doubtful
    )


@pytest.mark.parametrize(
    ("written", "figures"),
    [
        ("Pace: —; Parry: 5", {"pace": 0, "parry": 5}),
        ("Pace6; Parry4; XP 25", {"pace": 6, "parry": 4, "experience": 25}),
        ("Toughness: 5 (2 + half Vigor)", {"toughness": 5, "armor": 0}),
        ("Toughness: 6 (8)", {"toughness": 8, "armor": 2}),
        ("Edges: Quick, Power Points 10", {"power_points": 10, "edges": ["Quick"]}),
        ("Gear: Axe: Str+d8, Parry: -1\nParry: 5", {"parry": 5}),
    ],
)
def test_figures_are_read_in_each_usual_form(written, figures):
    block = guard(written)
    assert {name: getattr(block, name) for name in figures} == figures


@pytest.mark.parametrize(
    ("written", "edges", "hindrances"),
    [
        ("Edges/Hindrances: Loyal, Quick, Odd (Minor)", ["Quick"], ["Loyal", "Odd (Minor)"]),
        ("Hindrances and Edges: Odd; Spacer", ["Spacer"], ["Odd"]),
        ("Major Hindrance: Wanted\nRacial Edges: Quick", ["Quick"], ["Wanted (Major)"]),
        (
            "Hindrances:\n- Major: Enemy\n- Loyal: Minor. He stays to the end.",
            [],
            ["Enemy (Major)", "Loyal (Minor)"],
        ),
        ("Edges:\nQuick – He redraws low cards, and\nnever waits.\nBrawny", ["Quick", "Brawny"], []),
        ("Edges:\n• Arcane Background: Weird Science", ["Arcane Background: Weird Science"], []),
        ("Edges: Quick\nAdvances\nRaise Attribute: Vigor\nEdge: Quick", ["Quick"], []),
        ("Edges: none to speak of", [], []),
    ],
)
def test_edges_and_hindrances_are_read_in_each_usual_form(written, edges, hindrances):
    block = guard(written)
    assert (block.edges, block.hindrances) == (edges, hindrances)


def test_what_an_edge_says_of_itself_is_kept_in_the_description():
    assert (
        guard("Edges:\n• Spacer: Never sick in free fall.").description == "Spacer: Never sick in free fall."
    )


@pytest.mark.parametrize(
    "written",
    [
        "Special Abilities: Fearless, Size +2, Bite (Str+d6, AP 1)",
        "Racial Abilities: Fearless; Size +2: Huge. Bite: Str+d6, AP 1.",
        "Abilities\n-Fearless\n-Size +2\n-Bite:\nStr+d6,\nAP 1",
        "## Special Abilities\n### Fearless\nNothing scares it.\n### Size +2\n### Bite\nStr+d6, AP 1",
        "Toughness: 8\nFearless: Nothing scares it.\nSize +2: Huge.\nBite: Str+d6, AP 1",
    ],
)
def test_special_abilities_are_told_apart_however_they_are_listed(written):
    block = guard(written)
    assert [re.split("[ :]", ability)[0] for ability in block.special_abilities] == [
        "Fearless",
        "Size",
        "Bite",
    ]
    assert [(each.gear.damage, each.gear.ap) for each in block.gear] == [("Str+d6", 1)]


@pytest.mark.parametrize(
    ("entry", "name", "figures"),
    [
        ("Gun (.30) in his boot, not on show — 5/10/20, 2d6, AP —, Shots 6", "Gun", {"shots": 6}),
        ("Blaster (d6): 12/24/48, 2d6+2", "Blaster", {"damage": "2d6+2", "notes": "attack d6"}),
        ("Ember — an old blade (Damage: Str+d8)", "Ember", {"damage": "Str+d8", "notes": "an old blade"}),
        ("Torch (Cone, 2d10 fire damage)", "Torch", {"damage": "2d10", "notes": "2d10 fire damage"}),
        ("Knife (Range Melee, Damage Str+d4)", "Knife", {"range": "", "notes": ""}),
        ("Duster: +1 Armor to torso and arms", "Duster", {"protection": 1, "covers": "torso, arms"}),
        ("Screen (+3 against radiation)", "Screen", {"radiation": 3, "protection": 0}),
        ("Rad suit, +4 versus radiation", "Rad suit", {"radiation": 4}),
        ("Apron (+2 to Vigor rolls against radiation)", "Apron", {"radiation": 2}),
        ("Vest +2/+4 vs bullets, covers torso", "Vest", {"protection": 2}),
        ("Maul (Str+d8, Parry –\n1)", "Maul", {"parry": -1}),
        ("Smoke pot (1d4 rounds)", "Smoke pot", {"kind": "gear", "damage": ""}),
    ],
)
def test_an_items_figures_are_found_wherever_they_stand(entry, name, figures):
    [carried] = guard(f"Gear: {entry}").gear
    assert carried.gear == replace(carried.gear, name=name, **figures)


def test_unarmed_is_no_item():
    block = guard("Weapons: Unarmed (Range Melee, Damage Str), Unarmed Strike (Str+d4), Knife (Str+d4)")
    assert ([each.gear.name for each in block.gear], block.unread) == (["Knife"], ["Unarmed Strike (Str+d4)"])
    assert guard("Special Abilities:\n• Unarmed: Str+d4").gear == []


@pytest.mark.parametrize(
    ("change", "field", "words"),
    [
        (("Notice d6", "Stelth d6"), "skills", "Stelth (Stealth?)"),
        (("Notice d6", "Athletics d6"), "skills", "Not skills of this game"),
        (("Notice d6", "Notice d6+2\nEdges: Alertness"), "skills", "may count Alertness already"),
        (("Skills: Fighting d8, Notice d6", ""), "skills", "No skills"),
        ((", Vigor d8", ""), "vigor", "not stated"),
        (("; Toughness: 8 (2)", ""), "toughness", "not stated"),
        (("8 (2)", "6/8"), "toughness", "two figures"),
        (("8 (2)", "6 (8)"), "toughness", "8 with Armor"),
        (("8 (2)", "8 (6)"), "armor", "very little Toughness"),
        (("8 (2)", "8 (2 Size)"), "armor", "does not say that this is Armor"),
        (("Strength d8", "Strength —"), "strength", "has no Strength"),
        (
            ("• Bite", "• Powers: She knows whatever the story needs.\n• Bite"),
            "special_abilities",
            "No powers",
        ),
        (("Parry: 5", "Parry: 5 or 6"), "parry", "two figures"),
        (("Edges: Brawny", "Edges & Hindrances: Spacer"), "edges", "could be a Hindrance"),
        (("Gear: ", "Gear: Lamp, "), "gear", "no figures: Lamp"),
        (("Gear: ", "Gear: Glaive (Weight 8, Cost $300), "), "gear", "no figures: Glaive"),
        (
            ("• Bite", "• Fear: Anyone who sees it must roll at −2.\n• Bite"),
            "special_abilities",
            "begin with “Fear (-2)”",
        ),
        (("12/24/48, ", ""), "gear", "so it is a melee weapon"),
        ((" 2d8,", ""), "gear", "has no damage"),
        (("Parry -1", "Parry ?1"), "gear", "a figure among its words"),
        (("Pick (", "He is never seen without his pick ("), "gear", "may be a sentence"),
        (("Str+d4.", "It gnaws. Its spit does 2d6 damage."), "special_abilities", "No weapon was made"),
        (("(Extra)", "\nP:6, T:8"), "description", "“P:6” does nothing"),
    ],
)
def test_a_doubtful_reading_names_the_field_that_corrects_it(change, field, words):
    assert review(read_statblock(MARKED_UP["plain"]), (), GAMES["savage"], ABILITIES).doubts == []
    [doubt] = review(
        read_statblock(MARKED_UP["plain"].replace(*change)), (), GAMES["savage"], ABILITIES
    ).doubts
    assert (doubt.field, words in doubt.text) == (field, True)


@pytest.mark.parametrize(
    ("written", "field", "value"),
    [
        ("Powers: Bolt, smite, light", "powers", ["Bolt", "smite", "light"]),
        ("Charisma: \u00ad 4", "charisma", -4),
        ("Hindrances:\nMinor: Loyal, Cautious", "hindrances", ["Loyal (Minor)", "Cautious (Minor)"]),
        ("Hindrances: Wanted (Minor) – owes the Guild, and the Navy", "hindrances", ["Wanted (Minor)"]),
        ("Edges: Block – +1 Parry, Brawny – Toughness +1", "edges", ["Block", "Brawny"]),
        ("Edges:\nAlertness\n+2 to Notice rolls.", "edges", ["Alertness"]),
        ("EDGES\nQuick\n\nADVANCES\n5 XP: Agility d8\n10 XP: Edge: Marksman", "edges", ["Quick"]),
        ("Special Abilities:\no Hardy\no Fearless", "special_abilities", ["Hardy", "Fearless"]),
        ("Toughness: 6 Special Abilities • Hardy • Fearless", "special_abilities", ["Hardy", "Fearless"]),
        ("Special Abilities:\n• Hardy\nQuote: Not on my ship.", "special_abilities", ["Hardy"]),
        (
            "Special Abilities:\n• Poison: Vigor.\nFailure: Sleep.",
            "special_abilities",
            ["Poison: Vigor. Failure: Sleep."],
        ),
        ("Pace 6\nSlam. Str+d6.", "special_abilities", ["Slam. Str+d6"]),
        ("Toughness: 9 (+1 Brawny, +2 Armor)", "armor", 2),
        ("Toughness: 9 (includes +3 from armor)", "armor", 3),
        ("Toughness: 10 (6 + 4 armor)", "armor", 4),
        ("Skills d8 Fighting, d6 Notice", "skills", {"Fighting": Die(8), "Notice": Die(6)}),
        ("| Skill | Attribute | Die |\n|-|-|-|\n| Fighting | Agility | d8 |", "skills", {"Fighting": Die(8)}),
        ("Skills: Knowledge [Occult] d10", "skills", {"Knowledge (Occult)": Die(10)}),
        ("Gear: Knife\nRemaining funds: $35", "money", 35),
    ],
)
def test_neighbours_are_neither_joined_nor_cut_apart(written, field, value):
    assert getattr(guard(written), field) == value


@pytest.mark.parametrize(
    "written",
    [
        "Special Abilities: Axe Str+d6; Pick Str+d4; Undead: No wound penalties",
        "Special Abilities:\n• Axe: Str+d6; Pick: Str+d4",
        "Melee: Axe (Str+d6)\nRanged: Pick (Str+d4, 3/6/12)",
        "Gear: Axe: Damage Str+d6, AP 2. Pick: Str+d4.",
        "Edges: Quick\n[spoiler=Gear]Axe (Str+d6), Pick (Str+d4)[/spoiler]",
        "Gear: Axe (Str+d6) $200, Pick d10+1 (Str+d4)",
    ],
)
def test_two_weapons_are_told_apart_however_they_are_listed(written):
    assert [(each.gear.name, each.gear.damage) for each in guard(written).gear] == [
        ("Axe", "Str+d6"),
        ("Pick", "Str+d4"),
    ]
