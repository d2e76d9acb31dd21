"""A fight that format 5 left half played goes on by Deluxe's rules: from its database, and from its file."""

import lzma
from dataclasses import replace

import pytest

from campaigns.abilities.selectors import tables_of
from campaigns.accounts.models import User
from campaigns.engine.commands import load_command
from campaigns.engine.games import GAMES
from campaigns.engine.prompts import Answer
from campaigns.engine.starter_abilities import starter_table
from campaigns.features.transfer.imports import import_campaign, import_character
from campaigns.store import services, undo
from campaigns.store.checks import faults_in
from campaigns.store.differences import unread_differences
from campaigns.store.models import Campaign
from campaigns.store.running import Outcome
from combat.savage.rules.situation import Situation
from tests.campaigns.features.transfer.files import Imported, exported, failing_pages
from tests.combat.savage.brawl import Brawl
from tests.released import frozen
from tests.released.test_suits import sheet
from tests.released.upgrading import upgraded_database

FOLDER = frozen.FOLDER.with_name("ab0fa0d")


def unpacked(name):
    return lzma.decompress((FOLDER / f"{name}.xz").read_bytes())


@pytest.fixture(scope="module")
def upgraded(django_db_setup, django_db_blocker, tmp_path_factory):
    folder = tmp_path_factory.mktemp("data")
    with django_db_blocker.unblock(), upgraded_database(folder, unpacked("backup.sqlite3")):
        yield


@pytest.fixture(params=["database", "file"])
def table(request, upgraded, db):
    if request.param == "database":
        return Brawl.at(Campaign.objects.get())
    table = Brawl.at(import_campaign(unpacked("savage.json"), User.objects.get(username="referee")))
    table.campaign.memberships.update(real_dice=True)
    return table


def discard_the_roll(table):
    services.discard_draft(table.referee, table.campaign.drafts.get().key)


def test_it_is_still_deluxe_and_nothing_is_said_to_have_changed(table):
    assert table.referee.game.title == "Savage Worlds Deluxe"
    assert table.state.world.settings == {"shaken_recovery": "raise", "trick_attributes": "classic"}
    assert (unread_differences(table.campaign), failing_pages(table)) == ([], {})
    for name in ("Ana", "Bo", "Cy"):
        assert "Table changed" not in table.page("sheet", sheet(table, name).id)


@pytest.mark.parametrize("game", ["savage", "swade"])
def test_each_edition_has_its_starter_rows_after_the_upgrade(upgraded, db, game):
    assert tables_of(None, game).referees.rows == starter_table(GAMES[game]).rows


def test_the_waiting_soak_is_finished_and_rerolled_and_play_goes_on(table):
    soak = table.finish(Outcome(draft=table.campaign.drafts.get()), [1, 1, 2, 1])
    assert (sheet(table, "Ana").wounds, table.effects(sheet(table, "Ana").id)) == (1, ["Raging"])
    table.finish(services.reroll(table.referee, soak.entry.number, table.rolls(soak)[0].request.name), [5, 1])
    ana = sheet(table, "Ana")
    assert (ana.wounds, ana.shaken, ana.bennies, table.effects(ana.id)) == (0, False, 1, [])
    table.next()
    assert table.acting == [ana.id]


def test_the_last_attack_is_amended_with_the_same_dice(table):
    discard_the_roll(table)
    last = undo.top(table.campaign)
    attack = replace(load_command(last.command, last.inputs), situation=Situation(modifier=1))
    outcome = services.amend(table.referee, last.number, attack)
    assert [roll.total for roll in table.rolls(outcome)] == [7, 7]
    assert (table.prompt, sheet(table, "Ana").shaken) == (None, True)


def test_undo_goes_back_to_the_start_and_redo_returns_to_the_prompt(table):
    discard_the_roll(table)
    now = table.snapshot()
    while undo.top(table.campaign):
        table.undo()
        assert table.snapshot() == table.folded()
    assert table.state.party() == []
    while undo.next_to_redo(table.campaign):
        undo.redo(table.referee)
    assert table.snapshot() == now == Imported(exported(table)).snapshot()
    assert faults_in(table.campaign) == []
    table.do(Answer(prompt=table.prompt.id, choice="no"), [5, 1])
    assert sheet(table, "Ana").wounds == 1


@pytest.mark.parametrize(("game", "armor"), [("savage", "Armor"), ("swade", "Protection")])
def test_a_characters_file_opens_in_either_edition(upgraded, db, game, armor):
    table = Brawl(game=game)
    cy = import_character(table.referee, unpacked("cy.json")).added[0]
    assert (cy.powers, cy.skills["Spellcasting"]) == ([armor, "Bolt"], "d8")
    assert "Table changed" not in table.page("sheet", cy.id)
