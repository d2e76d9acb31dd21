"""No run of Advances, edits and take-backs gives a hero something for nothing, or costs him what is his."""

import re

import pytest

from campaigns.abilities.models import AbilityRow, columns_of
from campaigns.characters.rules.advances.counting import unrecorded
from campaigns.characters.rules.building.creation import review_of
from campaigns.characters.rules.sheets import CreateCharacter, EditCharacter
from campaigns.engine.abilities import Ability
from campaigns.engine.errors import NotAllowed, Refused
from campaigns.features.advancement.rules import Award
from campaigns.games.savage.rules.bennies import SpendBenny
from campaigns.store import undo
from tests.campaigns.features.advancement.hero import Hero
from tests.campaigns.features.builder.plans import Building, gear_faults, setting, ware
from tests.campaigns.games.savage.creation.heroes import DELUXE, SWADE, pilot
from tests.evening import edit, form, page

MAGIC = "Arcane Background (Magic)"


def legal_pilot(table, left, **values):
    sheet = pilot(table.campaign.game).sheet
    built = {name: getattr(sheet, name) for name in ("agility", "smarts", "spirit", "strength", "vigor")}
    ana = Hero(table, left, **built | {"skills": sheet.skills, "edges": ["Ace"]} | values)
    assert findings(ana) == []
    return ana


def findings(hero):
    return [each.text for each in review_of(hero.table.state, hero.sheet).findings]


@pytest.mark.parametrize("bennies", [0, 2, 3, 4])
def test_luck_gives_one_benny_and_taking_it_back_takes_that_one(edition, bennies):
    ana = Hero(edition)
    edit(edition, ana.id, bennies=bennies, race="Human")
    ana.spend("edge", "Luck")
    assert ana.sheet.bennies == bennies + 1
    ana.take_back(ana.player)
    assert ana.sheet.bennies == bennies


def test_buying_luck_again_and_again_does_not_replace_the_bennies_that_he_spends(edition):
    ana = Hero(edition)
    for left in (2, 1, 0):
        ana.spend("edge", "Luck")
        edition.do(SpendBenny(who=ana.id), by=ana.player)
        ana.take_back(ana.player)
        assert ana.sheet.bennies == left
    ana.spend("edge", "Luck")
    edition.do(SpendBenny(who=ana.id), by=ana.player)
    with pytest.raises(NotAllowed, match="has spent the Benny that it gave"):
        ana.take_back(ana.player)
    assert ana.sheet.edges == ["Luck"]
    assert ana.take_back().warnings == ["Ana has spent the Benny that it gave."]
    assert (ana.sheet.edges, ana.sheet.bennies) == ([], 0)


@pytest.mark.parametrize("bennies", [0, 3, 4])
def test_one_who_grows_up_keeps_tonights_bennies_and_gains_none_by_taking_it_back(swade, bennies):
    ana = Hero(swade, hindrances=["Young (Minor)"])
    edit(swade, ana.id, bennies=bennies, race="Human")
    ana.spend("hindrance", "Young (Minor)")
    assert (ana.sheet.bennies, ana.sheet.full_bennies) == (bennies, 3)
    ana.take_back(ana.player)
    assert (ana.sheet.bennies, ana.sheet.full_bennies) == (bennies, 4)


@pytest.mark.parametrize(
    ("edge", "used", "words"),
    [
        ("Tough as Nails", {"wounds": 4}, "more Wounds than can be held"),
        ("Power Points (Legendary)", {"power_spent": {"Power Points": 11}}, "has spent Power Points"),
    ],
)
def test_a_player_cannot_take_back_an_edge_whose_gain_he_is_using(swade, edge, used, words):
    ana = Hero(swade, past=15, vigor="d8", edges=[MAGIC])
    ana.spend("edge", edge)
    edit(swade, ana.id, **used)
    with pytest.raises(NotAllowed, match=words):
        ana.take_back(ana.player)


def test_taking_back_physical_and_buying_it_again_heals_nothing(nomad):
    ana = Hero(nomad)
    ana.spend("skill", "Physical")
    edit(nomad, ana.id, stamina=14)
    ana.take_back(ana.player)
    assert (ana.sheet.stamina, ana.sheet.full_stamina) == (11, 14)
    ana.spend("skill", "Physical")
    assert (ana.sheet.stamina, ana.sheet.full_stamina) == (14, 17)
    edit(nomad, ana.id, stamina=2)
    with pytest.raises(NotAllowed, match="has lost Stamina"):
        ana.take_back(ana.player)


