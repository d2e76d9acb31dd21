import pytest

from campaigns.engine.games import GAMES
from campaigns.store import undo
from tests.properties.play import CASTS, load_subjects, random_table
from tests.slow import seeds

load_subjects()
STEPS = 150


@pytest.mark.parametrize("seed", seeds(4))
@pytest.mark.parametrize("game", CASTS)
def test_the_log_folds_to_the_present_and_undo_walks_back_through_every_state(db, game, seed):
    with random_table(game, seed) as table:
        after = {}
        for _ in range(STEPS):
            table.step()
            state = table.snapshot()
            assert after.setdefault(undo.top(table.campaign).number, state) == state
    assert len(table.done) > 10, "Too little was played to show anything."
    assert table.folded() == state
    last = undo.top(table.campaign).number

    while top := undo.top(table.campaign):
        assert after.get(top.number, table.snapshot()) == table.snapshot()
        table.undo()
    assert table.snapshot() == table.folded() == table.start

    while undo.redo(table.referee).number < last:
        pass
    assert table.snapshot() == table.folded() == state


def test_every_game_has_a_cast_for_random_play():
    assert set(CASTS) == set(GAMES)
