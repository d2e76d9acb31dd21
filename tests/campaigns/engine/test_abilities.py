"""Names find their rows, and rules are gathered, whatever the game's rows happen to be."""

import random

import pytest

from campaigns.characters.rules.abilities import not_automated, settle_abilities
from campaigns.engine.abilities import CHOSEN, WHOLLY, Ability, Held, Rule
from campaigns.engine.ability_names import AbilityTable, heading
from campaigns.engine.characters import Effect
from campaigns.engine.dice import Modifier
from campaigns.engine.formulas import formula
from campaigns.engine.games import GAMES
from campaigns.engine.gathering import naming
from campaigns.engine.starter_abilities import add, cancel, rule
from campaigns.engine.state import State
from campaigns.engine.ticks import ticks_on
from campaigns.games.savage.deluxe.rules.sheet import DeluxeSheet
from campaigns.games.savage.rules.traits import trait_roll

TABLE = AbilityTable(
    [
        Ability(name="Guard", kind="edge", rules=[add(1, "parry")]),
        Ability(name="Improved Guard", kind="edge", rules=[add(2, "parry")], replaces=["Guard"]),
        Ability(name="Rock and Ore!", kind="edge", aliases=["Miner"]),
        Ability(name="Pet Blade", kind="edge", rules=[add(1, "attack", CHOSEN)]),
        Ability(name="Bulk", kind="special", rules=[add(1, "toughness", by_number=True)], number=1),
        Ability(name="Dread (Minor)", kind="hindrance"),
        Ability(name="Dread (Major)", kind="hindrance"),
    ]
)


def bearer(*texts, **values):
    character = DeluxeSheet(id=1, edges=list(texts), **values)
    character.abilities = [held for text in texts if (held := TABLE.match("edge", text))]
    settle_abilities(character)
    return character


def having(*rules, **values):
    row = Ability(name="Knack", kind="edge", rules=list(rules))
    return DeluxeSheet(id=1, abilities=[Held(entry="Knack", listed_as="edge", row=row)], **values)


@pytest.mark.parametrize(
    ("typed", "name", "number", "subject"),
    [
        ("GUARD", "Guard", 0, ""),
        ("guard (imp)", "Improved Guard", 0, ""),
        ("Imp. Guard", "Improved Guard", 0, ""),
        ("Guard, Improved", "Improved Guard", 0, ""),
        ("Rock 'n' Ore", "Rock and Ore!", 0, ""),
        ("Rock & Ore", "Rock and Ore!", 0, ""),
        ("miner", "Rock and Ore!", 0, ""),
        ("Pet Blade (Katana)", "Pet Blade", 0, "Katana"),
        ("Pet Blade: Katana", "Pet Blade", 0, "Katana"),
        ("Pet Blade (Katana): It was hers.", "Pet Blade", 0, "Katana"),
        ("Bulk (tall): +4", "Bulk", 4, "tall"),
        ("Dread (Major): spiders", "Dread (Major)", 0, "spiders"),
        ("Bulk", "Bulk", 1, ""),
        ("Bulk +4", "Bulk", 4, ""),
        ("Bulk+4", "Bulk", 4, ""),
        ("Bulk (−2)", "Bulk", -2, ""),
        ("Bulk –2: It is 3 feet long, and weighs 9 lb.", "Bulk", -2, ""),
        ("Bulk: It is about 3 feet long.", "Bulk", 1, ""),
        ("Dread", "Dread (Minor)", 0, ""),
        ("Dread (M)", "Dread (Major)", 0, ""),
        ("Dread (Major, spiders)", "Dread (Major)", 0, "spiders"),
    ],
)
def test_a_name_is_matched_as_people_type_it(typed, name, number, subject):
    held = TABLE.match("edge", typed)
    assert (held.row.name, held.number, held.subject) == (name, number, subject)


@pytest.mark.parametrize("typed", ["Guardian", "Body Guard", "Guard Dog", "Improved Bulk", "", "()", "+4"])
def test_a_name_that_only_resembles_a_row_is_not_matched(typed):
    assert TABLE.match("edge", typed) is None


