"""Stat blocks of either edition, pasted into a campaign of either."""

import json
from io import StringIO

import pytest
from django.core.management import call_command

from campaigns.engine.characters import Character
from campaigns.engine.games import GAMES
from campaigns.engine.starter_abilities import starter_table
from campaigns.games.savage.rules.blocks import BLOCK_RULES
from campaigns.games.savage.statblocks.block import Die
from campaigns.games.savage.statblocks.reader import read_statblocks

ATTRIBUTES = "Attributes: Agility d6, Smarts d6, Spirit d6, Strength d12, Vigor d10\n"
DELUXE = f"""Pit Ogre (WC)
{ATTRIBUTES}Skills: Climbing d8, Fighting d8, Guts d6, Knowledge (Mining) d4, Throwing d6
Charisma: -2; Pace: 4; Parry: 7; Toughness: 13 (1); XP: 25
Hindrances: Lame, Mean
Edges: Block
Special Abilities:
• Armor +1: Thick hide.
• Large: Easy to hit.
• Size +4
"""
SWADE = f"""Pit Ogre (WC)
{ATTRIBUTES}Skills: Athletics d8, Common Knowledge d4, Fighting d8, Language (Cant) d6, Notice d6, Science d4
Pace: 4; Parry: 7; Toughness: 13 (1); Advances: 5
Hindrances: Slow (Major)
Edges: Block
Special Abilities:
• Armor +1: Thick hide.
• Size 4 (Large): Twice as tall as a man.
"""
BOTH = f"Guard (Extra)\n{ATTRIBUTES}Skills: Fighting d6, Notice d6\nPace: 6; Parry: 5; Toughness: 7\n"


def read(text):
    (block,) = read_statblocks(text)
    return block


def received(text, game):
    return BLOCK_RULES.for_game(GAMES[game]).receive(read(text), starter_table(GAMES[game]))


def run(tmp_path, text, *arguments):
    (file := tmp_path / "block.txt").write_text(text, encoding="utf-8")
    out, err = StringIO(), StringIO()
    call_command("import_statblock", file, *arguments, stdout=out, stderr=err)
    return out.getvalue(), err.getvalue()


def newest(table):
    return table.state.all(Character)[-1]


def paste(table, text):
    """Read it, and save what the form then holds. Returns the preview, and the page that follows."""
    client, url = table.client(), table.url("act", "paste_stat_block")
    preview = client.post(url, {"text": text, "key": "first-key"})
    form = preview.context["form"]
    data = {field.name: value for field in form if (value := field.value()) not in (None, False)}
    saved = client.post(url, data | {"text": text, "key": "second-key"}, follow=True)
    return preview.text, saved.text


@pytest.mark.parametrize(
    ("skills", "expected"),
    [
        ("Athletics (Agility) d6, Common Knowledge (Smarts) d8", {"Athletics": 6, "Common Knowledge": 8}),
        ("Athletics d6, Common\nKnowledge d8", {"Athletics": 6, "Common Knowledge": 8}),
        ("athletics d6 common knowledge d8 focus d4", {"Athletics": 6, "Common Knowledge": 8, "Focus": 4}),
        ("Com. Knowledge d8, Thievery d4", {"Common Knowledge": 8, "Thievery": 4}),
        ("\nAthletics: d6\nBattle: d8\nOccult: d4", {"Athletics": 6, "Battle": 8, "Occult": 4}),
        ("Language (Native) d8, Science (Botany) d6", {"Language (Native)": 8, "Science (Botany)": 6}),
        ("Focus d6, Language: French d8, Notice d4", {"Focus": 6, "Language (French)": 8, "Notice": 4}),
    ],
)
def test_the_adventure_editions_skills_are_read_however_they_are_written(skills, expected):
    block = read(f"Ana\n{ATTRIBUTES}Skills: {skills}\nPace: 6; Parry: 2; Toughness: 7")
    assert (block.skills, block.unread) == ({name: Die(sides) for name, sides in expected.items()}, [])


@pytest.mark.parametrize(
    "line",
    ["Pace: 6; Parry: 2; Toughness: 11; Size: 4 (Large)", "Size: +4\nPace: 6; Parry: 2; Toughness: 11"],
)
def test_size_among_the_figures_is_the_special_ability(line):
    block = read(f"Ana\n{ATTRIBUTES}Skills: Athletics d6\n{line}")
    (size,) = block.special_abilities
    assert (starter_table(GAMES["swade"]).match("special", size).number, block.unread) == (4, [])


def test_an_adventure_edition_block_is_saved_as_it_is_stated(swade):
    preview, page = paste(swade, SWADE)
    ogre = newest(swade)
    assert (ogre.parry, ogre.toughness, ogre.pace, ogre.scale, ogre.advances) == (7, 13, 4, 2, 5)
    assert (ogre.parry_adjustment, ogre.toughness_adjustment, ogre.base_pace) == (0, 1, 6)
    assert ogre.skills["Stealth"] == "d4"
    assert "converted" not in preview + page
    assert "Charisma" not in preview


def test_a_deluxe_block_is_converted_and_the_preview_and_the_result_say_so(swade):
    preview, page = paste(swade, DELUXE)
    ogre = newest(swade)
    assert (ogre.parry, ogre.toughness, ogre.armor, ogre.pace, ogre.scale) == (7, 13, 1, 4, 2)
    assert (ogre.skills["Athletics"], ogre.advances, ogre.charisma) == ("d8", 5, 0)
    assert ogre.hindrances == ["Slow (Major)", "Mean"]
    assert "written for Deluxe, and is converted" in preview
    assert "Pit Ogre was converted from Deluxe." in page
    for text in (preview, page):
        assert "Climbing d8 and Throwing d6 become Athletics d8." in text
        assert "Knowledge (Mining) d4 is kept" in text
    assert swade.kinds() == ["character.created", "character.converted"]
    swade.undo()
    assert newest(swade).name != "Pit Ogre"


