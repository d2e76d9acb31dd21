"""What the scenarios cannot say of falls, fire and poison: tables, scenes, actions and wording."""

from dataclasses import asdict

import pytest

from campaigns.characters.rules.ailments import ailments_of
from campaigns.characters.rules.copies import CopyCharacter
from campaigns.characters.rules.effects import EndEffect
from campaigns.characters.rules.sheets import EditCharacter
from campaigns.characters.rules.venom import Venom, modifier_in
from campaigns.engine.errors import Refused, Unconfirmed
from campaigns.engine.gear import Gear
from campaigns.features.clock.rules import MoveClock
from campaigns.features.settings.rules import ChangeSettings, EditHouseTable
from campaigns.games.savage.rules.blocks import values_of
from campaigns.store import services
from combat.rules.fights import Opening
from combat.rules.lifecycle import PrepareFight, StartFight
from combat.rules.roster import Join
from combat.savage.rules.attack import Attack
from hazards.core.rules.scenes import EndScene, OpenScene
from hazards.perils.rules.creatures import kind_of
from hazards.perils.rules.falls import Fall
from hazards.perils.rules.fire import PutOutFire, SetOnFire
from hazards.perils.rules.gravity import SetGravity, gravity_on
from hazards.perils.rules.poison import Poison
from hazards.perils.rules.tables import FALLS, FIRES, GRAVITY_TABLE, POISONS
from tests.campaigns.games.savage.statblocks.reading import read_statblock
from tests.hazards.helpers import lines, logged_in, move


def edit(table, house, *added, place=0, **changed):
    rows = [asdict(row) for row in house.default]
    rows[place] |= changed
    table.do(EditHouseTable(table=house.key, rows=[*rows, *added]))


def scene_with(table, *members, **values):
    return table.do(OpenScene(name="Shaft", members=list(members), **values)).added[0].id


def begin_fight(table, opening, *fighters):
    fight = table.do(PrepareFight(name="Hold")).added[0].id
    table.do(Join(fight=fight, characters=list(fighters)))
    table.do(StartFight(fight=fight, opening=opening))
    return fight


def test_a_fight_comes_before_a_scene_and_a_scene_before_the_campaign(nomad):
    ana, bo, cy = map(nomad.add, ("Ana", "Bo", "Cy"))
    nomad.do(ChangeSettings(values={"gravity": "lunar"}))
    scene, plain = scene_with(nomad, ana, bo), scene_with(nomad, bo)
    nomad.do(SetGravity(encounter=scene, gravity="high"))
    nomad.do(SetGravity(encounter=begin_fight(nomad, Opening(order=[ana]), ana), gravity="none"))

    def gravities(*named):
        return [gravity_on(nomad.state, nomad[id], *named) for id in (ana, bo, cy)]

    assert gravities() == ["none", "high", "lunar"]
    assert (gravities(scene), gravities(plain)) == (["high"] * 3, ["lunar"] * 3)
    nomad.do(EndScene(scene=scene))
    assert gravities() == ["none", "lunar", "lunar"]


def test_a_copy_of_a_prepared_fight_keeps_its_gravity_and_players_hear_of_neither(nomad):
    player, fight = nomad.player(nomad.add("Ana")), nomad.do(PrepareFight(name="Hold")).added[0].id
    nomad.do(SetGravity(encounter=fight, gravity="low"))
    assert nomad.do(PrepareFight(name="Again", like=fight)).added[0].gravity == "low"
    assert not [line for line in lines(nomad, player) if "gravity" in line.text]


def test_a_fall_follows_the_house_tables_exactly(nomad):
    bo = nomad.add("Bo")
    edit(nomad, GRAVITY_TABLE, place=2, share="0.4")
    edit(nomad, FALLS, {"name": "Water", "metres": 10, "damage": "2", "most": 3})
    nomad.do(Fall(targets=[bo], metres=7.5, gravity="low"), [1])
    assert lines(nomad, nomad.referee)[-2].text == "Bo falls 7.5 m in low gravity."
    nomad.do(Fall(targets=[bo], metres=100, kind="water"))
    assert nomad[bo].stamina == 14 - 2 - 6


def test_a_fire_keeps_the_damage_that_it_began_with(nomad):
    bo = nomad.add("Bo")
    edit(nomad, FIRES, damage="1d4+1")
    nomad.do(SetOnFire(targets=[bo]), [1])
    nomad.do(EditHouseTable(table=FIRES.key, rows=None))
    move(nomad, "6 s", [2])
    assert nomad[bo].stamina == 14 - 2 - 3


