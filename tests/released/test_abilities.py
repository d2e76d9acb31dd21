"""What format 3 stored, now that the names on its sheets act: from its database, and from its files."""

import json
import lzma
from copy import deepcopy
from dataclasses import replace

import pytest

from campaigns.accounts.models import User
from campaigns.characters.rules.abilities import link_abilities
from campaigns.characters.rules.effects import EndEffect
from campaigns.characters.rules.sheets import ArchiveCharacter
from campaigns.engine.characters import Character
from campaigns.engine.commands import execute, load_command
from campaigns.engine.dice_sources import SeededDice
from campaigns.engine.errors import Refused
from campaigns.engine.games import GAMES
from campaigns.engine.play import Play
from campaigns.engine.records import WORLD, World, decode
from campaigns.features.transfer.imports import import_campaign, import_character
from campaigns.store import services, undo
from campaigns.store.campaigns import choose_dice
from campaigns.store.checks import faults_in
from campaigns.store.differences import unread_differences
from campaigns.store.models import Campaign, Role
from campaigns.store.running import Outcome
from campaigns.store.viewer import Viewer
from tests.campaigns.features.transfer.files import Imported, exported, failing_pages
from tests.campaigns.store.upgrades.sheets import figures_of, upgraded_table
from tests.released import frozen
from tests.released.upgrading import upgraded_database
from tests.table import Table

FOLDER = frozen.FOLDER.with_name("72e4922")
THEN = json.loads((FOLDER / "figures.json").read_text())
HEADING = "Changed by the upgrade"
FEWER_BENNIES = "Bennies each game night 3 → 2, for being an NPC Wild Card"
BURDEN = "to Agility, Strength and their skills, for a load of"
TOLD = {
    "Kessa": ["Parry 6 → 7, for Block"],
    "Orla": [
        "Pace 6 → 8, for Fleet-Footed",
        "Charisma 0 → 2, for Attractive",
        "Bennies each game night 3 → 4, for Luck",
    ],
    "Tam": [f"−1 {BURDEN} 45 lb over a limit of 40"],
    "Yann": [
        "Toughness 9 → 6, for Armor that does not cover the torso",
        "Armor 3 → 0, for Armor that does not cover the torso",
    ],
    "Wren": ["Pace 6 → 5, for wounds"],
    "Typed guard": ["Parry 6 → 7, for Block"],
    "Typed beast": ["Armor 0 → 2, for Armor"],
    "Sergeant": ["Parry 7 → 8, for Improved Block", "Toughness 6 → 7, for Brawny"],
    "Recruit": ["Parry 6 → 7, for Block"],
    "Slag worm": ["Undead needs no air, water, food or sleep"],
    "Old witch": [FEWER_BENNIES],
}
STARTERS = 10  # The library that the campaign began with.


def unpacked(name):
    return lzma.decompress((FOLDER / f"{name}.xz").read_bytes())


@pytest.fixture(scope="module")
def upgraded(django_db_setup, django_db_blocker, tmp_path_factory):
    folder = tmp_path_factory.mktemp("data")
    with django_db_blocker.unblock(), upgraded_database(folder, unpacked("backup.sqlite3")):
        yield


@pytest.fixture(params=["database", "file"])
def opened(request, upgraded, db):
    def table(name):
        if request.param == "database":
            return Table.at(Campaign.objects.get(name=name.title()))
        found = Table.at(import_campaign(unpacked(f"{name}.json"), User.objects.get(username="referee")))
        choose_dice(found.member, True)
        return found

    return table


def sheet(table, name):
    return next(each for each in table.state.all(Character) if each.name == name)


def told(table):
    lines = {}
    for row in unread_differences(table.campaign):
        if not row.of_gear:
            lines.setdefault(row.record, []).append(row.text)
    return lines


def test_a_figure_changes_only_where_the_sheet_had_no_allowance_for_it(opened):
    table = opened("sheets")
    starters = {character.id for character in table.state.all(Character)[:STARTERS]}
    assert {table[id].name: lines for id, lines in told(table).items() if id not in starters} == TOLD


@pytest.mark.parametrize("name", ["sheets", "waiting"])
def test_the_referee_is_told_of_exactly_the_figures_that_differ_from_the_releases(opened, name):
    table = opened(name)
    lines = told(table)
    for id, then in THEN[name].items():
        now = figures_of(table[int(id)])
        changed = {f"{label} {then[label]} → {now[label]}" for label in now if now[label] != then[label]}
        assert {line.partition(",")[0] for line in lines.get(int(id), ()) if "→" in line} == changed, then[
            "name"
        ]