def test_an_old_tab_does_not_take_back_what_the_advance_has_bought_since(edition):
    def tap():
        (shown,) = re.findall(r"shown\W+(?:value\W+|quot\W+)*([0-9a-f]{20})", page(edition, "career", ana.id))
        return lambda: edition.post("take_back_advance", who=ana.id, advance=1, shown=shown)

    ana = Hero(edition)
    ana.spend("edge", "Luck")
    old = tap()
    ana.take_back()
    ana.spend("edge", "Alertness")
    old()
    assert ana.sheet.edges == ["Alertness"]
    tap()()
    assert ana.sheet.edges == []


def test_a_legendary_hero_raises_an_attribute_with_his_first_advance_and_every_second_one_after(edition):
    ana = Hero(edition, left=4, past=14)
    ana.spend("attribute", "Agility")
    ana.spend("attribute", "Smarts")
    with pytest.raises(Refused, match="waits one between"):
        ana.spend("attribute", "Spirit")
    ana.spend("edge", "Luck")
    ana.spend("attribute", "Spirit")
    assert ana.numbers() == [15, 16, 17, 18]


def test_martial_arts_master_is_taken_five_times_at_most(savage):
    edges = ["Martial Artist", "Improved Martial Artist", "Martial Arts Master ×3"]
    ana = Hero(savage, left=3, past=20, skills={"Fighting": "d12"}, edges=edges)
    for _ in range(2):
        ana.spend("edge", "Martial Arts Master")
    with pytest.raises(Refused, match="5 times at most"):
        ana.spend("edge", "Martial Arts Master")
    assert not [text for text in findings(ana) if "at most" in text]
    edit(savage, ana.id, edges=[*ana.sheet.edges, "Martial Arts Master"])
    assert [text for text in findings(ana) if "5 times at most" in text]


def test_an_expert_in_one_trait_is_still_a_professional_in_another(edition):
    ana = Hero(edition, left=3, past=16, skills={"Fighting": "d12", "Shooting": "d12"})
    for edge in ("Professional (Fighting)", "Expert (Fighting)", "Professional (Shooting)"):
        ana.spend("edge", edge)
    assert [str(ana.sheet.die(skill)) for skill in ("Fighting", "Shooting")] == ["d12+2", "d12+1"]


def test_linguist_bought_with_an_advance_gives_languages_by_the_smarts_that_he_had_then(swade):
    paid_for = {"Fighting": "d6", "Piloting": "d10", "Shooting": "d8", "Language (Cant)": "d6"}
    ana = legal_pilot(swade, 2, skills=paid_for)
    (told,) = ana.spend("edge", "Linguist").warnings
    assert told.startswith("3 Languages at d6 are free")
    ana.spend("attribute", "Smarts")
    assert findings(ana) == ["3 Languages at d6 are free, and left to add."]
    for name, said in [
        ("Aru", ["2 Languages at d6 are free, and left to add."]),
        ("Vek", ["1 Language at d6 is free, and left to add."]),
        ("Zho", []),
        ("Orm", ["Skills cost 14 points, and there are 12."]),
    ]:
        edit(swade, ana.id, skills=ana.sheet.skills | {f"Language ({name})": "d6"})
        assert findings(ana) == said


def test_a_hero_who_has_spent_more_advances_than_he_has_earned_is_not_legal(edition):
    ana = legal_pilot(edition, 1)
    ana.spend("edge", "Luck")
    ana.award(-1)
    assert findings(ana) == ["1 Advance is spent and not earned."]
    ana.award(1)
    assert (findings(ana), ana.sheet.advances_left) == ([], 0)


def test_a_typed_newcomer_is_told_of_the_advances_that_the_campaign_starts_with(any_game):
    nomad = any_game.campaign.game == "nomad"
    setting(any_game, **{"starting_advances": 4} if nomad else {"starting_rank": "Seasoned"})
    typed = any_game.do(CreateCharacter(values={"name": "Bo"}), by=any_game.player()).added[0].id
    built = Building(any_game, any_game.player()).finish()
    owed = "New heroes start with 4 Advances, and this one has 0. The referee can award the rest."
    told = [
        owed in [each.text for each in review_of(any_game.state, any_game[who]).unspent]
        for who in (typed, built, any_game.add("Old hand"))
    ]
    assert told == [True, False, False]


def test_an_edge_that_is_struck_off_the_sheet_leaves_no_powers_to_choose(edition):
    ana = Hero(edition)
    ana.spend("edge", MAGIC)
    edit(edition, ana.id, edges=[])
    with pytest.raises(Refused, match="nothing more to choose"):
        ana.choose("Bolt", 1)