def test_a_fire_that_rolls_nothing_stops_a_long_move_all_the_same(nomad, monkeypatch):
    monkeypatch.setattr("campaigns.engine.clock.MOST_ROLLS", 20)
    edit(nomad, FIRES, damage="0")
    nomad.do(SetOnFire(targets=[nomad.add("Bo")]))
    assert "20 rolls at most" in nomad.do(MoveClock(seconds=3600)).warnings[0]
    assert nomad.state.now == 20 * 6


def test_a_referees_own_poison_does_what_its_row_says(nomad):
    bo = nomad.add("Bo")
    edit(
        nomad,
        POISONS,
        {"name": "Dust lung", "family": "disease", "wounds": 2, "result": "dead", "time": "3 d"},
    )
    nomad.do(Poison(targets=[bo], kind="Dust lung"), [1, 1, 6, 6, 6, 6])
    assert (nomad[bo].wounds, nomad[bo].state) == (2, "up")
    move(nomad, "1 week")
    assert (nomad[bo].state, nomad.state.now) == ("dead", 3 * 86400)
    assert "Bo dies of Dust lung disease." in [line.text for line in lines(nomad, nomad.referee)]


@pytest.mark.parametrize(
    ("house", "changed", "complaint"),
    [
        (GRAVITY_TABLE, {"share": "1/0"}, "Write it like 1/6"),
        (GRAVITY_TABLE, {"share": "-1"}, "Write it like 1/6"),
        (GRAVITY_TABLE, {"gravity": "high"}, "exactly one row for each"),
        (FALLS, {"metres": 0}, "from 1 to 100,000"),
        (FALLS, {"damage": "6d6"}, "from 1 to 8"),
        (FALLS, {"damage": "lots"}, "not a dice expression"),
        (FIRES, {"name": " "}, "It needs a name"),
        (FIRES, {"damage": "-2"}, "cannot be negative"),
        (POISONS, {"name": "lethal"}, "An earlier row is already called"),
        (POISONS, {"time": "soon"}, "not a length of time"),
        (POISONS, {"time": "50d100 years"}, "100 years at most"),
        (POISONS, {"wounds": -1}, "from 0 to 9"),
    ],
)
def test_a_row_that_the_rules_could_not_use_is_refused(nomad, house, changed, complaint):
    with pytest.raises(Refused, match=complaint):
        edit(nomad, house, **changed)


def test_a_refusal_names_the_cell(nomad):
    with pytest.raises(Refused) as refused:
        edit(nomad, POISONS, place=2, time="soon")
    assert refused.value.field == "2.time"


def test_what_follows_is_logged_in_the_scene_where_it_began(nomad):
    bo, scene = nomad.add("Bo"), scene_with(nomad, prepared=True)
    nomad.do(SetOnFire(targets=[bo], scene=scene), [1, 1])
    move(nomad, "6 s", [1, 1])
    nomad.do(PutOutFire(who=bo, target=bo), [6, 6])
    fires = [kind for kind in logged_in(nomad, scene) if kind.startswith("fire")]
    assert fires == ["fire.caught", "fire.burned", "fire.own_out"]


def test_a_move_past_a_death_or_through_a_fire_asks_first(savage):
    ana, bo = savage.add("Ana", wild_card=True), savage.add("Bo")
    savage.do(Poison(targets=[ana], kind="Lethal"), [1, 2, 3, 4])
    assert services.perform(savage.referee, MoveClock(seconds=60), confirmed=False).entry
    savage.do(SetOnFire(targets=[bo]), [1, 1])
    with pytest.raises(Unconfirmed) as asked:
        services.perform(savage.referee, MoveClock(seconds=360), confirmed=False)
    assert (
        asked.value.message == "Still on fire, and burning each round: Bo. Ana dies in 6 min unless treated."
    )


@pytest.mark.parametrize(("kind", "dice"), [("Mild", []), ("Knockout", [1, 1]), ("Paralysing", [1, 1])])
def test_ending_the_condition_by_hand_ends_all_that_the_poison_did(nomad, kind, dice):
    bo = nomad.add("Bo", fatigue=1)
    nomad.do(Poison(targets=[bo], kind=kind), [1, 1, *dice])
    nomad.do(EndEffect(who=bo, effect=ailments_of(nomad[bo])[0].id))
    assert (nomad[bo].state, nomad[bo].fatigue, nomad[bo].effects, nomad[bo].timed) == ("up", 1, {}, False)


def test_a_level_that_the_referee_has_removed_is_not_removed_again(nomad):
    bo = nomad.add("Bo")
    nomad.do(Poison(targets=[bo], kind="Mild"), [1, 1])
    nomad.do(EditCharacter(who=bo, values={"fatigue": 0}))
    nomad.do(EditCharacter(who=bo, values={"fatigue": 1}))
    move(nomad, "2 d")
    assert (nomad[bo].fatigue, nomad[bo].effects) == (1, {})


