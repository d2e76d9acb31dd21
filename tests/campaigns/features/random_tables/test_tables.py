import pytest

from campaigns.engine.errors import Refused, Stale
from campaigns.features.random_tables.rules.tables import ArchiveTable, RandomTable, RollOnTable, WriteTable
from campaigns.features.random_tables.selectors import rows_with_chances
from campaigns.store.services import perform
from tests.duel import duellists
from tests.forms import opened

REACTION = "2d6\n2-5 Hostile\n6-8 Wary\n9-12 Friendly"


def write(table, text=REACTION, name="Reaction"):
    return table.do(WriteTable(name=name, text=text)).added[0].id


def log(table, viewer=None):
    return table.client(viewer).get(table.url("log")).text


@pytest.mark.parametrize(
    ("text", "dice", "modifier", "line"),
    [
        (REACTION, [2, 3], 0, "(5): Hostile"),
        (REACTION, [2, 3], 1, "(6): Wary"),
        (REACTION, [6, 6], 4, "(16): Friendly"),
        (REACTION, [1, 1], -2, "(0): Hostile"),
        ("d6+2\n3-5 Low\n6-8 High", [4], 0, "(6): High"),
        ("11-36 Low\n41-66 High", [4, 1], 0, "(41): High"),
        ("11-36 Low\n41-66 High", [1, 4], 0, "(14): Low"),
        ("01-99 Low\n00 High", [100], 0, "(100): High"),
    ],
)
def test_typed_dice_give_their_row(nomad, text, dice, modifier, line):
    nomad.do(RollOnTable(table=write(nomad, text), modifier=modifier), dice)
    assert f"Reaction {line}" in log(nomad)


def test_nobody_is_asked_for_a_die_that_does_not_exist(nomad):
    outcome = perform(nomad.referee, RollOnTable(table=write(nomad, "\n".join("ABCDEFG"))))
    (event,) = outcome.events
    assert event.facts["result"] == "ABCDEFG"[event.rolls[0].total - 1]


def test_a_roll_is_secret_unless_it_is_made_openly_and_then_players_get_only_its_row(nomad):
    player, id = nomad.player(nomad.add("Vega")), write(nomad)
    nomad.post("quick_table_roll", table=id)
    assert "Reaction" not in log(nomad, player)
    nomad.do(RollOnTable(table=id), [1, 1])
    assert "Reaction" not in log(nomad, player)
    nomad.do(RollOnTable(table=id, secret=False), [6, 6])
    assert "Reaction (12): Friendly" in log(nomad, player)
    assert "Hostile" not in log(nomad, player)


def test_a_roll_in_a_fight_joins_its_log_and_can_be_undone(nomad):
    duellists(nomad)
    nomad.do(RollOnTable(table=write(nomad)), [3, 4])
    assert "Reaction (7): Wary" in nomad.client().get(nomad.url("table")).text
    nomad.undo()
    assert nomad.campaign.entries.get(command="roll_on_table").standing == "undone"


def test_the_tool_is_offered_only_once_there_is_a_table_and_is_secret_at_first(nomad):
    assert "roll_on_table" not in nomad.client().get(nomad.url("campaign")).text
    nomad.add("Vega")
    id = write(nomad)
    assert "roll_on_table" in nomad.client().get(nomad.url("campaign")).text
    values = opened(nomad.client(), nomad.url("act", "roll_on_table")).fields.values
    assert (values["table"], values["secret"]) == ([str(id)], ["on"])


def test_a_tables_page_gives_each_rows_chance(nomad):
    id = write(nomad)
    table = nomad.state.get(RandomTable, id)
    assert [chance for _, chance in rows_with_chances(table)] == ["27.8%", "44.4%", "27.8%"]


def test_a_faulty_table_is_explained_beside_its_text_which_is_kept(nomad):
    form = opened(nomad.client(), nomad.url("act", "write_random_table"))
    response = form.send(name="Finds", text="1-2 Ice\n4-6 Gas")
    assert "Nothing has 3, between lines 1 and 2." in response.text.partition("text_error")[2]
    assert (form.fields.values["text"], nomad.state.all(RandomTable)) == ("1-2 Ice\n4-6 Gas", [])


def test_two_editors_keep_each_others_changes_and_are_told_of_a_clash(nomad):
    id = write(nomad)
    first, second, third = (
        opened(nomad.client(), nomad.url("act", "edit_random_table"), table=id) for _ in "123"
    )
    first.send(text="Yes\nNo")
    second.send(name="Oracle")
    assert "Someone has changed this meanwhile" in third.send(text="Left\nRight").text
    table = nomad.state.get(RandomTable, id)
    assert (table.name, table.dice, table.rows[0].result) == ("Oracle", "d2", "Yes")
    third.send(text="Left\nRight")
    assert nomad.state.get(RandomTable, id).rows[0].result == "Left"
    nomad.undo()
    assert nomad.state.get(RandomTable, id) == table


def test_a_deleted_table_cannot_be_rolled_until_it_is_restored(nomad):
    id = write(nomad)
    nomad.post("delete_random_table", table=id)
    with pytest.raises(Stale, match="has been deleted"):
        nomad.do(RollOnTable(table=id))
    assert "Restore Reaction" in nomad.client().get(nomad.url("random_tables")).text
    nomad.post("restore_random_table", table=id)
    nomad.do(RollOnTable(table=id), [1, 2])


def test_two_tables_cannot_share_a_name(nomad):
    id = write(nomad)
    with pytest.raises(Refused, match="already a table called"):
        write(nomad, name="REACTION")
    nomad.do(ArchiveTable(table=id))
    write(nomad)
    with pytest.raises(Refused, match="already a table called"):
        nomad.do(ArchiveTable(table=id, archived=False))


def test_a_secret_roll_can_be_amended_into_an_open_one_with_the_same_dice(nomad):
    player = nomad.player(nomad.add("Vega"))
    entry = nomad.do(RollOnTable(table=write(nomad)), [2, 3]).entry
    opened(nomad.client(), nomad.url("act", "roll_on_table"), amends=entry.number).send(secret="", modifier=1)
    assert "Reaction (6): Wary" in log(nomad, player)
    assert "Hostile" not in log(nomad, player)


def test_players_are_not_told_of_a_secret_roll_that_waits_for_real_dice(nomad):
    player = nomad.player(nomad.add("Vega"))
    perform(nomad.referee, RollOnTable(table=write(nomad)))
    assert "Roll on Reaction" in nomad.client().get(nomad.url("campaign")).text
    assert 'class="waiting"' not in nomad.client(player).get(nomad.url("campaign")).text
