import pytest

from campaigns.characters.rules.advances.counting import BY_HAND, unrecorded
from campaigns.characters.rules.advances.spending import SpendAdvance
from campaigns.characters.rules.building.peoples import PEOPLES
from campaigns.characters.rules.effects import AddEffect
from campaigns.engine.errors import NotAllowed, Refused, Stale, Unconfirmed
from campaigns.features.settings.rules import EditHouseTable
from campaigns.store import services
from tests.campaigns.features.advancement.hero import Hero
from tests.evening import edit

MAGIC = "Arcane Background (Magic)"


def refused(hero, words, way, *chosen):
    before = hero.table.snapshot()
    with pytest.raises(Refused, match=words):
        hero.spend(way, *chosen)
    assert hero.table.snapshot() == before


def test_the_advance_that_reaches_a_rank_is_spent_at_it_and_those_before_it_are_not(edition):
    ana = Hero(edition, left=2, past=2, skills={"Fighting": "d8"})
    assert ana.sheet.rank == "Seasoned"
    assert next(c for c in ana.ways()["edge"].choices if c.entry == "Block").missing == ["Seasoned"]
    refused(ana, "Block needs Seasoned", "edge", "Block")
    ana.spend("edge", "Alertness")
    ana.spend("edge", "Block")
    assert (ana.sheet.edges, ana.sheet.parry, ana.sheet.advances_left) == (["Alertness", "Block"], 7, 0)
    refused(ana, "Ana has no Advance to spend", "edge", "Luck")


@pytest.mark.parametrize(
    ("entry", "words"),
    [
        ("Luck", "already has Luck"),
        ("Ambidextrous", "needs Agility d8"),
        ("Pure Genius", "is not listed"),
        ("Hardy", "is not an Edge"),
        ("Power Points ×3", "once"),
        ("Trademark Weapon", "Say what Trademark Weapon is for"),
    ],
)
def test_a_player_is_told_why_he_cannot_have_an_edge(edition, entry, words):
    refused(Hero(edition, past=4, edges=["Luck", MAGIC]), words, "edge", entry)


def test_an_edge_with_a_subject_is_taken_once_for_each(edition):
    ana = Hero(edition, left=2, skills={"Fighting": "d10"})
    ana.spend("edge", "Trademark Weapon (Katana)")
    refused(ana, "already has", "edge", "Trademark Weapon (katana)")
    ana.spend("edge", "Trademark Weapon (Colt 45)")
    assert ana.sheet.edges == ["Trademark Weapon (Katana)", "Trademark Weapon (Colt 45)"]


def test_one_skill_at_its_attribute_or_two_different_ones_below(edition):
    ana = Hero(edition, left=2)
    refused(ana, "Fighting is not below Agility", "skills", "Fighting", "Notice")
    refused(ana, "Shooting is below its attribute", "skill", "Shooting")
    refused(ana, "two different skills", "skills", "Notice", "notice")
    refused(ana, "two different skills", "skills", "Notice")
    refused(ana, "Agility is an attribute", "skill", "Agility")
    ana.spend("skill", "Fighting")
    ana.spend("skills", "shooting", "Notice")
    assert [ana.sheet.skills[name] for name in ("Fighting", "Shooting", "Notice")] == ["d8", "d6", "d6"]


def test_an_injury_to_an_attribute_does_not_make_its_skills_dear(edition):
    ana = Hero(edition)
    edition.do(AddEffect(targets=[ana.id], name="Sprain", modifiers={"agility_die": -1}))
    ana.spend("skills", "Shooting", "Notice")
    assert ana.sheet.skills["Shooting"] == "d6"


def test_in_deluxe_a_new_skill_takes_a_whole_advance(savage):
    ana = Hero(savage, left=2)
    refused(ana, "a new skill takes a whole Advance", "skills", "Stealth", "Notice")
    refused(ana, "already has Notice", "new_skill", "Notice")
    refused(ana, "“Stelth” is not one of the usual skills", "new_skill", "Stelth")
    refused(ana, "needs an Arcane Background", "new_skill", "Psionics")
    refused(ana, "Name its subject", "new_skill", "Knowledge")
    ana.spend("new_skill", "Stealth")
    ana.spend("new_skill", "knowledge (Law)")
    assert (ana.sheet.skills["Stealth"], ana.sheet.skills["Knowledge (Law)"]) == ("d4", "d4")