def test_a_library_copy_is_neither_burning_nor_dying(savage):
    bo = savage.add("Bo", wild_card=True)
    savage.do(Poison(targets=[bo], kind="Lethal"), [1, 2, 3, 4])
    savage.do(SetOnFire(targets=[bo]), [1, 1])
    assert savage.do(CopyCharacter(who=bo, role="library", name="Pattern")).added[0].effects == {}


def test_putting_out_a_fire_is_an_action_and_a_second_is_at_minus_two(savage):
    ana, bo = savage.add("Ana", wild_card=False), savage.add("Bo", wild_card=False)
    begin_fight(savage, Opening(draws={ana: "KS", bo: "3S"}), ana, bo)
    savage.do(SetOnFire(targets=[ana]), [1, 1])
    savage.do(PutOutFire(who=ana, target=ana), [3])
    second = savage.do(PutOutFire(who=ana, target=ana), [5])
    assert (second.events[-1].kind, second.events[-1].rolls[0].total) == ("fire.own_not_out", 3)
    assert savage.do(PutOutFire(who=bo, target=ana), [4]).warnings == ["Bo acted out of turn."]


@pytest.mark.parametrize(
    ("subject", "entry", "kind"),
    [
        ("", "Poison (-2)", "Lethal"),
        ("Mild", "Poison (Mild, -2): it is never fatal.", "Mild"),
        ("Paralysis", "Poison (Paralysis)", "Paralysing"),
        ("disease", "Poison (disease)", "Disease"),
        ("", "Paralyzing Poison", "Paralysing"),
        ("", "Poison: The victim falls asleep for some hours.", "Knockout"),
        ("", "Poison: Vigor or be knocked out.", "Knockout"),
        ("", "Poison: He is paralysed, and dies within the hour.", "Lethal"),
        ("", "Poison: Non-lethal.", "Mild"),
        ("", "Poison: It is not fatal, but leaves him unconscious.", "Knockout"),
        ("", "Poison: A failure costs a level of Fatigue.", "Mild"),
        ("", "Poison: Worse than any disease, and shrugged off by no soldier.", "Lethal"),
    ],
)
def test_a_creatures_poison_is_lethal_unless_it_says_otherwise(nomad, subject, entry, kind):
    assert kind_of(nomad.state, Venom(False, 0, subject, entry)).name == kind


def test_a_creature_can_name_the_referees_row_and_outlives_the_loss_of_lethal(nomad):
    row = {"name": "Moon fever", "family": "disease", "wounds": 0, "result": "down", "time": "1 d"}
    nomad.do(EditHouseTable(table=POISONS.key, rows=[row]))
    said = [(True, "Infection: It carries moon fever."), (True, "Infection"), (False, "Poison")]
    kinds = [kind_of(nomad.state, Venom(disease, 0, "", entry)).name for disease, entry in said]
    assert kinds == ["Moon fever", "Disease", "Lethal"]


@pytest.mark.parametrize(
    ("entry", "modifier"),
    [
        ("Poison: Anyone bitten must roll Vigor at −2.", -2),
        ("Poison: A Vigor roll (–4) resists it.", -4),
        ("Poison: Vigor-1 or die.", -1),
        ("Poison: Victims have +2 to their Vigor roll.", 2),
        ("Poison: Vigor, or −2 to all actions.", 0),
        ("Poison: Vigor or 1d6+1 hours asleep.", 0),
    ],
)
def test_a_description_gives_the_modifier_only_where_it_is_the_vigor_rolls(entry, modifier):
    assert modifier_in(entry) == modifier


def test_a_pasted_creatures_poison_follows_its_bite_as_its_description_says(savage):
    block = read_statblock(
        "Crater spider\nAttributes: Agility d6, Smarts d4 (A), Spirit d6, Strength d6, Vigor d6\n"
        "Skills: Fighting d8\nPace: 6; Parry: 6; Toughness: 5\nSpecial Abilities:\n"
        "• Poison: Anyone who is Shaken or wounded by one of its fangs, however slightly, must make a "
        "Vigor roll at −2 or be paralyzed."
    )
    values = values_of(block, savage.state.game) | {"role": "npc"}
    spider = savage.add(values.pop("name"), [Gear(name="Fangs", kind="weapon", damage="Str+d4")], **values)
    bo = savage.add("Bo", wild_card=False)
    savage.do(Attack(who=spider, target=bo), [5, 3, 2, 5, 3, 4])
    (dose,) = ailments_of(savage[bo])
    assert (dose.name, dose.rules[-1].value, dose.ends_at) == ("Paralysing poison", -2, 42)
