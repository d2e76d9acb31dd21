"""How the log words a correction or an edit of a sheet."""

from dataclasses import fields

import pytest

from campaigns.characters.rules.edits import SHARED_LABELS
from campaigns.characters.rules.sheets import EditCharacter
from campaigns.engine.errors import Stale
from campaigns.engine.games import GAMES
from campaigns.features.clock.rules import MoveClock
from campaigns.visibility.log import latest_news

NEVER_LOGGED = {"id", "archived", "items", "effects", "counters", "shaken_at", "bleeds_at", "mending_since"}
NEVER_LOGGED |= {"abilities", "wounded_at", "treated_by", "recharging_since", "castings", "power_spent"}
NEVER_LOGGED |= {"original", "fatigue_levels", "spent", "fainted"}
NEVER_LOGGED |= {"provisional", "outfit", "advances_left", "advances_spent"}


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_field_of_a_sheet_has_words_for_the_log(game):
    names = {field.name for field in fields(game.character_type)}
    if game.key == "swade":
        names.remove("charisma")  # Its type holds it at 0.
    assert names - NEVER_LOGGED == set(SHARED_LABELS | game.sheet_labels)


@pytest.mark.parametrize(
    ("game", "values", "told"),
    [
        ("savage", {"wounds": 1}, "Wounds 0 → 1"),
        ("savage", {"state": "bleeding"}, "State up → Bleeding Out"),
        ("savage", {"shaken": True, "mechanoid": True}, "now a Mechanoid; now Shaken"),
        ("savage", {"base_pace": 8, "parry_adjustment": -1}, "Pace 6 → 8; Parry ± 0 → −1"),
        ("savage", {"bennies_a_night": 1}, "Bennies each game night as usual → 1; Bennies 0 → 1"),
        ("savage", {"skills": {"Fighting": "d8"}}, "Fighting unskilled → d8"),
        ("savage", {"description": "Tall.\nGrim."}, "Description added"),
        (
            "savage",
            {"standing": {"soak": "to_stay_up"}},
            "Standing answer to Soak: ask each time → only to stay up",
        ),
        ("nomad", {"role": "npc"}, "Kind player character → NPC"),
        ("nomad", {"money": 1250.5}, "Credits 0 → 1,250.50"),
        ("nomad", {"stamina_override": 30}, "Stamina 14 → 30; Full Stamina by Physical → 30"),
        ("nomad", {"talents": ["Drill", "Nerve"]}, "Talents: add Drill, Nerve"),
    ],
)
def test_an_edit_is_logged_in_the_sheets_own_words(request, game, values, told):
    table = request.getfixturevalue(game)
    table.do(MoveClock(seconds=3106812))
    table.do(EditCharacter(who=table.add("Vega"), values=values))
    assert latest_news(table.referee) == f"Vega's sheet is changed: {told}."


@pytest.mark.parametrize(
    ("edges", "told"),
    [
        (["Brawny", "Ace", "Quick"], "Edges: add Ace; Edges: drop Alertness"),
        (["Quick", "Brawny", "Alertness"], "Edges in another order"),
    ],
)
def test_of_a_list_only_the_entries_that_change_are_logged(savage, edges, told):
    vega = savage.add("Vega", edges=["Alertness", "Brawny", "Quick"])
    savage.do(EditCharacter(who=vega, values={"edges": edges}))
    assert latest_news(savage.referee) == f"Vega's sheet is changed: {told}."


def test_a_clash_of_edits_names_the_newer_value_in_words(savage):
    vega = savage.add("Vega", state="bleeding")
    with pytest.raises(Stale, match="changed this to Bleeding Out meanwhile"):
        savage.do(EditCharacter(who=vega, values={"state": "down"}, seen={"state": "up"}))