def test_in_the_adventure_edition_either_of_the_two_skills_may_be_new(swade):
    ana = Hero(swade, left=2, smarts="d4", edges=[MAGIC], lacks=["Stealth"])
    refused(ana, "no such way", "new_skill", "Hacking")
    refused(ana, "is one of two skills", "skill", "Hacking")
    ana.spend("skills", "Hacking", "Spellcasting")
    ana.spend("skills", "Stealth", "Shooting")
    assert [ana.sheet.skills[n] for n in ("Hacking", "Spellcasting", "Stealth")] == ["d4", "d4", "d4"]
    ana.take_back()
    assert (ana.sheet.lacks, "Stealth" in ana.sheet.skills) == (["Stealth"], False)


def test_an_attribute_is_raised_once_a_rank(edition):
    ana = Hero(edition, left=3, past=1)
    ana.spend("attribute", "Agility")
    assert ana.ways()["attribute"].closed == "Agility was raised at this Rank."
    refused(ana, "Agility was raised at this Rank", "attribute", "Vigor")
    ana.spend("edge", "Luck")
    ana.spend("attribute", "Vigor")
    assert (ana.sheet.agility, ana.sheet.vigor, ana.sheet.toughness) == ("d8", "d8", 6)


def test_at_legendary_an_attribute_is_raised_with_every_second_advance(edition):
    ana = Hero(edition, left=4, past=14)
    ana.spend("attribute", "Agility")
    ana.spend("attribute", "Smarts")
    refused(ana, "Smarts was raised with the last Advance", "attribute", "Vigor")
    ana.spend("edge", "Luck")
    ana.spend("attribute", "Vigor")
    assert ana.numbers() == [15, 16, 17, 18]


def of_the_people(table, **people):
    rows = [{"name": "Human"}, {"name": "Rakkan", **people}]
    table.do(EditHouseTable(table=PEOPLES.for_game(table.state.game).table.key, rows=rows))


def test_a_trait_stops_at_d12_unless_his_people_starts_it_higher(edition):
    of_the_people(edition, traits="Vigor d6")
    ana = Hero(edition, race="Rakkan", vigor="d12", agility="d12", skills={"Fighting": "d12"})
    refused(ana, "Agility is d12, and can go no higher", "attribute", "Agility")
    refused(ana, "Fighting is d12, and can go no higher", "skill", "Fighting")
    ana.spend("attribute", "Vigor")
    assert ana.sheet.vigor == "d12+1"


@pytest.mark.parametrize(
    ("entry", "name", "after"),
    [
        ("Mean", "Mean", []),
        ("Enemy (Minor): a clerk", "Enemy (Minor)", []),
        ("Enemy (Major): a major bank", "Enemy (Major)", ["Enemy (Minor): a major bank"]),
        ("Slow (M)", "Slow (M)", ["Slow (m)"]),
        ("Deaf", "Deaf", ["Hard of Hearing (Minor)"]),
    ],
)
def test_a_minor_hindrance_goes_and_a_major_one_becomes_minor(swade, entry, name, after):
    ana = Hero(swade, hindrances=[entry])
    ana.spend("hindrance", name)
    assert (ana.sheet.hindrances, [held.row.grade != "major" for held in ana.sheet.abilities]) == (
        after,
        [True] * len(after),
    )


def test_a_major_hindrance_with_no_minor_form_takes_two_advances(swade):
    ana = Hero(swade, hindrances=["Bad Luck"])
    assert "takes two Advances" in ana.ways()["hindrance"].options[0].closed
    refused(ana, "takes two Advances", "hindrance", "Bad Luck")
    ana.award(1)
    ana.spend("hindrance", "Bad Luck")
    assert (ana.sheet.hindrances, ana.sheet.advances_left, ana.sheet.bennies, ana.number) == ([], 0, 3, 3)
    ana.take_back()
    assert (ana.sheet.hindrances, ana.sheet.advances_left, ana.sheet.bennies) == (["Bad Luck"], 2, 2)


def test_no_hindrance_is_shed_in_deluxe_nor_one_of_his_peoples(savage, swade):
    refused(Hero(savage, hindrances=["Mean"]), "no such way", "hindrance", "Mean")
    of_the_people(swade, abilities="Mean")
    refused(Hero(swade, race="Rakkan", hindrances=["Mean"]), "being Rakkan", "hindrance", "Mean")


