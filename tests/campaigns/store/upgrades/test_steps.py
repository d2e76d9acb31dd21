"""What each step does. tests/released/ runs them all on what a release really stored."""

import pytest

from campaigns.characters.rules.sheets import EditCharacter
from campaigns.store.upgrades.format_3 import SeparateSavageFights
from campaigns.visibility.log import latest_news
from combat.nomad.rules.attack import Attack
from tests.campaigns.store.upgrades.older import upgrade_from
from tests.combat.rules.test_story import lines


@pytest.mark.parametrize(
    ("stored", "told"),
    [
        ("Wounds 0 → 1; Mending since none → 3106812", "Wounds 0 → 1"),
        (
            "State up → bleeding; Shaken yes → no; Bleeds at none → 18",
            "State up → Bleeding Out; no longer Shaken",
        ),
        ("Skills Fighting d6, Notice d4 → Fighting d8, Notice d4", "Fighting d6 → d8"),
        ("Standing parry hardest → none", "Standing answer to Parry: as hard as possible → ask each time"),
        ("Stamina override none → 30; Parry dice 1 → 2", "Full Stamina by Physical → 30; Parry Dice 1 → 2"),
        ("Name Vega; the Bold → Rook; Base pace 6 → 8", "Name Vega; the Bold → Rook; Pace 6 → 8"),
    ],
)
def test_an_edit_that_was_stored_with_field_names_and_raw_values_is_shown_without_them(savage, stored, told):
    savage.do(EditCharacter(who=savage.add("Vega"), values={"wounds": 1}))
    event = savage.campaign.events.latest("number")
    event.body["facts"] = {"edits": stored}
    event.save()
    upgrade_from(1, savage)
    assert latest_news(savage.referee) == f"Vega's sheet is changed: {told}."


def test_an_attack_that_was_stored_without_its_circumstances_shows_its_dice(nomad):
    nomad.do(Attack(who=nomad.add("Vega", ["Pistol"]), target=nomad.add("Bo"), band="far"), [1] * 4)
    event = nomad.campaign.events.get(body__kind="nomad.missed")
    del event.body["facts"]["how"]
    event.save()
    upgrade_from(1, nomad)
    assert [line.detail for line in lines(nomad.referee, "nomad.missed")] == ["2 Disadvantage dice."]


def old_fight():
    fighters = {"4": {"side": "Foes", "card": "AS", "interrupted": 7}}
    return {"kind": "fight", "fighters": fighters, "deck": ["2C"], "reshuffle": True, "light": "dim"}


@pytest.mark.parametrize(
    ("game", "expected"),
    [
        ("savage", old_fight() | {"kind": "savage.fight"}),
        ("nomad", {"kind": "fight", "fighters": {"4": {"side": "Foes"}}}),
    ],
)
def test_only_a_savage_worlds_fight_keeps_its_cards_and_light(game, expected):
    SeparateSavageFights(game).record(fight := old_fight())
    assert fight == expected


@pytest.mark.parametrize("command", ["start_fight", "next_turn"])
def test_cards_typed_from_a_real_deck_become_draws(command):
    entry = {"command": command, "inputs": {"opening": {"order": [], "cards": {"4": "AS"}}}}
    SeparateSavageFights("savage").command(entry)
    assert entry["inputs"] == {"opening": {"order": [], "draws": {"4": "AS"}}}
