"""Casting from a page, what each viewer is shown, and stat blocks."""

import re

import pytest

from campaigns.abilities.models import AbilityRow, columns_of
from campaigns.engine.abilities import Ability
from campaigns.engine.commands import execute
from campaigns.engine.dice_sources import SeededDice
from campaigns.engine.errors import Refused
from campaigns.engine.games import GAMES
from campaigns.engine.play import Play
from campaigns.engine.power_formulas import power_faults, power_formula
from campaigns.engine.powers import Power
from campaigns.engine.starter_abilities import add, starter_table
from campaigns.engine.trials import SCRATCH_IDS, Copies
from campaigns.games.savage.rules.blocks import Received
from campaigns.games.savage.rules.pasting import import_of
from campaigns.games.savage.rules.sheet import Savage
from campaigns.web.forms import previews
from combat.savage.rules.casting import Cast
from tests.campaigns.games.savage.statblocks.reading import read_statblock
from tests.combat.savage.powers.circle import WORKS, Circle
from tests.forms import opened

POWERS = [row.name for row in starter_table(GAMES["savage"]).of_kind("power")]
HEAD = "Hedge witch\nAttributes: Agility d6, Smarts d8, Spirit d8\nSkills: Spellcasting d8\n"


def test_every_power_can_be_cast_by_a_player_from_its_form_as_it_opens(db):
    table = Circle(real_dice=False)
    ana = table.caster(*POWERS, background="Miracles", gear=["Knife"], power_points=999)
    bo = table.npc(vigor="d12+50")
    player = table.player(ana, real_dice=False)
    table.begin({ana: "AS", bo: "2C"})
    client = table.client(player)
    for power in POWERS:
        form = opened(client, table.url("act", "cast"), who=ana, power=power)
        response = form.send(confirmed=1, **({"subject": "Block"} if "Gift" in power else {}))
        assert (response.status_code, table.points(ana) < 999) == (204, True), power
        table.undo()


def test_with_several_powers_the_form_first_asks_which(table):
    ana = table.caster("Bolt", "Armor", "Weather magic")
    html = table.client().get(table.url("act", "cast"), {"who": ana}, headers={"HX-Request": "true"}).text
    assert re.findall(r"power=(\w+)", html) == ["Bolt", "Armor"]
    assert "no such power" in table.post("cast", form=1, who=ana, power="Fly").text


def test_a_casting_is_amended_with_the_same_dice(table):
    ana, cy = table.caster("Boost Trait"), table.hero("Cy")
    entry = table.cast(ana, "Boost/Lower Trait", [ana], WORKS, subject="Vigor", keep=True).entry
    form = opened(table.client(), table.url("act", "cast"), amends=entry.number)
    assert form.send(targets=cy).status_code == 204
    assert (table.effects(ana), table.effects(cy), table[ana].castings[0].kept) == (
        [],
        ["Boost Trait (Vigor)"],
        True,
    )


def test_nothing_about_powers_shows_for_a_character_who_has_none(table):
    ana, bo = table.hero(), table.npc()
    table.begin({ana: "AS", bo: "2C"})
    player = table.player(ana)
    for page in (
        table.page("sheet", ana, viewer=player),
        table.page("table", viewer=player),
        table.page("table"),
    ):
        assert not re.search(r"\b(Powers?|PP|Cast)\b", page)


def test_players_never_learn_an_npcs_powers_or_points(table):
    ana = table.hero()
    witch = table.npc(
        "Witch", edges=["AB (Magic)"], powers=["Deflection", "Puppet", "Blast"], power_points=77
    )
    player = table.player(ana)
    table.begin({witch: "AS", ana: "2C"})
    outcome = table.cast(witch, "Deflection", [witch], [3], modifier=3, keep=True)
    table.cast(witch, "Puppet", [ana], [3, 2, 2], modifier=4)
    table.cast(witch, "Blast", [ana], [2, 3, 3])
    assert table.told(outcome, player) == ["Witch casts a power: success."]
    assert table.told(outcome)[0] == "Witch casts a power: success. 2 PP; 75 left. It is Deflection."
    assert table.effects(ana) == ["Unknown power"]
    for page in (
        table.page("table", viewer=player),
        table.page("sheet", ana, viewer=player),
        table.page("log", viewer=player),
    ):
        assert not re.search(r"Deflection|Puppet|Blast|Spellcasting|\bPP\b", page)


def test_a_players_odds_leave_out_what_an_npc_adds(table):
    ana, bo = table.caster("Bolt", "Puppet"), table.npc(edges=["Dodge"])
    player = table.player(ana)
    table.begin({ana: "AS", bo: "2C"})
    bolt, puppet = (Cast(who=ana, power=power, targets=[bo]) for power in ("Bolt", "Puppet"))
    assert previews(player, bolt) == ["Hit 81.3% · Raise 24.7%, before what the target adds"]
    assert previews(player, puppet) == ["Success 81.3% · Raise 24.7%"]
    assert previews(table.referee, bolt)[0].startswith("Hit 66.7% · ")