def test_power_points_is_taken_once_a_rank(edition):
    ana = Hero(edition, left=3, past=1, edges=[MAGIC])
    ana.spend("edge", "Power Points")
    refused(ana, "a new Rank", "edge", "Power Points")
    ana.spend("edge", "Luck")
    ana.spend("edge", "Power Points")
    assert ana.sheet.full_power_points == 20


def test_a_legendary_hero_of_the_adventure_edition_takes_two_points_as_often_as_he_likes(swade):
    ana = Hero(swade, left=2, past=15, edges=[MAGIC])
    refused(ana, "below Legendary", "edge", "Power Points")
    for _ in range(2):
        ana.spend("edge", "Power Points (Legendary)")
    assert ana.sheet.full_power_points == 14


def test_an_edge_adds_to_a_figure_that_the_sheet_gives_outright(edition):
    ana = Hero(edition, left=2, edges=[MAGIC], power_points=17, bennies_a_night=5)
    ana.spend("edge", "Power Points")
    ana.spend("edge", "Luck")
    assert (ana.sheet.full_power_points, ana.sheet.bennies) == (22, 6)


def test_an_arcane_background_lets_him_choose_its_powers_at_the_rank_of_that_advance(edition):
    ana = Hero(edition, left=2, past=2)
    ana.spend("edge", MAGIC)
    ana.choose("Bolt", 3)
    ana.spend("edge", "Luck")
    for entry, words in [("Blast", "needs Seasoned"), ("bolt", "already has"), ("Wish", "not listed")]:
        with pytest.raises(Refused, match=words):
            ana.choose(entry, 3)
    ana.choose("Healing", 3)
    edit(edition, ana.id, powers=["Bolt", "Healing", "Burst"])
    with pytest.raises(Stale, match="nothing more to choose"):
        ana.choose("Deflection", 3)
    ana.take_back()
    ana.take_back()
    assert (ana.sheet.edges, ana.sheet.powers) == ([], ["Burst"])


def test_in_nomad_an_advance_buys_a_skill_point_or_a_talent(nomad):
    vega = Hero(nomad, left=3, physical=1)
    vega.spend("skill", "Physical")
    vega.spend("talent", "Ace Pilot")
    assert (vega.sheet.physical, vega.sheet.stamina, vega.sheet.talents) == (2, 20, ["Ace Pilot"])
    refused(vega, "already has", "talent", "ace pilot")
    refused(vega, "Poison is not a Talent that Ana is offered", "talent", "Poison")
    refused(vega, "no skill called", "skill", "Stamina")
    refused(vega, "Choose one Talent", "talent", " ")


def test_the_referee_is_asked_before_he_overrides_what_is_missing(edition):
    ana = Hero(edition)
    command = SpendAdvance(who=ana.id, number=1, way="edge", chosen=["Block"])
    with pytest.raises(Unconfirmed, match=r"Block needs Seasoned and Fighting d8\. Allow it anyway"):
        services.perform(edition.referee, command, confirmed=False)
    assert "Block needs Seasoned" in services.perform(edition.referee, command, confirmed=True).warnings[0]
    assert (ana.sheet.edges, ana.sheet.advances_spent[0].ruled) == (["Block"], True)


def test_only_the_referee_counts_one_as_spent(any_game):
    ana = Hero(any_game)
    with pytest.raises(NotAllowed):
        ana.spend(BY_HAND, "A title")
    ana.spend(BY_HAND, "A title", by=any_game.referee)
    assert (ana.sheet.advances_left, ana.sheet.advances_spent[0].bought) == (0, ["A title"])
    assert unrecorded(any_game.state, ana.sheet) == 1


def test_sent_twice_or_from_a_stale_tab_it_spends_one(any_game):
    ana = Hero(any_game, left=3)
    sent = {
        "who": ana.id,
        "advance": 1,
        "way": "skill",
        "chosen": "Combat" if ana.game == "nomad" else "Fighting",
    }
    replies = [any_game.post("spend_advance", ana.player, key=key * 8, **sent) for key in "aab"]
    assert [reply.status_code for reply in replies] == [204, 204, 422]
    assert ("already been spent" in replies[2].text, ana.sheet.advances_left) == (True, 2)


def test_a_player_spends_only_his_own(any_game):
    ana, bo = Hero(any_game), Hero(any_game, name="Bo")
    with pytest.raises(NotAllowed):
        ana.spend("skill", "Fighting", by=bo.player)
