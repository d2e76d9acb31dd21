"""Making, editing and correcting a sheet, and awarding Advances."""

import pytest

from campaigns.characters.rules.sheets import EditCharacter
from campaigns.engine.errors import Refused
from campaigns.features.advancement.rules import Award
from tests.combat.savage.brawl import Brawl


def test_a_player_makes_a_hero_who_has_the_core_skills_and_no_charisma(table):
    player = table.player()
    assert not {"charisma", "lacks"} & table.form("new_character", player).fields.keys()
    table.send("new_character", player, name="Ana", skills="athletics d8", advances=4, lacks=["Stealth"])
    (ana,) = table.state.party()
    assert (ana.skills["Athletics"], ana.skills["Stealth"], ana.rank) == ("d8", "d4", "Seasoned")
    page = table.page("sheet", ana.id, viewer=player)
    assert ("Seasoned" in page, "Charisma" in page, "Experience" in page) == (True, False, False)


def test_only_a_tick_takes_a_core_skill_away(table):
    bo = table.npc(skills={"Notice": "d8"})
    table.send("edit_sheet", given={"who": bo}, skills="Fighting d6")
    assert (len(table[bo].skills), table[bo].skills["Notice"]) == (6, "d4")
    table.send("edit_sheet", given={"who": bo}, lacks=["Persuasion"])
    assert "Persuasion" not in table[bo].skills
    table.send("edit_sheet", given={"who": bo}, lacks=[])
    assert table[bo].skills["Persuasion"] == "d4"
    assert table.folded() == table.snapshot()


def test_a_sheet_has_no_charisma_to_edit(table):
    with pytest.raises(Refused, match="charisma"):
        table.do(EditCharacter(who=table.hero(), values={"charisma": 2}))


def test_a_large_extra_has_a_pip_and_can_be_corrected_to_hold_a_wound(table):
    ogre = table.npc("Ogre", special_abilities=["Size 4"])
    table.send("correct", given={"who": ogre}, wounds=1)
    vitals = {vital.label: vital for vital in table.state.game.vitals(table.state, table[ogre])}
    assert (table[ogre].state, vitals["Wounds"].value, vitals["Wounds"].maximum) == ("up", 1, 1)
    assert "Ogre can have 2 wounds at most" in table.send("correct", given={"who": ogre}, wounds=3).text
    assert "+4 (Large)" in table.page("sheet", ogre)


def test_a_huge_wild_card_can_be_corrected_to_5_wounds_and_loses_them_with_his_size(table):
    giant = table.npc("Giant", wild_card=True, special_abilities=["Size 8"])
    table.send("correct", given={"who": giant}, wounds=5)
    assert table[giant].wounds == 5
    table.send("edit_sheet", given={"who": giant}, special_abilities="")
    assert table[giant].wounds == 3


def test_the_next_wound_of_an_extra_depends_on_what_he_holds(table):
    made = [table.npc(special_abilities=["Resilient"], wounds=wounds) for wounds in (0, 1, 2)]
    assert [table.state.game.next_wound(table[id]) for id in made] == [
        "1 wound",
        "1 wound, and down",
        "death",
    ]


def test_conviction_is_corrected_only_where_it_is_played(table):
    ana = table.hero()
    assert "conviction" not in table.form("correct", who=ana).fields
    table.set(conviction=True)
    table.send("correct", given={"who": ana}, conviction=2)
    assert table[ana].conviction == 2


def test_the_referee_grants_the_party_an_advance(table):
    ana, cy = table.hero(advances=3), table.hero("Cy")
    assert "experience" not in table.form("award").fields
    table.send("award", advances=1, reason="the ore run")
    assert [(table[id].advances, table[id].rank) for id in (ana, cy)] == [(4, "Seasoned"), (1, "Novice")]
    assert "Veteran at 8" in table.page("sheet", ana)
    career = table.page("career", ana)
    assert ("Ana is awarded 1 Advance for the ore run." in career, "<b>4</b>" in career) == (True, True)
    table.undo()
    assert table[ana].rank == "Novice"


def test_nobody_loses_an_advance_that_he_has_not_got(table):
    with pytest.raises(Refused, match="Ana has 0 Advances"):
        table.do(Award(targets=[table.hero()], advances=-1))


def test_each_edition_refuses_the_others_award(table):
    with pytest.raises(Refused, match="awards only Advances and money"):
        table.do(Award(targets=[table.hero()], experience=2))
    deluxe = Brawl()
    with pytest.raises(Refused, match="awards only experience and money"):
        deluxe.do(Award(targets=[deluxe.hero()], advances=1))