@pytest.mark.parametrize(
    ("power", "label"), [("Bolt", "Shaken or worse"), ("Stun", "Not resisted"), ("Banish", "Not resisted")]
)
def test_the_odds_of_a_power_agree_with_seeded_play(table, power, label):
    ana, bo = table.caster(power), table.npc(edges=["Arcane Resistance", "Dodge"])
    command, copies, worked = Cast(who=ana, power=power, targets=[bo]), Copies(table.state), 0
    shown = float(re.search(rf"{label} ([\d.]+)%", previews(table.referee, command)[0])[1])
    dice = SeededDice(7)
    for _ in range(2000):
        play = Play(GAMES["savage"], dice, store=copies, last_id=SCRATCH_IDS, logged=False)
        execute(command, play)
        worked += play.get(Savage, bo).shaken or not play.get(Savage, bo).up
    assert abs(worked / 20 - shown) < 3


@pytest.mark.parametrize(
    ("fields", "faulty"),
    [
        ({"duration": "a while"}, "duration"),
        ({"duration": "3 rounds / "}, "duration"),
        ({"does": "damage"}, "dice"),
        ({"does": "damage", "dice": "7"}, "dice"),
        ({"upkeep": 1}, "upkeep"),
        ({"duration": "1 min", "upkeep": 1, "upkeep_every": "1 s"}, "upkeep_every"),
        ({"opposed": True}, "resisted_by"),
        ({"two_ways": "Warm"}, "two_ways"),
        ({"most": 3, "each": "shot"}, "each"),
    ],
)
def test_a_power_that_could_not_be_cast_is_faulted_by_field(fields, faulty):
    assert list(power_faults(Power(**fields))) == [faulty]


@pytest.mark.parametrize(
    "text",
    [
        "Edges: AB (Magic), Power Points\nPowers: bolt (fire), healing\nPower Points: 25\nGear: Staff",
        "Pace: 6; Parry: 2; Toughness: 5; Power Points: 25\nSpells: bolt (fire), healing.",
        "Powers: bolt (fire), healing. Power Points: 25",
        "Powers (25 PP): bolt (fire), healing",
        "Powers: bolt (fire), healing (25 Power Points)",
        "Special Abilities:\n• Powers: bolt (fire), healing.\n• Power Points: 25",
        "Special Abilities:\nPowers: bolt (fire), healing (PP: 25)",
    ],
)
def test_a_stat_block_gives_its_powers_and_keeps_its_stated_points(table, text):
    block = read_statblock(HEAD + text)
    assert (block.powers, block.power_points) == (["bolt (fire)", "healing"], 25)
    assert (block.unread, block.special_abilities) == ([], [])
    witch = table.do(import_of(Received(block), table.state.game, {})).added[0]
    assert [held.row.name for held in witch.abilities if held.row.power] == ["Bolt", "Healing"]
    written = read_statblock(table.state.game.stat_block(witch))
    assert (witch.full_power_points, written.powers, written.power_points) == (25, block.powers, 25)


def test_abilities_around_a_line_of_powers_stay_abilities_and_so_does_prose():
    prose = "Spells: She knows whatever suits the story that night."
    block = read_statblock(
        f"{HEAD}Special Abilities:\n• Hardy\n• Powers: bolt\n• {prose}\n• Fearless\nPower Points: 9"
    )
    assert (block.powers, block.power_points, block.special_abilities) == (
        ["bolt"],
        9,
        ["Hardy", prose, "Fearless"],
    )


def test_the_edit_form_gives_a_sheet_powers(table):
    ana = table.hero()
    form = opened(table.client(), table.url("act", "edit_sheet"), who=ana)
    assert "from 0 to 999" in form.send(powers="bolt, Healing", power_points=1000).text
    assert form.send(power_points=12).status_code == 204
    assert "12/12 PP" in table.page("sheet", ana)


def test_a_referees_own_power_works_with_no_code(table):
    power = Power(cost=4, does="damage", dice="1d4+3", condition="Prone", duration="2 rounds")
    power.resisted_by, power.resist_modifier = "Vigor", -1
    row = Ability(name="Frostbite", kind="power", rules=[add(-2, "pace")], power=power)
    AbilityRow.objects.create(campaign=table.campaign, game="savage", **columns_of(row))
    ana, bo = table.caster("frostbite"), table.npc()
    table.cast(ana, "Frostbite", [bo], [*WORKS, 4, 2])
    assert (table.points(ana), table[bo].shaken, table[bo].pace) == (6, True, 4)
    assert table.effects(bo) == ["Prone", "Frostbite"]
    table.wait(12)
    assert table.effects(bo) == []


def test_a_broken_power_is_refused_and_takes_no_page_down(table):
    sheet = table[table.caster("Bolt")]
    sheet.abilities[-1].row.power.dice = "lots"
    play = Play(GAMES["savage"], SeededDice(1), records=[table.state.world, sheet], logged=False)
    with pytest.raises(Refused, match="until its row is mended"):
        execute(Cast(who=sheet.id, power="Bolt", targets=[sheet.id]), play)
    assert "lots damage" in power_formula(sheet.abilities[-1].row.power)


def test_a_rehearsal_says_that_nobody_casts(table):
    table.prepare(table.caster("Bolt"), table.npc())
    assert re.search(r"Nobody [^.]*casts a power", table.page("rehearsal", table.fight_id))
