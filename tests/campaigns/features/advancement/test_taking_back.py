import json
from copy import deepcopy

import pytest

from campaigns.abilities.models import AbilityRow, columns_of
from campaigns.characters.rules.advances.counting import (
    BY_HAND,
    before_advances,
    spend_again,
    unrecorded,
)
from campaigns.characters.rules.advances.spending import TakeBackAdvance
from campaigns.characters.rules.building.rights import PLAYERS_EDIT
from campaigns.engine.abilities import Ability
from campaigns.engine.dice_sources import SeededDice
from campaigns.engine.errors import NotAllowed, Refused, Stale
from campaigns.engine.play import Author, Play
from campaigns.engine.records import World
from campaigns.features.advancement.rules import NewNight
from campaigns.features.clock.rules import MoveClock
from campaigns.features.settings.rules import ChangeSettings
from campaigns.features.transfer.exports import as_text, character_file
from campaigns.features.transfer.imports import import_character
from tests.campaigns.features.advancement.hero import Hero
from tests.evening import edit, page
from tests.table import Table


@pytest.mark.parametrize("moving_on", [MoveClock(seconds=6), NewNight()], ids=["the clock", "the night"])
def test_a_player_takes_back_a_slip_until_play_moves_on_and_the_referee_at_any_time(edition, moving_on):
    ana = Hero(edition)
    ana.spend("edge", "Luck")
    ana.take_back(ana.player)
    ana.spend("skill", "Fighting")
    edition.do(moving_on)
    with pytest.raises(NotAllowed):
        ana.take_back(ana.player)
    assert "take_back_advance" not in page(edition, "sheet", ana.id, by=ana.player)
    ana.take_back()
    assert (ana.sheet.skills["Fighting"], ana.sheet.edges, ana.sheet.advances_left) == ("d6", [], 1)


def test_what_the_referee_counted_as_spent_is_not_the_players_to_take_back_unless_he_edits_freely(nomad):
    ana = Hero(nomad)
    ana.spend(BY_HAND, by=nomad.referee)
    with pytest.raises(NotAllowed):
        ana.take_back(ana.player)
    nomad.do(ChangeSettings(values={PLAYERS_EDIT.key: True}))
    assert ana.take_back(ana.player).warnings == ["What was applied by hand is still on the sheet."]


def test_only_the_latest_is_taken_back_and_two_tabs_take_back_one(nomad):
    ana = Hero(nomad, left=2)
    ana.spend("skill", "Combat")
    ana.spend("skill", "Combat")
    with pytest.raises(Stale):
        nomad.do(TakeBackAdvance(who=ana.id, number=1))
    ana.take_back()
    with pytest.raises(Stale):
        nomad.do(TakeBackAdvance(who=ana.id, number=2))
    assert ana.sheet.combat == 1


@pytest.mark.parametrize(
    ("bought", "edited", "words"),
    [
        (("attribute", "Agility"), {"agility": "d12"}, "it left Agility at d8, and the sheet now has d12"),
        (("edge", "Luck"), {"edges": []}, "the sheet no longer lists “Luck”"),
        (("hindrance", "Mean"), {"hindrances": ["Loyal", "Mean"]}, "the sheet lists “Mean” again"),
    ],
)
def test_an_edit_that_stands_in_the_way_is_named(swade, bought, edited, words):
    ana = Hero(swade, hindrances=["Mean", "Loyal"])
    ana.spend(*bought)
    edit(swade, ana.id, **edited)
    with pytest.raises(Refused, match=words):
        ana.take_back()
    assert words in page(swade, "sheet", ana.id)


def test_edits_that_do_not_touch_it_are_kept(edition):
    ana = Hero(edition)
    ana.spend("edge", "Luck")
    edit(edition, ana.id, edges=["Quick", "Luck", "Rich"], vigor="d10")
    ana.take_back()
    assert (ana.sheet.edges, ana.sheet.vigor, ana.sheet.bennies) == (["Quick", "Rich"], "d10", 3)


