import json
from contextlib import suppress

import pytest

from campaigns.characters.rules.rolls import RollDice
from campaigns.engine.characters import IN_PLAY, Character
from campaigns.engine.commands import load_command
from campaigns.engine.errors import Refused
from campaigns.features.transfer.exports import as_text, character_file
from campaigns.features.transfer.imports import import_character
from campaigns.store import services, undo
from tests.campaigns.features.transfer.files import Imported, exported
from tests.properties.play import CASTS, load_subjects, random_table
from tests.slow import seeds

load_subjects()
STOPS, STEPS = 4, 40


def stored_log(table):
    """With the columns that the file leaves out, and import works out again."""
    events = table.campaign.events.order_by("number")
    mentions = events.values_list("number", "mentions__record").order_by("number", "mentions__record")
    columns = ("number", "entry__number", "topic", "night", "secret", "roll_count", "words", "changes")
    return list(events.values_list(*columns)), list(mentions)


@pytest.mark.parametrize("seed", seeds(3))
@pytest.mark.parametrize("game", CASTS)
def test_export_import_and_export_again_gives_the_same_file_and_the_same_undo(db, game, seed):
    with random_table(game, seed) as table:
        for _ in range(STOPS):
            for _ in range(STEPS):
                table.step()
            file = exported(table)
            copy = Imported(file)
            assert exported(copy) == file
    assert len(table.done) > 10, "Too little was played to show anything."
    assert stored_log(copy) == stored_log(table)

    while undo.top(table.campaign):
        assert copy.snapshot() == table.snapshot()
        assert copy.undo()[0].number == table.undo()[0].number
    assert copy.snapshot() == table.start
    # With everything waiting to be redone, it is still a sound file.
    assert exported(Imported(exported(copy))) == exported(copy)


@pytest.mark.parametrize("seed", seeds(2))
@pytest.mark.parametrize("game", CASTS)
def test_any_character_exports_the_same_after_being_imported(db, game, seed):
    with random_table(game, seed) as table:
        for _ in range(120):
            table.step()
    characters = table.state.all(Character, *IN_PLAY)
    assert characters
    for character in characters:
        file = as_text(character_file(table.referee, character.id))
        arrived = import_character(table.referee, file).added[0]
        again = json.loads(as_text(character_file(table.referee, arrived.id)))
        again["character"]["name"] = character.name
        assert again == json.loads(file)
    assert exported(Imported(exported(table))) == exported(table)


def rework(table, since):
    """Amend, reroll, undo or redo, whichever the dice say."""
    random, referee = table.random, table.referee
    recent = table.campaign.entries.filter(standing="done", number__gt=since).order_by("-number")[:3]
    entry = table.pick(recent)
    match random.choice(["amend", "reroll", "undo", "redo", "roll"]):
        case "amend":
            inputs = entry.inputs | {"modifier": random.choice([-9, 0, 9])}
            services.amend(referee, entry.number, load_command(entry.command, inputs))
        case "reroll":
            services.reroll(referee, entry.number, table.pick(entry.faces))
        case "undo":
            undo.undo(referee, back_to=entry.number)
        case "redo":
            undo.redo(referee)
        case "roll":
            table.do(RollDice(dice="1d6"))


@pytest.mark.slow
@pytest.mark.parametrize("seed", seeds(2))
@pytest.mark.parametrize("game", CASTS)
def test_a_log_full_of_amendments_rerolls_and_undoing_is_imported(db, game, seed):
    with random_table(game, seed) as table:
        cast = table.campaign.entries.count()
        for n in range(1, 151):
            table.step()
            while table.chance(0.5):
                with suppress(Refused):
                    rework(table, since=cast)
            if n % 30 == 0:
                file = exported(table)
                assert exported(Imported(file)) == file
    assert {"amend", "undo", "redo"} <= set(table.campaign.entries.values_list("command", flat=True))
