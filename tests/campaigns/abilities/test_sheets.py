import html
import json
import re

import pytest
from django.core.management import call_command
from django.utils.html import strip_tags

from campaigns.characters.rules.effects import AddEffect
from campaigns.characters.rules.sheets import EditCharacter
from campaigns.characters.rules.table_changes import RefreshAbility
from campaigns.engine.errors import NotAllowed, Stale
from campaigns.engine.gathering import naming
from campaigns.engine.starter_abilities import add
from tests.campaigns.abilities.rows import own_row

BEAST = """Marsh Beast
Attributes: Agility d6, Smarts d4 (A), Spirit d6, Strength d10, Vigor d8
Skills: Fighting d8
Pace: 6; Parry: 7; Toughness: 8
Hindrances: Loyal
Edges: Block
Special Abilities:
• Great Maw: Str+d6.
• Size +2: As big as a pony.
• Marsh Song: Whoever hears it follows.
"""


def sheet(table, who, viewer=None):
    page = table.client(viewer).get(table.url("sheet", who)).text
    return re.search(r'<section class="panel abilities".*?</section>', page, re.DOTALL)[0]


def lines(table, who, viewer=None):
    items = re.findall(r"<li>.*?</li>", sheet(table, who, viewer), re.DOTALL)
    return [" ".join(html.unescape(strip_tags(item)).split()) for item in items]


def button(table, who):
    return json.loads(html.unescape(re.search(r'hx-vals="([^"]*)"', sheet(table, who))[1]))


def test_a_sheet_says_what_each_name_does_or_that_it_does_nothing(savage):
    ana = savage.add(
        "Ana",
        edges=["block", "Block (Imp)", "Alertness", "Alertness", "<b>Sea Legs"],
        hindrances=["Loyal"],
        special_abilities=["Armor +3: Scales."],
    )
    assert lines(savage, ana, savage.player(ana)) == [
        "block replaced by Improved Block",
        "Block (Imp) +2 to Parry Core",
        "Alertness +2 to Notice rolls Core",
        "Alertness counts once",
        "<b>Sea Legs not automated The referee rules on what it does.",
        "Loyal not automated The referee rules on what it does.",
        "Armor +3 +3 Armor all over unconfirmed Scales.",
    ]


def test_a_referees_condition_of_the_same_name_is_said_to_count_instead(savage):
    ana = savage.add("Ana", edges=["Block"])
    savage.do(AddEffect(targets=[ana], name="Block", modifiers={"parry": 1}))
    assert lines(savage, ana) == ["Block replaced by the condition Block"]


def test_a_talent_is_not_automated_until_it_has_a_row_and_one_tap_takes_that(nomad):
    vega = nomad.add("Vega", talents=["Tough"])
    assert lines(nomad, vega) == ["Tough not automated The referee rules on what it does."]
    assert "new/?kind=talent&amp;name=Tough" in sheet(nomad, vega)

    own_row(nomad, "Tough", add(3, "stamina"), kind="talent")
    assert lines(nomad, vega) == ["Tough not automated The table has: +3 to full Stamina Table changed"]
    assert nomad.post("refresh_ability", **button(nomad, vega)).status_code == 204
    assert lines(nomad, vega) == ["Tough +3 to full Stamina House"]
    assert nomad[vega].stamina == 17
    assert (
        "follows the table: +3 to full Stamina (Stamina 14 → 17)" in nomad.client().get(nomad.url("log")).text
    )

    nomad.undo()
    assert (nomad[vega].abilities, nomad[vega].stamina) == ([], 14)
    assert nomad.folded() == nomad.snapshot()


def test_a_refresh_takes_one_row_and_only_as_the_page_showed_it(savage):
    ana = savage.add("Ana", edges=["Block", "Alertness"])
    own_row(savage, "Alertness", add(1, "notice"))
    own_row(savage, "Block", add(2, "parry"))
    shown = button(savage, ana)
    own_row(savage, "Block", add(3, "parry"))
    assert savage.post("refresh_ability", **shown).status_code != 204
    assert savage[ana].parry == 3
    savage.post("refresh_ability", **button(savage, ana))
    assert (savage[ana].parry, savage[ana].bonus("notice")) == (5, 2)
    for entry in ("Block", "Dodge"):
        with pytest.raises(Stale):
            savage.do(RefreshAbility(who=ana, listed_as="edge", entry=entry))


def test_a_player_learns_nothing_of_a_changed_row_nor_of_an_npcs_refresh(savage):
    ana, foe = savage.add("Ana", edges=["Block"]), savage.add("Foe", edges=["Dark Pact"], role="npc")
    player = savage.player(ana)
    before = sheet(savage, ana, player)
    own_row(savage, "Block", add(2, "parry"), offered=False)
    own_row(savage, "Dark Pact", add(2, "parry"), offered=False)
    assert sheet(savage, ana, player) == before
    assert "Not offered" in sheet(savage, ana)
    with pytest.raises(NotAllowed):
        savage.do(RefreshAbility(who=ana, listed_as="edge", entry="Block"), by=player)
    savage.do(RefreshAbility(who=foe, listed_as="edge", entry="Dark Pact"))
    for page in ("log", "log_json"):
        assert b"Dark Pact" not in savage.client(player).get(savage.url(page)).getvalue()


def test_a_players_form_completes_only_the_names_that_are_offered(savage):
    own_row(savage, "Sea Legs")
    own_row(savage, "Dark Pact", offered=False)
    for viewer, secrets in ((savage.referee, True), (savage.player(), False)):
        form = savage.client(viewer).get(savage.url("act", "new_character")).text
        assert ("Sea Legs" in form, "Dark Pact" in form) == (True, secrets)


