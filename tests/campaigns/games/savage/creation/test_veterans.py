"""A review of a hero who has had Advances."""

import pytest

from campaigns.characters.rules.advances.spending import SpendAdvance
from campaigns.characters.rules.building.creation import review_of
from campaigns.characters.rules.sheets import EditCharacter
from campaigns.engine.records import to_json
from tests.campaigns.games.savage.creation.heroes import DELUXE, SWADE, pilot
from tests.table import Table


def earned(game, count):
    return {"experience": 5 * count} if game == DELUXE else {"advances": count}


class Career:
    """The pilot in a campaign, with four Advances to spend."""

    def __init__(self, game, **values):
        self.table, hero = Table(game), pilot(game, **values)
        sheet = to_json(hero.sheet)
        self.who = self.table.add("Ana", wild_card=True, **{f: sheet[f] for f in hero.rules.built_fields})
        self.player = self.table.player(self.who)
        self.spent = 0
        self.edit(**earned(game, 4))

    def edit(self, **values):
        self.table.do(EditCharacter(who=self.who, values=values))

    def spend(self, way, *chosen):
        self.spent += 1
        self.table.do(
            SpendAdvance(who=self.who, number=self.spent, way=way, chosen=list(chosen)), by=self.player
        )

    @property
    def findings(self):
        return [each.text for each in review_of(self.table.state, self.table[self.who]).findings]


def test_what_recorded_advances_bought_is_not_charged_to_creation(db, game):
    career = Career(game)
    assert career.findings == []
    for advance in [
        ("skills", "Fighting", "Stealth"),
        ("attribute", "Vigor"),
        ("skill", "Shooting"),
        ("edge", "Block"),
    ]:
        career.spend(*advance)
        assert career.findings == []


def test_an_advance_does_not_qualify_him_for_what_he_took_at_creation(db, game):
    career = Career(game, edges=["Healer"])
    career.spend("attribute", "Spirit")
    assert career.findings == ["Healer needs Spirit d8, and was taken at creation."]


def test_an_advance_whose_requirements_were_edited_away_is_reported(db, game):
    career = Career(game)
    career.spend("edge", "Attractive")
    career.edit(vigor="d4", strength="d6")
    assert career.findings == ["Advance 1 bought Attractive. Attractive needs Vigor d6."]


def test_a_hindrance_that_was_shed_still_paid_for_him(db):
    career = Career(SWADE, skills="Repair d4", hindrances=["Loyal"])
    career.spend("hindrance", "Loyal")
    assert (career.table[career.who].hindrances, career.findings) == ([], [])


def test_the_powers_of_an_advance_can_wait_or_be_written_in(db, game):
    career = Career(game, edges=["Arcane Background (Psionics)"], powers=["Bolt", "Burst", "Fear"])
    for advance in [("skills", "Fighting", "Stealth"), ("attribute", "Vigor"), ("skill", "Shooting")]:
        career.spend(*advance)
    career.spend("edge", "New Power")
    assert career.findings == []
    career.edit(powers=["Bolt", "Burst", "Fear", "Blast"])
    assert career.findings == []


def test_with_unrecorded_advances_he_is_neither_legal_nor_at_fault(game):
    review = pilot(game, "10 6 6 4 6", edges=["Ace", "Dodge"], **earned(game, 4)).review
    assert (review.legal, review.faults, review.unspent, review.budgets) == (False, [], [], [])
    assert [each.text for each in review.unchecked] == [
        "The points cannot be checked: nothing records what 4 Advances bought."
    ]


@pytest.mark.parametrize(("advances", "explained"), [(2, False), (3, True)])
def test_unrecorded_advances_explain_only_so_much(game, advances, explained):
    hero = pilot(game, edges=["Ace", "Luck", "Alertness", "Rich"], **earned(game, advances))
    too_few = ["The attributes, skills and Edges take at least 3 Advances to reach, not 2."]
    assert (hero.faults, hero.review.legal) == ([] if explained else too_few, False)


def test_what_no_advance_explains_is_still_reported(game):
    hero = pilot(game, skills="Repiar d6", edges=["Ace", "Block"], parry_adjustment=1, **earned(game, 4))
    assert hero.faults == [
        "Block needs Fighting d8.",
        "“Repiar d6”: did you mean Repair? Repair is rolled unskilled.",
        "Nothing accounts for Parry +1 on the sheet.",
    ]


def test_one_who_may_have_outgrown_his_youth_is_not_told_of_points_left():
    assert pilot(SWADE, "8 6 6 4 4", advances=1).unspent == []