def test_an_adventure_edition_block_is_converted_for_deluxe(savage):
    _, page = paste(savage, SWADE)
    ogre = newest(savage)
    assert (ogre.skills["Throwing"], ogre.skills["Knowledge (Science)"], ogre.experience) == ("d8", "d4", 25)
    assert (ogre.parry, ogre.toughness, ogre.pace, ogre.hindrances) == (7, 13, 4, ["Lame"])
    assert ogre.special_abilities[-1] == "Large"
    assert "was converted from the Adventure Edition" in page


def test_several_blocks_are_each_converted_or_left_alone(swade):
    _, page = paste(swade, f"{DELUXE}\n{BOTH}")
    assert "Converted from Deluxe: Pit Ogre. The log says what changed." in page


@pytest.mark.parametrize("game", ["savage", "swade"])
def test_a_block_that_fits_both_is_left_alone(game):
    taken = received(BOTH, game)
    assert (taken.block, taken.converted_from) == (read(BOTH), "")


@pytest.mark.parametrize(
    ("skills", "more"), [("Hacking d8, Climbing d6", ""), ("Hacking d8, Electronics d6", "Charisma: +2")]
)
def test_a_deluxe_block_with_a_tables_own_skills_is_left_alone_in_deluxe(skills, more):
    text = BOTH.replace("Notice d6", skills) + more
    taken = received(text, "savage")
    assert (taken.block, taken.converted_from) == (read(text), "")


def test_charisma_is_kept_for_deluxe_though_the_block_is_converted():
    taken = received(f"{BOTH}Charisma: +2\nEdition: Adventure", "savage")
    assert (taken.block.charisma, taken.converted_from) == (2, "the Adventure Edition")


def test_a_stated_figure_moves_only_as_far_as_the_rules_differ():
    text = BOTH.replace("Notice d6", "Climbing d6").replace("Toughness: 7", "Toughness: 9")
    assert received(text, "swade").block.toughness == 9
    assert received(f"{text}Edges: Brawler", "swade").block.toughness == 10
    assert received(f"{text}Special Abilities: Large", "swade").block.toughness == 9


def test_a_stray_figure_of_the_other_edition_is_listed_as_unread():
    taken = received(SWADE.replace("Pace:", "Charisma: +2; Pace:"), "swade")
    assert (taken.converted_from, taken.block.charisma, taken.block.unread) == ("", None, ["Charisma: 2"])


@pytest.mark.parametrize(
    ("game", "values"),
    [
        ("swade", {"skills": {"Language (Cant)": "d6"}, "advances": 9, "special_abilities": ["Size 4"]}),
        ("swade", {"lacks": ["Persuasion", "Stealth"], "hindrances": ["Slow (Minor)"]}),
        ("swade", {"animal_smarts": True, "lacks": ["Common Knowledge"]}),
        ("swade", {"skills": {"Climbing": "d6", "Guts": "d8", "Knowledge (Mining)": "d4"}}),
        ("swade", {"strength": "d4", "gear": ["Space suit", "Security armor", "Coil rifle"]}),
        ("savage", {"skills": {"Athletics": "d6", "Fighting": "d8"}}),
        ("savage", {"skills": {"Climbing": "d6"}, "charisma": 1, "special_abilities": ["Large"]}),
    ],
)
def test_a_sheets_own_block_pastes_back_the_same(game, values, request, tmp_path):
    table = request.getfixturevalue(game)
    old = table[table.add("Ana", role="library", **values)]
    text = table.state.game.stat_block(old)
    _, err = run(tmp_path, text, "--campaign", str(table.campaign.pk))
    new = newest(table)
    assert new.id != old.id
    assert table.state.game.stat_block(new) == text
    assert (new.skills, new.pace, new.base_pace, new.rank) == (old.skills, old.pace, old.base_pace, old.rank)
    assert "converted" not in err


def test_the_command_converts_for_a_campaign_and_says_what_changed(swade, tmp_path):
    _, err = run(tmp_path, DELUXE, "--campaign", str(swade.campaign.pk))
    assert newest(swade).skills["Athletics"] == "d8"
    assert err.count("Pit Ogre was converted from Deluxe. ") == 1
    assert "The Hindrance Lame becomes Slow (Major)." in err


def test_a_dry_run_converts_nothing_and_judges_a_block_by_its_own_edition(tmp_path):
    deluxe, swade, both = (json.loads(run(tmp_path, text, "--dry-run")[0]) for text in (DELUXE, SWADE, BOTH))
    assert (deluxe["skills"]["climbing"], deluxe["charisma"], deluxe["hindrances"][0]) == ("d8", -2, "Lame")
    assert (swade["skills"]["athletics"], swade["advances"]) == ("d8", 5)
    assert "stealth" not in swade["skills"]
    assert [each["doubts"] + each["not_automated"] for each in (deluxe, swade)] == [[], []]
    assert both.keys() == deluxe.keys() == swade.keys() - {"advances"}


@pytest.mark.parametrize("name", ["SWADE", "Savage Worlds Adventure Edition", "Adventure Edition"])
def test_an_equipment_file_that_names_the_adventure_edition_serves_both(name, savage, swade, tmp_path):
    (file := tmp_path / "gear.csv").write_text(f"game,name,kind,damage\n{name},Ice pick,weapon,Str+d4\n")
    call_command("import_equipment", file, "--game", "swade", stdout=StringIO())
    for table in (savage, swade):
        assert table[table.add("Ana", ["Ice pick"])].in_hand.gear.damage == "Str+d4"