@pytest.mark.parametrize("name", THEN)
def test_each_name_has_the_row_that_typing_it_would_give(opened, name):
    table = opened(name)
    play = Play(table.state.game, SeededDice(0))
    play.ability_table = lambda referee: upgraded_table(table.campaign.game)
    for character in table.state.all(Character):
        link_abilities(play, typed := replace(character, abilities=[]))
        assert character.abilities == typed.abilities
    assert any(character.abilities for character in table.state.all(Character))


def test_a_condition_made_for_an_edge_can_be_ended_and_the_total_stays(opened):
    table = opened("sheets")
    table.answer("no")
    for name in ("Ilse", "Slag worm"):
        character = sheet(table, name)
        for effect in character.effects:
            table.do(EndEffect(who=character.id, effect=effect))
        assert figures_of(table[character.id]) == figures_of(character)


def test_powers_that_were_kept_as_special_abilities_become_powers(opened):
    witch = sheet(opened("sheets"), "Old witch")
    assert (witch.powers, witch.power_points) == (["bolt", "armor (bark)", "healing"], 15)
    assert witch.special_abilities == []
    assert [held.row.name for held in witch.abilities if held.row.power] == ["Bolt", "Armor", "Healing"]


def test_an_archetype_acts_as_it_did_and_a_talent_of_its_name_still_does_not(opened):
    table = opened("crew")
    for id, then in THEN["crew"].items():
        now = table[int(id)]
        assert (now.martial_artist, now.space_monk) == (then["martial_artist"], then["space_monk"]), now.name
    undo.redo(table.referee)
    assert sheet(table, "Vega").space_monk


def test_a_hit_that_waited_behind_a_soak_lands_once_that_is_answered(opened):
    table = opened("sheets")
    table.answer("no")
    assert (sheet(table, "Kessa").wounds, table.prompt.data["wounds"]) == (1, 1)
    table.answer("yes", [5, 1])
    assert (sheet(table, "Kessa").wounds, sheet(table, "Kessa").bennies, table.prompt) == (1, 2, None)


def test_an_attack_that_left_a_soak_open_can_be_amended_with_its_dice(opened):
    table = opened("sheets")
    entry = undo.top(table.campaign)
    attack = load_command(entry.command, entry.inputs)
    assert attack.situation.called_shot == "arm"
    assert table.client().get(table.url("act", "attack"), {"amends": entry.number}).status_code == 200
    attack.situation.modifier = 1
    table.finish(services.amend(table.referee, entry.number, attack))
    waiting = table.prompt.data
    assert (waiting["blow"]["damage"], [blow["damage"] for blow in waiting["later"]]) == (10, [7])


def test_a_shot_at_a_limb_that_waited_for_dice_is_a_shot_at_an_arm(opened):
    table = opened("waiting")
    table.finish(Outcome(draft=table.campaign.drafts.get()), [1, 2])
    assert undo.top(table.campaign).inputs["situation"]["called_shot"] == "arm"
    assert "savage.missed" in table.kinds()


@pytest.mark.parametrize("name", THEN)
def test_it_is_whole_and_undoes_to_its_start_and_back(opened, name):
    table = opened(name)
    assert (faults_in(table.campaign), failing_pages(table)) == ([], {})
    assert exported(Imported(file := exported(table))) == file
    for draft in table.campaign.drafts.all():
        services.discard_draft(table.referee, draft.key)
    states = []
    while undo.top(table.campaign):
        states.append(table.snapshot())
        table.undo()
    for state in reversed(states):
        undo.redo(table.referee)
        assert table.snapshot() == state
    assert table.snapshot() == table.folded()


def test_undo_passes_through_each_edit_as_the_step_would_have_left_it(opened):
    """Bex gained Block, and then a hand adjustment for it. The Sergeant was pasted, and then improved."""
    table, parries = opened("sheets"), {}
    ids = {name: sheet(table, name).id for name in ("Bex", "Sergeant")}
    while undo.top(table.campaign):
        table.undo()
        for name, id in ids.items():
            if (character := table.state.find(Character, id)) and character not in parries.setdefault(
                name, []
            ):
                parries[name].append(character)
    assert {name: [each.parry for each in sheets] for name, sheets in parries.items()} == {
        "Bex": [7, 6],
        "Sergeant": [8, 7],
    }


@pytest.mark.parametrize("name", ["sheets", "crew"])
def test_a_command_that_made_someone_makes_the_same_figures_if_it_is_run_again(opened, name):
    table, tried = opened(name), set()
    making = ("create_character", "savage.import_npc", "import_character")
    for entry in table.campaign.entries.filter(command__in=making):
        (made,) = [c["after"] for e in entry.events.all() for c in e.changes if not c["field"]]
        play = Play(GAMES[table.campaign.game], SeededDice(0), records=[World(id=WORLD)])
        execute(load_command(entry.command, deepcopy(entry.inputs)), play)
        (again,), made = play.all(Character), decode(made)
        assert (figures_of(again), again.names()) == (figures_of(made), made.names()), made.name
        tried.add(entry.command)
    assert tried == set(making if name == "sheets" else making[:1])