def test_one_who_is_rebuilt_to_start_with_the_power_that_an_advance_gave_chooses_another(savage):
    ana = Hero(savage, edges=[MAGIC], powers=["Armor", "Fear", "Stun"])
    ana.spend("edge", "New Power")
    ana.choose("Bolt", 1)
    Building(savage, who=ana.id).entry("power", "Stun", 0).entry("power", "Bolt").finish()
    ana.choose("Stun", 1)
    assert ana.sheet.powers == ["Armor", "Fear", "Bolt", "Stun"]


def test_an_overspend_is_news_when_it_grows_and_not_when_it_shrinks(any_game):
    nomad = any_game.campaign.game == "nomad"
    field, (some, less, more) = ("combat", (8, 7, 9)) if nomad else ("vigor", ("d10", "d8", "d12"))
    ana = Hero(any_game, left=0, **{field: some})
    assert any_game.do(EditCharacter(who=ana.id, values={field: less})).warnings == []
    assert len(any_game.do(EditCharacter(who=ana.id, values={field: more})).warnings) == 1


@pytest.mark.parametrize(
    ("typed", "money"),
    [
        ({}, 500),
        ({"edges": "Rich"}, 1500),
        ({"hindrances": "Poverty"}, 250),
        ({"edges": "Rich", "money": "500"}, 500),
        ({"money": "0"}, 0),
    ],
)
def test_a_typed_hero_who_leaves_money_blank_has_the_funds_that_his_abilities_give(edition, typed, money):
    form(edition, "new_character", by=edition.player()).send(name="Bo", **typed)
    assert [hero.money for hero in edition.state.party()] == [money]


@pytest.mark.parametrize("game", [DELUXE, SWADE])
def test_diving_is_a_skill_of_its_own_and_drivng_is_a_slip(game):
    slips = [text for text in pilot(game, skills="Diving d4, Drivng d4").faults if "did you mean" in text]
    assert slips == ["“Drivng d4”: did you mean Driving? Driving is rolled unskilled."]


def test_an_elder_is_shown_that_his_first_step_in_strength_changes_no_roll(savage):
    ana = Hero(savage, strength="d4", vigor="d8", hindrances=["Elderly"])
    steps = {option.name: option.change for option in ana.ways()["attribute"].options}
    assert [steps[name] for name in ("Agility", "Strength", "Vigor")] == [
        "d6 → d8",
        "d4 → d6, rolled as d4",
        "d8 → d10, rolled as d8",
    ]


def test_an_award_from_before_advances_were_counted_is_undone_and_redone_with_none_left(savage, monkeypatch):
    def counts():
        return ana.sheet.experience, unrecorded(savage.state, ana.sheet), ana.sheet.advances_left

    ana = Hero(savage, left=0, experience=4)
    with monkeypatch.context() as earlier:
        earlier.setattr("campaigns.features.advancement.rules.follow_earning", lambda *_: None)
        savage.do(Award(targets=[ana.id], experience=2))
    savage.undo()
    assert counts() == (4, 0, 0)
    undo.redo(savage.referee)
    assert counts() == (6, 1, 0)
    savage.do(Award(targets=[ana.id], experience=4))
    assert counts() == (10, 1, 1)


def test_rich_bought_with_an_advance_pays_for_none_of_the_starting_gear(edition):
    ware(edition, "Yacht", cost=800)
    ana = Hero(edition, left=0)
    ana.id = Building(edition).buy("Yacht").finish()
    ana.award(1)
    ana.spend("edge", "Rich", by=edition.referee)
    assert ana.sheet.money == 0
    assert gear_faults(edition, ana.id) == ["The gear costs 800, which is 300 more than the funds."]


def test_a_talent_is_judged_as_of_when_it_was_taken_and_the_referees_ruling_stands(nomad):
    row = Ability(name="Duellist", kind="talent", requires=["Combat 3"])
    AbilityRow.objects.create(campaign=nomad.campaign, game="nomad", offered=True, **columns_of(row))
    made = {"combat": 2, "social": 3, "archetype": "Soldier"}
    ana, bo = Hero(nomad, talents=["Duellist"], **made), Hero(nomad, name="Bo", talents=["Nerve"], **made)
    ana.spend("skill", "Combat")
    bo.spend("talent", "Duellist", by=nomad.referee)
    assert (findings(ana), findings(bo)) == (["Duellist needs Combat 3."], [])