def test_any_text_is_matched_or_not_and_never_breaks():
    chance, pieces = random.Random(14), ["Bulk", "Guard", "imp", *"()[]:;,.+-−—×9 é\n", "99999", "(M)"]
    for _ in range(3000):
        text = "".join(chance.choices(pieces, k=chance.randrange(1, 40)))
        held = TABLE.match("special", text)
        assert held is None or (abs(held.number) <= WHOLLY and len(held.subject) <= 80)
        assert len(heading(text)) <= 80


@pytest.mark.parametrize(
    ("texts", "parry"),
    [(["Guard"], 3), (["Guard", "guard"], 3), (["Guard", "Guard (Imp)"], 4), (["Guard (Imp)", "Guard"], 4)],
)
def test_an_improved_form_replaces_the_plain_one_and_nothing_counts_twice(texts, parry):
    assert bearer(*texts).parry == parry


def test_a_condition_that_a_referee_made_for_an_edge_counts_instead_of_it():
    assert bearer("Guard", effects={9: Effect(id=9, name="guard", modifiers={"parry": 1})}).parry == 3


def test_a_name_with_no_row_or_no_rule_is_not_automated():
    assert not_automated(bearer("Guard", "Miner", "Juggler")) == ["Miner", "Juggler"]


def test_a_subject_applies_by_itself_to_what_bears_its_name_and_is_a_tick_otherwise():
    character, state = bearer("Pet Blade (katana)"), State(GAMES["savage"])
    named, other = [naming("Grandfather's Katana")], [naming("Sword")]
    assert (character.bonus("attack", tags=named), character.bonus("attack", tags=other)) == (1, 0)
    assert ticks_on(state, character, ["attack"], named) == []
    (tick,) = ticks_on(state, character, ["attack"], other)
    assert character.modifiers("attack", tags=other, ticks=[tick.id]) == [Modifier("Pet Blade", 1, 1)]


@pytest.mark.parametrize(
    ("rules", "wounds", "bonus"),
    [
        ([cancel("Wounds", 1)], 0, 0),
        ([cancel("Wounds", 1)], 3, -2),
        ([cancel("Wounds", 2), cancel("Wounds", 2)], 3, 0),
        ([rule("halve", 0, "all", penalty="Wounds")], 3, -1),
        ([cancel("Fatigue")], 2, -2),
        ([cancel("Wounds", 1, "notice")], 2, -2),
    ],
)
def test_a_rule_never_cancels_more_of_a_penalty_than_there_is(rules, wounds, bonus):
    assert trait_roll(having(*rules, wounds=wounds), "Vigor").bonus == bonus


def test_a_rule_that_names_nothing_does_nothing_and_says_so():
    broken = [Rule(what="luck", value=2), add(2, "vigor", "at dawn")]
    assert trait_roll(having(*broken), "Vigor").bonus == 0
    assert formula(broken, GAMES["savage"]) == "a rule that cannot be played; a rule that cannot be played"


def test_a_rule_is_read_back_as_one_line():
    assert formula([add(2, "unshake")], GAMES["savage"]) == "+2 to recover from Shaken"


@pytest.mark.parametrize(
    ("rules", "words"),
    [
        (
            [add(1, "parry", "cast_unraised"), add(2, "parry", "cast_raised")],
            "+1 to Parry (+2 with a raise)",
        ),
        (
            [add(1, "parry", "cast_unraised"), add(2, "toughness", "cast_raised")],
            "+1 to Parry if cast without a raise; +2 to Toughness if cast with a raise",
        ),
        (
            [add(1, "parry", tick="at bay"), add(2, "toughness", tick="at bay"), add(1, "pace")],
            "+1 to Parry and +2 to Toughness, at bay (a tick); +1 to Pace",
        ),
    ],
)
def test_a_formula_says_once_what_its_rules_share(rules, words):
    assert formula(rules, GAMES["savage"]) == words
