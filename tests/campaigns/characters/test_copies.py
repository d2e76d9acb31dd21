"""Copies of a character: to and from the library, into a fight, and with a prepared fight."""

from dataclasses import replace

import pytest

from campaigns.characters.rules.copies import CopyCharacter, copy_of
from campaigns.characters.rules.effects import AddEffect
from campaigns.characters.rules.sheets import Hide
from campaigns.engine.characters import Counter, Effect, Item
from campaigns.engine.dice_sources import SeededDice
from campaigns.engine.games import GAMES
from campaigns.engine.gear import Gear
from campaigns.engine.play import Play
from campaigns.engine.records import encode
from campaigns.features.counters.rules import SetCounter
from campaigns.games.nomad.rules.sheet import Nomad
from campaigns.games.savage.rules.wounds import HEALING_INJURY, PERMANENT_INJURY
from campaigns.store.records import save_records
from combat.rules.roster import Join
from tests.duel import prepare

PARTS = ("items", "effects", "counters")


def test_a_copy_loses_nothing_when_its_new_ids_are_among_its_old_ones():
    original = Nomad(
        name="Vega",
        items={n: Item(id=n, gear=Gear(name=f"Crate {n}")) for n in range(2, 42)},
        effects={n: Effect(id=n, name=f"Scar {n}") for n in range(42, 62)},
        counters={n: Counter(id=n, name=f"Tally {n}", value=1, maximum=2) for n in range(62, 82)},
    )
    copy = copy_of(Play(GAMES["nomad"], SeededDice(0), last_id=9), original, "Vega", "pc")
    for part in PARTS:
        had, has = getattr(original, part), getattr(copy, part)
        assert [thing.name for thing in has.values()] == [thing.name for thing in had.values()]
        assert list(has) == [thing.id for thing in has.values()]


def copied(table, who, role):
    return table.do(CopyCharacter(who=who, role=role)).added[0].id


def brought_in(table, template):
    return table[table.do(Join(fight=prepare(table), template=template)).added[0].id]


def sheet(character):
    """All of it but its identity."""
    data = encode(character) | {"id": 0, "name": "", "role": "", "original": None}
    return data | {part: [each | {"id": 0} for each in data[part].values()] for part in PARTS}


@pytest.fixture(params=["nomad", "savage"])
def table(request):
    return request.getfixturevalue(request.param)


@pytest.fixture
def villain(table):
    build = {"nomad": {"combat": 2}, "savage": {"wild_card": True}}[table.campaign.game]
    gear = [Gear(name="Gun", kind="weapon", damage="2d6", shots=6), Gear(name="Vest", kind="armor")]
    id = table.add("Villain", gear, role="npc", money=40, **build)
    table.do(SetCounter(who=id, name="Grenades", maximum=3))
    table.do(AddEffect(targets=[id], name="Drilled", modifiers={"all": 1}))
    return id


def ruin(table, id, state):
    """Leave on a stored sheet every mark that play can."""
    character = table[id]
    character.state, character.wounds, character.fatigue, character.hidden = state, 1, 1, True
    gun, vest = character.items.values()
    gun.broken, gun.shots_fired, vest.place = True, 4, "confiscated"
    for counter in character.counters.values():
        counter.value = 0
    marks = [Effect(name="Off balance", ends="turn"), Effect(name="Dazzled", ends="time", ends_at=60)]
    if isinstance(character, Nomad):
        character.stamina = character.parry_dice = 0
    else:
        character.bennies, character.bleeds_at, character.mending_since = 0, 6, 0
        character.shaken, character.shaken_at = True, 0
        marks += [Effect(name="Lamed", source=source) for source in (HEALING_INJURY, PERMANENT_INJURY)]
    character.effects |= {n: replace(effect, id=n) for n, effect in enumerate(marks, 9000)}
    save_records(table.campaign, [character])


@pytest.mark.parametrize("state", ["up", "down", "dead"])
def test_an_npc_goes_into_the_library_as_he_was_before_any_harm(table, villain, state):
    unharmed = sheet(table[villain])
    ruin(table, villain, state)
    entry = copied(table, villain, "library")
    assert sheet(table[entry]) == sheet(brought_in(table, entry)) == unharmed
    assert (table[villain].state, table[villain].hidden) == (state, True)


def test_an_entry_that_was_stored_fallen_and_hidden_makes_copies_that_are_up_and_in_sight(table, villain):
    entry = copied(table, villain, "library")
    ruin(table, entry, "down")
    for copy in (brought_in(table, entry), *(table[copied(table, entry, role)] for role in ("npc", "pc"))):
        assert sheet(copy) == sheet(table[villain])


def test_an_entry_that_is_wounded_but_up_passes_on_its_wound_and_nothing_fleeting(table, villain):
    entry = copied(table, villain, "library")
    ruin(table, entry, "up")
    copy = brought_in(table, entry)
    assert (copy.wounds, copy.hidden, copy.timed) == (1, False, False)


def test_a_copy_of_a_hidden_npc_is_hidden_only_if_it_is_an_npc_too(table, villain):
    table.do(Hide(targets=[villain], hidden=True))
    assert [table[copied(table, villain, role)].hidden for role in ("npc", "pc")] == [True, False]


def test_standing_answers_pass_between_npcs_but_never_to_or_from_a_hero(nomad):
    guard = nomad.add("Sentry", role="library", standing={"parry": "low"})
    vega = nomad.add("Vega", standing={"parry": "never"})
    assert (
        nomad[copied(nomad, guard, "npc")].standing == brought_in(nomad, guard).standing == {"parry": "low"}
    )
    for original, role in [(guard, "pc"), (vega, "pc"), (vega, "npc"), (vega, "library")]:
        assert nomad[copied(nomad, original, role)].standing == {}


def test_a_player_sees_his_standing_answers_on_his_sheet(nomad):
    vega = nomad.add("Vega", standing={"parry": "low", "riposte": "always"})
    page = nomad.client(nomad.player(vega)).get(nomad.url("sheet", vega)).text
    assert "Parry: low effort; Riposte: always." in page