def test_a_change_that_touches_no_play_outdates_no_sheet(savage):
    own_row(savage, "Sea Legs", add(1, "parry"))
    ana = savage.add("Ana", edges=["Sea Legs", "Singer", "Trademark Weapon (Axe)", "Imp Trademark Weapon"])
    own_row(savage, "Sea Legs", add(1, "parry"), aliases=["Sailor"], requires=["Novice"])
    own_row(savage, "Singer")
    assert "Table changed" not in sheet(savage, ana)


def test_the_paste_preview_names_what_is_not_automated(savage):
    preview = savage.post("paste_stat_block", text=BEAST, form=1).text
    assert "not automated:</b> Loyal, Marsh Song." in preview
    assert "All of the text was understood" not in preview

    own_row(savage, "Loyal", add(1, "spirit"), kind="hindrance")
    own_row(savage, "Marsh Song", add(1, "taunt"), kind="special")
    assert "All of the text was understood" in savage.post("paste_stat_block", text=BEAST, form=1).text


def test_the_command_line_and_then_the_sheet_say_so_too(savage, tmp_path, capsys):
    (file := tmp_path / "beast.txt").write_text(BEAST, encoding="utf-8")
    call_command("import_statblock", file, "--dry-run")
    assert json.loads(capsys.readouterr().out)["not_automated"] == ["Loyal", "Marsh Song"]
    call_command("import_statblock", file, campaign=str(savage.campaign.pk), rank="extra")
    assert "not automated: Loyal, Marsh Song." in capsys.readouterr().err
    shown = lines(savage, savage.campaign.records.get(name="Marsh Beast").number)
    assert "Great Maw a natural weapon, in the inventory Str+d6." in shown
    assert "Marsh Song not automated Whoever hears it follows." in shown


@pytest.mark.parametrize(
    ("rule", "sheet_has", "figure", "after"),
    [
        (add(2, "toughness"), {"toughness_adjustment": 2}, "toughness", 7),
        (add(2, "toughness"), {"toughness_adjustment": 1}, "toughness", 7),
        (add(2, "toughness"), {"toughness_adjustment": 3}, "toughness", 8),
        (add(2, "toughness"), {"toughness_adjustment": -1}, "toughness", 6),
        (add(2, "toughness"), {}, "toughness", 7),
        (add(2, "armor"), {"armor_adjustment": 2}, "toughness", 7),
        (add(2, "armor"), {"toughness_adjustment": 2}, "toughness", 7),
        (add(-1, "parry"), {"parry_adjustment": -1}, "parry", 1),
        (add(2, "pace"), {"base_pace": 8}, "pace", 8),
        (add(2, "charisma"), {"charisma": 2}, "total_charisma", 2),
    ],
)
def test_a_names_first_rule_does_not_double_what_the_sheet_allowed_for_it(
    savage, rule, sheet_has, figure, after
):
    ana = savage.add("Ana", edges=["Moonborn"], **sheet_has)
    own_row(savage, "Moonborn", rule)
    savage.do(RefreshAbility(who=ana, listed_as="edge", entry="Moonborn"))
    assert getattr(savage[ana], figure) == after


def test_a_changed_rule_leaves_the_sheets_own_adjustment_alone(savage):
    ana = savage.add("Ana", edges=["Block"], parry_adjustment=1)
    own_row(savage, "Block", add(2, "parry"))
    savage.do(RefreshAbility(who=ana, listed_as="edge", entry="Block"))
    assert savage[ana].parry == 5


@pytest.mark.parametrize(
    ("typed", "edit", "parry"),
    [
        (["Blok"], {"edges": ["Block"]}, 3),
        (["Blok"], {"edges": ["Improved Block"]}, 4),
        (["Block Brawny Quick"], {"edges": ["Block", "Brawny", "Quick"]}, 3),
        (["Blok"], {"edges": ["Block"], "skills": {"Fighting": "d8"}}, 7),
        (["Blok"], {"edges": ["Block"], "parry_adjustment": 2}, 5),
        (["Blok"], {"edges": ["Blok", "Block"]}, 4),
        (["Moonborn"], {"edges": ["Block"]}, 4),
        (["Block"], {"edges": ["Improved Block"]}, 5),
    ],
)
def test_correcting_a_names_spelling_does_not_double_what_the_sheet_allowed_for_it(
    savage, typed, edit, parry
):
    ana = savage.add("Ana", edges=typed, parry_adjustment=1)
    savage.do(EditCharacter(who=ana, values=edit))
    assert savage[ana].parry == parry


@pytest.mark.parametrize("written", ["d12", "d12+1"])
def test_correcting_a_names_spelling_raises_a_die_once(savage, written):
    ana = savage.add("Ana", edges=["Profesionnal (Fighting)"], skills={"Fighting": written})
    savage.do(EditCharacter(who=ana, values={"edges": ["Professional (Fighting)"]}))
    assert str(savage[ana].die("Fighting")) == "d12+1"


@pytest.mark.parametrize(
    ("written", "subject"),
    [
        ("AK-47", "AK-47"),
        ("Glock 17", "Glock 17"),
        ("Mark 2 laser", "Mark 2 laser"),
        ("katana +1", "katana"),
        ("katana -1", "katana"),
    ],
)
def test_a_weapons_model_number_is_part_of_the_subject_and_its_bonus_is_not(savage, written, subject):
    ana = savage.add("Ana", edges=[f"Trademark Weapon ({written})"])
    assert [held.subject for held in savage[ana].abilities] == [subject]


def test_a_trademark_glock_17_is_not_a_glock_19(savage):
    ana = savage[savage.add("Ana", edges=["Trademark Weapon (Glock 17)"])]
    assert [ana.bonus("attack", tags=[naming(gun)]) for gun in ("Glock 17", "Glock 19")] == [1, 0]