def test_a_rebuilt_hero_buys_the_same_again_but_for_what_he_no_longer_can(edition):
    ana = Hero(edition, left=4, agility="d8")
    ana.spend("edge", "Ambidextrous")
    ana.spend("edge", "Arcane Background (Magic)")
    ana.choose("Bolt", 2)
    ana.spend(BY_HAND, "A title", by=edition.referee)
    ana.spend("attribute", "Vigor")
    play = Play(edition.state.game, SeededDice(0), records=[World()], logged=False)
    same, changed = before_advances(play, ana.sheet), before_advances(play, ana.sheet)
    assert (same.edges, same.powers, same.vigor, same.advances_left) == ([], [], "d6", 3)

    spend_again(play, same, ana.sheet.advances_spent)
    assert same == ana.sheet
    changed.agility, changed.vigor = "d6", "d8"
    spend_again(play, changed, ana.sheet.advances_spent)
    assert (changed.powers, changed.vigor, changed.advances_left) == (["Bolt"], "d10", 1)
    assert [advance.number for advance in changed.advances_spent] == [1, 2, 3]
    assert "Ambidextrous is unspent again" in play.warnings[0]


def test_rebuilding_gives_a_player_no_row_that_he_is_not_offered_and_keeps_one_that_he_has(swade):
    row = Ability(name="Knack", kind="edge")
    AbilityRow.objects.create(campaign=swade.campaign, game="swade", **columns_of(row))
    ana, state = Hero(swade), swade.state
    ana.spend("edge", "Knack", by=swade.referee)
    play = Play(state.game, SeededDice(0), store=state.store, author=Author("Ana", referee=False))
    for held, edges in [([], []), (ana.sheet.abilities, ["Knack"])]:
        rebuilt = before_advances(play, ana.sheet)
        spend_again(play, rebuilt, ana.sheet.advances_spent, held)
        assert rebuilt.edges == edges


@pytest.fixture
def filed(swade):
    ana = Hero(swade, left=3, past=1, hindrances=["Mean"])
    ana.spend("attribute", "Agility")
    ana.spend("hindrance", "Mean")
    return json.loads(as_text(character_file(swade.referee, ana.id)))


def brought(file, game="swade"):
    ana = Hero(Table(game), left=0, name="Host")
    ana.id = import_character(ana.table.referee, json.dumps(file).encode()).added[0].id
    ana.player = ana.table.player(ana.id)
    return ana


def test_a_character_file_carries_them_and_they_are_no_slip_to_mend_in_the_new_campaign(filed):
    ana = brought(filed)
    assert (ana.numbers(), ana.sheet.advances_left) == ([2, 3], 1)
    with pytest.raises(NotAllowed):
        ana.take_back(ana.player)
    ana.take_back()
    ana.take_back()
    assert (ana.sheet.agility, [held.row.name for held in ana.sheet.abilities]) == ("d6", ["Mean"])


def test_in_the_other_edition_they_are_only_a_record(filed):
    ana = brought(filed, "savage")
    with pytest.raises(Refused, match="only a record"):
        ana.take_back()
    assert (unrecorded(ana.table.state, ana.sheet), ana.sheet.advances_left) == (3, 1)
    assert "Agility d6 → d8" in page(ana.table, "career", ana.id)


@pytest.mark.parametrize(
    ("path", "value", "words"),
    [
        (["advances_left"], 2, "more Advances, spent and unspent, than the 4"),
        (["advances_spent", 1, "number"], 2, "listed twice"),
        (["advances_spent", 0, "kind"], "wish", "of a kind that"),
        (["advances_spent", 0, "kind"], BY_HAND, "only a record"),
        (["advances_spent", 0, "changes", 0, "before"], "d12", "no Advance could have made"),
        (["advances_spent", 0, "changes", 0, "before"], "", "no Advance could have made"),
        (["advances_spent", 0, "changes", 0, "of"], "figure", "no Advance could have made"),
        (["advances_spent", 1, "changes", 0, "of"], "talent", "no Advance could have made"),
    ],
)
def test_a_file_with_advances_that_could_not_have_been_spent_is_refused(filed, path, value, words):
    file = deepcopy(filed)
    part = file["character"]
    for step in path[:-1]:
        part = part[step]
    part[path[-1]] = value
    with pytest.raises(Refused, match=words):
        brought(file)
