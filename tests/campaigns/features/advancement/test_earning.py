import lzma

import pytest

from campaigns.characters.rules.advances.counting import earned, next_number, unrecorded
from campaigns.characters.rules.copies import CopyCharacter
from campaigns.engine.characters import Character
from campaigns.engine.errors import Refused
from campaigns.features.advancement.rules import Award
from campaigns.store import undo
from campaigns.store.campaigns import update_campaign
from tests.campaigns.features.advancement.hero import Hero
from tests.campaigns.features.transfer.files import Imported
from tests.campaigns.games.savage.test_pasting import previewed, save
from tests.evening import edit, form, page
from tests.released import frozen


@pytest.mark.parametrize(
    ("had", "gained", "left"), [(0, 4, 0), (4, 1, 1), (3, 13, 3), (75, 14, 1), (80, 9, 0), (89, 11, 2)]
)
def test_deluxe_gives_an_advance_for_five_experience_and_for_ten_at_legendary(savage, had, gained, left):
    ana = savage.add("Ana", experience=had)
    savage.do(Award(targets=[ana], experience=gained))
    assert savage[ana].advances_left == left


def test_an_edit_of_the_sheet_earns_and_loses_them_as_an_award_does(edition):
    ana, field = Hero(edition, left=0, past=2), edition.state.game.progress.field
    each = 5 if field == "experience" else 1
    edit(edition, ana.id, **{field: 5 * each})
    assert ana.sheet.advances_left == 3
    edit(edition, ana.id, **{field: 3 * each})
    assert ana.sheet.advances_left == 1


def test_nomads_referee_grants_advances_beside_experience_which_earns_none(nomad):
    vega = nomad.add("Vega", experience=40)
    form(nomad, "award").send(experience="10")
    assert (nomad[vega].experience, nomad[vega].advances_left) == (50, 0)
    form(nomad, "award").send(experience="1", advances="2")
    assert (nomad[vega].experience, nomad[vega].advances_left) == (51, 2)
    assert "Vega is awarded 1 experience and 2 Advances." in page(nomad, "career", vega)
    with pytest.raises(Refused, match="Vega has 2 Advances"):
        nomad.do(Award(targets=[vega], advances=-3))


def test_taking_some_away_uses_the_unspent_then_the_unrecorded_and_only_then_leaves_him_owing(edition):
    ana = Hero(edition, left=2, past=1)
    ana.spend("edge", "Luck")
    seen = []
    for _ in range(3):
        warned = ana.award(-1).warnings
        seen.append((ana.sheet.advances_left, unrecorded(edition.state, ana.sheet), ana.numbers(), warned))
    lost = "Ana loses 1 spent Advance, and keeps whatever that bought."
    assert seen[:2] == [(0, 1, [2], []), (0, 0, [1], [lost])]
    assert seen[2][:3] == (-1, 0, [1])
    assert "Ana now owes 1 Advance" in seen[2][3][0]
    ana.award(2)
    assert (ana.sheet.advances_left, ana.number) == (1, 2)


def test_taking_back_the_latest_pays_what_he_owes(any_game):
    ana = Hero(any_game)
    ana.spend("skill", "Combat" if ana.game == "nomad" else "Fighting")
    assert "owes 1 Advance" in ana.award(-1).warnings[0]
    assert "<dt>Owing</dt>" in page(any_game, "sheet", ana.id)
    ana.take_back()
    assert (ana.sheet.advances_left, earned(any_game.state, ana.sheet)) == (0, 0)


def test_a_typed_sheet_and_a_copy_have_their_advances_counted_as_spent(edition):
    ana = Hero(edition, left=0, past=6)
    assert (ana.sheet.advances_left, unrecorded(edition.state, ana.sheet)) == (0, 6)
    ana.award(1)
    twin = edition.do(CopyCharacter(who=ana.id, role="pc")).added[0]
    assert (twin.advances_left, unrecorded(edition.state, twin), ana.sheet.advances_left) == (0, 7, 1)


def released(release, name):
    table = Imported(lzma.decompress((frozen.FOLDER.parent / release / f"{name}.json.xz").read_bytes()))
    update_campaign(table.campaign, archived=False)
    return table


def test_a_released_hero_has_spent_his_past_advances_and_the_next_award_gives_only_the_new_ones(db):
    table = released("ab0fa0d", "savage")
    (hero,) = [each for each in table.state.all(Character) if each.experience == 12]
    assert (hero.advances_left, unrecorded(table.state, hero)) == (0, 2)
    table.do(Award(targets=[hero.id], experience=8))
    assert (table[hero.id].advances_left, next_number(table.state, table[hero.id])) == (2, 3)


@pytest.mark.parametrize(("name", "then"), [("random-savage", 1), ("random-nomad", 0)])
def test_an_old_award_is_redone_and_undone_with_no_advance_left_over_or_owed(db, name, then):
    table = released("dbbed81", name)
    old = table.campaign.entries.filter(command="award", standing="undone").latest("number")
    who, gained = old.inputs["targets"][0], old.inputs["experience"]
    while undo.next_to_redo(table.campaign).number < old.number:
        undo.redo(table.referee)
    had = table[who].experience

    undo.redo(table.referee)
    assert (table[who].experience, table[who].advances_left) == (had + gained, 0)
    table.undo()
    assert (table[who].experience, table[who].advances_left) == (had, 0)
    table.do(Award(targets=[who], experience=5))
    assert table[who].advances_left == then
    assert table.folded() == table.snapshot()


def test_a_pasted_block_has_its_advances_counted_as_spent(edition):
    figure = "Experience: 25" if edition.campaign.game == "savage" else "Advances: 5"
    dice = "Agility d6, Smarts d6, Spirit d6, Strength d6, Vigor d6"
    _, values = previewed(edition, f"Ana\nAttributes: {dice}\nSkills: Fighting d6\n{figure}", role="pc")
    save(edition, values)
    (ana,) = edition.state.party()
    assert (ana.advances_left, unrecorded(edition.state, ana)) == (0, 5)
