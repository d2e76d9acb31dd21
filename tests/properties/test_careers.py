"""A legal hero stays legal from Novice to past Legendary, and nothing on the way is gained or lost."""

from copy import deepcopy
from random import Random

import pytest

from campaigns.characters.rules.advances.spending import TakeBackAdvance
from campaigns.characters.rules.building.creation import review_of
from campaigns.characters.rules.sheets import build
from campaigns.engine.commands import execute
from campaigns.engine.dice_sources import SeededDice
from campaigns.engine.games import GAMES
from campaigns.engine.play import Author, Play
from campaigns.engine.records import World
from campaigns.features.advancement.rules import Award
from campaigns.features.builder.rules.making import sheet_of
from campaigns.features.builder.rules.reopening import plan_of
from tests.campaigns.features.advancement.hero import experience_for
from tests.campaigns.games.savage.creation.heroes import ATTRIBUTES, DELUXE, SWADE
from tests.properties.advances import offered

ADVANCES = 22


def hero(dice, skills, edges, hindrances="", powers=""):
    lists = {"edges": edges, "hindrances": hindrances, "powers": powers}
    return {
        "wild_card": True,
        **{name: f"d{sides}" for name, sides in zip(ATTRIBUTES, dice.split(), strict=True)},
        "skills": dict(each.rsplit(" ", 1) for each in skills.split(", ")),
        **{name: text.split(", ") for name, text in lists.items() if text},
    }


def caster(game, background, skill, powers):
    rest = "Fighting d6, Shooting d6, Repair d8, Healing d6"
    rest += ", Notice d6, Stealth d4" if game == DELUXE else ""
    skills = f"{skill} d8, {rest}"
    return game, hero("6 8 8 4 4", skills, f"Arcane Background ({background})", powers=powers)


SOLDIER = "Fighting d8, Shooting d8, Piloting d8, Driving d8"
HEROES = {
    "Deluxe mage": caster(DELUXE, "Magic", "Spellcasting", "Bolt, Armor, Fear"),
    "Deluxe priest": caster(DELUXE, "Miracles", "Faith", "Smite, Healing"),
    "Deluxe psion": caster(DELUXE, "Psionics", "Psionics", "Bolt, Stun, Fear"),
    "Deluxe inventor": caster(DELUXE, "Weird Science", "Weird Science", "Bolt"),
    "Deluxe superhero": caster(DELUXE, "Super Powers", "Bolt", "Bolt"),
    "Deluxe elder": (
        DELUXE,
        hero("8 8 4 6 6", f"{SOLDIER}, Notice d8, Repair d8, Healing d6", "Noble", "Elderly"),
    ),
    "Deluxe youth": (
        DELUXE,
        hero("8 6 4 4 4", "Fighting d8, Shooting d8, Stealth d8, Notice d4", "Rich, Filthy Rich", "Young"),
    ),
    "mage": caster(SWADE, "Magic", "Spellcasting", "Bolt, Protection, Fear"),
    "priest": caster(SWADE, "Miracles", "Faith", "Smite, Healing, Relief"),
    "psion": caster(SWADE, "Psionics", "Psionics", "Bolt, Stun, Fear"),
    "inventor": caster(SWADE, "Weird Science", "Weird Science", "Bolt, Burst"),
    "gifted": caster(SWADE, "Gifted", "Focus", "Bolt"),
    "elder": (SWADE, hero("8 8 4 6 6", f"{SOLDIER}, Repair d8, Healing d6", "Luck", "Elderly")),
    "child": (
        SWADE,
        hero("8 6 4 4 4", "Fighting d8, Shooting d8, Stealth d8, Thievery d6", "Rich, Luck, Quick",
             "Young (Major), Curious"),
    ),
    "brute": (SWADE, hero("4 4 4 12 6", "Athletics d12, Fighting d10, Shooting d4", "Brute")),
    "linguist": (
        SWADE,
        hero("8 6 6 4 6", f"{SOLDIER}, Language (A) d8, Language (B) d6, Language (C) d6, Language (D) d6",
             "Linguist"),
    ),
    "spacer": ("nomad", {"combat": 3, "physical": 2, "archetype": "Soldier", "talents": ["Nerve"]}),
}  # fmt: skip


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("name", HEROES)
def test_a_legal_hero_has_no_fault_after_any_advance_and_reopening_him_changes_nothing(name, seed):
    (game, values), random = HEROES[name], Random(f"{name} {seed}")
    play = Play(GAMES[game], SeededDice(0), records=[World()], logged=False)
    sheet = play.add(build(play, {"name": "Ana", **values}))
    made = review_of(play, sheet)
    assert made.findings == []
    award = {"experience": experience_for(ADVANCES)} if game == DELUXE else {"advances": ADVANCES}
    execute(Award(targets=[sheet.id], **award), play)
    start = deepcopy(sheet)
    play.author = Author("player", referee=False, characters=frozenset([sheet.id]))

    while command := offered(play, sheet, random.choice):
        execute(command, play)
        review = review_of(play, sheet)
        assert review.faults + review.unchecked == []
        assert [each for each in review.unspent if "Languages" not in each.text] == []
        assert review.budgets[:3] == made.budgets[:3]

    plan = plan_of(play, sheet)
    plan.values["name"] = "Anna"
    rebuilt = sheet_of(play, plan, referee=False)
    rebuilt.name, rebuilt.outfit = "Ana", None
    assert rebuilt == sheet

    while sheet.advances_spent:
        execute(TakeBackAdvance(who=sheet.id, number=sheet.advances_spent[-1].number), play)
    assert sheet == start