def page(table, route, *arguments, viewer=None):
    return table.client(viewer).get(table.url(route, *arguments), follow=True).text


def dismiss(table, **given):
    through = given.pop("through", unread_differences(table.campaign)[-1].pk)
    assert table.post("dismiss_changed_figures", through=through, **given).status_code == 204


def test_the_referee_is_shown_the_changes_until_he_dismisses_them(opened):
    table = opened("sheets")
    kessa, dunn = sheet(table, "Kessa").id, sheet(table, "Dunn").id
    assert "<b>Kessa</b>: Parry 6 → 7, for Block" in page(table, "campaign")
    assert "<b>Typed guard and Recruit</b>: Parry 6 → 7, for Block" in page(table, "campaign")
    assert "Steel helmet covers the head" in page(table, "campaign")
    assert (HEADING in page(table, "sheet", kessa), HEADING in page(table, "sheet", dunn)) == (True, False)
    dismiss(table, who=kessa)
    assert "<b>Kessa</b>: Parry" not in page(table, "campaign")
    assert "<b>Orla</b>: Pace" in page(table, "campaign")
    dismiss(table)
    assert HEADING not in page(table, "campaign") + page(table, "sheet", sheet(table, "Orla").id)
    assert HEADING not in page(Imported(exported(table)), "campaign")


def test_a_player_never_sees_them_even_on_his_own_sheet(opened):
    table = opened("sheets")
    kessa = sheet(table, "Kessa").id
    member = table.campaign.memberships.filter(role=Role.PLAYER).first()
    player = Viewer.of(member) if member else table.player(kessa)
    page(table, "campaign")  # What the referee's page has read is kept for the next.
    for route, *arguments in (["campaign"], ["table"], ["sheet", kessa]):
        text = page(table, route, *arguments, viewer=player)
        assert "Kessa" in text
        assert [secret for secret in (HEADING, "6 → 7", "Recruit") if secret in text] == []
    assert table.post("dismiss_changed_figures", by=player, through=10**6).status_code == 403


def test_a_campaign_in_which_nothing_changed_shows_nothing(opened):
    assert HEADING not in page(opened("crew"), "campaign")


def test_the_changes_of_someone_archived_wait_until_he_is_restored(opened):
    table = opened("sheets")
    orla = sheet(table, "Orla").id
    table.answer("no")
    table.answer("no")
    table.do(ArchiveCharacter(who=orla))
    dismiss(table, through=10**6)
    assert told(table) == {}
    table.do(ArchiveCharacter(who=orla, archived=False))
    assert told(table) == {orla: TOLD["Orla"]}


def arrive(table, name, key=""):
    return import_character(table.referee, (FOLDER / "characters" / f"{name}.json").read_bytes(), key=key)


def test_an_older_character_file_is_upgraded_and_its_sheet_says_what_changed(savage):
    kessa = arrive(savage, "savage-hero", "the same key").added[0]
    assert arrive(savage, "savage-hero", "the same key").repeated
    assert (kessa.parry, told(savage)) == (7, {kessa.id: TOLD["Kessa"]})
    assert TOLD["Kessa"][0] in page(savage, "sheet", kessa.id)
    savage.undo()
    assert HEADING not in page(savage, "campaign")


def test_a_dismissal_leaves_what_has_arrived_since_the_page_was_shown(savage):
    arrive(savage, "savage-hero")
    (shown,) = unread_differences(savage.campaign)
    second = arrive(savage, "savage-hero").added[0]
    dismiss(savage, through=shown.pk)
    assert list(told(savage)) == [second.id]


def test_an_npc_from_a_character_file_keeps_his_figures(savage):
    bouncer = arrive(savage, "savage-pasted").added[0]
    assert (bouncer.parry, bouncer.toughness, bouncer.pace, told(savage)) == (6, 6, 6, {})
    assert [held.row.name for held in bouncer.abilities] == ["Block", "Brawny", "Lame"]


def test_a_martial_artist_from_a_character_file_is_still_one(nomad):
    assert arrive(nomad, "nomad-hero").added[0].martial_artist


@pytest.mark.parametrize(
    ("field", "slip"), [("vigor", "lots"), ("edges", [7]), ("special_abilities", "Hardy"), ("wounds", "two")]
)
def test_a_slip_in_an_older_character_file_is_refused_by_its_field(savage, field, slip):
    file = json.loads((FOLDER / "characters" / "savage-hero.json").read_bytes())
    file["character"][field] = slip
    with pytest.raises(Refused, match=field):
        import_character(savage.referee, json.dumps(file).encode())
