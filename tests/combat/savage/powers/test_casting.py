import pytest

from campaigns.characters.rules.building.creation import review_of
from campaigns.characters.rules.effects import AddEffect, EndEffect
from campaigns.characters.rules.sheets import EditCharacter
from campaigns.engine.errors import Missing, NotAllowed, Refused
from campaigns.engine.gametime import ROUND, WEEK
from campaigns.engine.play import Play
from campaigns.games.savage.deluxe.rules.powers.drawbacks import SUITS, Sin
from combat.savage.rules.attack import Attack
from tests.combat.savage.powers.circle import FAILS, RAISES, WORKS


@pytest.mark.parametrize(
    ("typed", "skill", "powers", "points"),
    [
        ("Arcane Background (Magic)", "Spellcasting", 3, 10),
        ("arcane background: miracles", "Faith", 2, 10),
        ("AB: Psionics", "Psionics", 3, 10),
        ("AB (Weird Science)", "Weird Science", 1, 10),
        ("Arcane Background (Superpowers)", "Fly", 1, 20),
    ],
)
def test_each_background_has_its_skill_its_powers_and_its_points(table, typed, skill, powers, points):
    skills = dict.fromkeys(["Spellcasting", "Faith", "Psionics", "Weird Science", "Fly"], "d12") | {
        skill: "d8"
    }
    ana = table.hero(edges=[typed], powers=["fly"], skills=skills)
    assert (table[ana].bonus("powers_known"), table[ana].full_power_points) == (powers, points)
    assert table.rolls(table.cast(ana, "Fly", [ana], WORKS))[0].request.pool.sides == (8, 6)


@pytest.mark.parametrize(("skills", "sides"), [({"Faith": "d10"}, 10), ({}, 8)])
def test_a_creature_with_points_and_no_background_casts_with_what_it_has(table, skills, sides):
    imp = table.npc(powers=["Fly"], power_points=5, skills=skills, spirit="d8")
    assert table.rolls(table.cast(imp, "Fly", [imp], [1]))[0].request.pool.sides == (sides,)
    assert (table.points(imp), table[imp].shaken) == (2, False)


def test_three_bolts_roll_a_die_each_and_share_their_targets(table):
    ana, bo, cy = table.caster("Bolt"), table.npc(), table.npc("Cy")
    outcome = table.cast(ana, "Bolt", [bo, cy], [4, 8, 1, 2, 3, 1, 1, 3, 3, 3], times=3)
    assert [line for line in table.told(outcome) if "casts" in line] == [
        "Ana casts Bolt on Bo: a hit. 3 PP; 7 left.",
        "Ana casts Bolt on Cy: a hit with a raise.",
        "Ana casts Bolt on Bo: a miss.",
    ]
    assert (table[bo].state, table[cy].state) == ("up", "down")


def test_the_stronger_bolt_is_3d6_for_2_points(table):
    ana, bo = table.caster("Bolt"), table.npc()
    outcome = table.cast(ana, "Bolt", [bo], [*WORKS, 1, 1, 1], stronger=True)
    assert (table.rolls(outcome)[1].request.pool.sides, table.points(ana)) == ((6, 6, 6), 8)


def test_a_bolt_meets_range_cover_light_and_the_targets_rules(table):
    ana, bo = table.caster("Bolt"), table.npc(edges=["Dodge"])
    table.do(AddEffect(targets=[bo], name="Prone"))
    outcome = table.cast(
        ana, "Bolt", [bo], WORKS, range="medium", cover="light", light="dim", extra_actions=1
    )
    assert table.sums(outcome) == {
        "Range": -2,
        "Light": -1,
        "Extra actions": -2,
        "Cover": -1,
        "Dodge": -1,
        "Prone": -1,
    }


def test_arcane_resistance_helps_to_resist_and_to_take_damage_but_never_to_cast(table):
    ana = table.caster("Bolt", "Stun", edges=["Arcane Resistance"])
    bo = table.npc(edges=["Arcane Resistance"])
    outcome = table.cast(ana, "Stun", [bo], [*WORKS, 2])
    assert (table.sums(outcome), table.sums(outcome, 1)) == ({}, {"Arcane Resistance": 2})
    table.cast(ana, "Bolt", [bo], [*WORKS, 3, 3])
    assert not table[bo].shaken


def test_a_missed_blast_deviates_and_the_referee_says_who_is_under_it(table):
    ana, bo = table.caster("Blast"), table.npc()
    outcome = table.cast(ana, "Blast", [bo], [*WORKS, 4, 9], range="medium")
    assert "Ana's Blast lands 8″ off, at 9 o'clock." in table.told(outcome)
    table.answer(str(bo), [5, 5])
    assert table[bo].state == "down"


def test_those_who_see_a_blast_coming_can_dive_for_cover(table):
    ana, bo = table.caster("Blast"), table.npc()
    assert table.told(table.cast(ana, "Blast", [bo], [*WORKS, 6, 1], evadable=True))[-1] == "Bo gets clear."


def test_casting_is_an_action(table):
    ana, bo = table.caster("Armor"), table.npc()
    table.begin({ana: "AS", bo: "2C"})
    table.do(AddEffect(targets=[ana], name="Held"))
    first = table.cast(ana, "Armor", [ana], WORKS)
    assert (table.sums(first), first.warnings) == ({"Held": -4}, [])
    assert table.form("cast", who=ana).initial["extra_actions"] == 1
    assert table.cast(ana, "Armor", [ana], WORKS).warnings == ["Ana had already acted this turn."]


@pytest.mark.parametrize(
    ("power", "foes", "options", "field", "message"),
    [
        ("Fly", 0, {}, None, "Ana has no power called “Fly”."),
        ("Bolt", 0, {}, "targets", "Choose a target."),
        ("Bolt", 4, {}, "targets", "Bolt takes 3 targets at most."),
        ("Bolt", 1, {"times": 4}, "times", "Bolt can be paid for 3 times at most."),
        ("Bolt", 2, {"stronger": True}, "stronger", "The stronger form of Bolt is a single bolt."),
        ("Bolt", 1, {"template": "large"}, "template", "Bolt has no large form."),
        ("Bolt", 1, {"reverse": True}, "reverse", "Bolt has no second way."),
        ("Bolt", 1, {"extra": 1}, "extra", "Bolt takes 0 more Power Points at most."),
        ("Smite", 2, {}, "targets", "Smite takes one target at most."),
        ("Smite", 1, {}, "targets", "Foe 0 has no weapon in hand."),
        ("Smite", 1, {"stronger": True}, "stronger", "Smite has no stronger form."),
        ("Boost/Lower Trait", 1, {}, "subject", "Choose the trait."),
        (
            "Warrior's Gift",
            1,
            {"subject": "Flair"},
            "subject",
            "Name an Edge that is in the campaign's tables.",
        ),
        ("Barrier", 0, {"times": 11}, None, "That costs 11 PP, and Ana has 10."),
    ],
)
def test_a_casting_that_cannot_be_is_refused_with_its_cause(table, power, foes, options, field, message):
    ana = table.caster("Bolt", "Smite", "Boost Trait", "Warrior's Gift", "Barrier")
    with pytest.raises(Refused) as refusal:
        table.cast(ana, power, [table.npc(f"Foe {n}") for n in range(foes)], **options)
    assert (refusal.value.message, refusal.value.field or None, table.points(ana)) == (message, field, 10)


def test_a_player_casts_on_his_own_turn_and_only_at_those_in_sight(table):
    ana, bo, spy = table.caster("Stun"), table.npc(), table.npc("Spy", hidden=True)
    away, player = table.npc("Away"), table.player(ana)
    with pytest.raises(Missing):
        table.cast(ana, "Stun", [bo], by=player)
    table.begin({bo: "AS", ana: "KS", spy: "2C"})
    with pytest.raises(NotAllowed):
        table.cast(ana, "Stun", [bo], by=player)
    table.next()
    for unseen in (spy, away, 999):
        with pytest.raises(Missing, match="not within reach"):
            table.cast(ana, "Stun", [unseen], by=player)
    table.cast(ana, "Stun", [bo], [*WORKS, 2], by=player)
    assert table[bo].shaken


def test_a_player_casts_for_nobody_else(table):
    ana, cy = table.caster("Armor"), table.hero("Cy")
    with pytest.raises(NotAllowed):
        table.cast(ana, "Armor", [cy], by=table.player(cy))


@pytest.mark.parametrize(("background", "shaken"), [("Magic", True), ("Psionics", True), ("Miracles", False)])
def test_a_casting_die_of_1_shakes_a_mage_or_a_psion_though_the_wild_die_works(table, background, shaken):
    ana = table.caster("Speak Language", background=background)
    table.cast(ana, "Speak Language", [ana], [1, 5])
    assert (table[ana].shaken, table.effects(ana)) == (shaken, ["Speak Language"])


def test_backlash_wounds_one_who_is_shaken_and_can_be_soaked(table):
    ana = table.caster("Fly", shaken=True)
    table.cast(ana, "Fly", [ana], [1, 2])
    table.answer("no")
    assert table[ana].wounds == 1


@pytest.mark.parametrize(("background", "spreads"), [("Psionics", True), ("Magic", False)])
def test_a_psions_critical_failure_spreads_to_his_allies(table, background, spreads):
    ana = table.caster("Fly", background=background)
    assert (
        any("Call for Spirit" in line for line in table.told(table.cast(ana, "Fly", [ana], [1, 1])))
        == spreads
    )


def malfunction(table, monkeypatch, suit, dice):
    monkeypatch.setattr(Play, "pick", lambda *_: SUITS.index(suit))
    ana = table.caster("Fly", "Armor", background="Weird Science")
    table.told_of = table.told(table.cast(ana, "Fly", [ana], [1, 5, *dice]))
    assert "Fly" not in table.effects(ana)
    return ana


def test_a_device_explodes_on_a_club(table, monkeypatch):
    assert table[malfunction(table, monkeypatch, "Clubs", [3, 3])].shaken


@pytest.mark.parametrize(("suit", "dice", "time"), [("Diamonds", [3, 4], "7 h"), ("Hearts", [3], "3 min")])
def test_a_device_needs_repair_on_a_red_card_and_his_others_still_work(table, monkeypatch, suit, dice, time):
    ana = malfunction(table, monkeypatch, suit, dice)
    assert table.told_of[-1].endswith(f"it needs a Repair roll and {time} of work.")
    with pytest.raises(Refused, match="out of action"):
        table.cast(ana, "Fly", [ana])
    table.cast(ana, "Armor", [ana], WORKS)
    table.do(EndEffect(who=ana, effect=next(iter(table[ana].effects))))
    table.cast(ana, "Fly", [ana], WORKS)
    assert (table.points(ana, "Fly"), table.points(ana, "Armor")) == (4, 8)


def test_a_device_is_dead_for_a_few_rounds_on_a_spade(table, monkeypatch):
    ana = malfunction(table, monkeypatch, "Spades", [2])
    table.wait(2 * ROUND - 1)
    assert table.effects(ana) == ["Broken: Fly"]
    table.wait(1)
    assert table.effects(ana) == []


def test_sin_weakens_faith_or_takes_it_away(table):
    ana = table.caster("Armor", background="Miracles")
    table.do(Sin(who=ana, gravity="minor"))
    assert table.sums(table.cast(ana, "Armor", [ana], FAILS)) == {"Minor sin": -2}
    for gravity in ("major", "mortal"):
        table.do(Sin(who=ana, gravity=gravity))
    with pytest.raises(Refused, match="cannot cast"):
        table.cast(ana, "Armor", [ana])
    table.wait(WEEK)
    assert table.effects(ana) == ["Mortal sin"]


@pytest.mark.parametrize(("edges", "bonus"), [(["Mentalist"], 2), ([], 0)])
def test_a_mentalist_adds_2_to_psionics_only_when_it_is_opposed(table, edges, bonus):
    ana, bo = table.caster("Puppet", "Boost Trait", background="Psionics", edges=edges), table.npc()
    assert table.rolls(table.cast(ana, "Puppet", [bo], [*WORKS, 3]))[0].request.bonus == bonus
    assert table.sums(table.cast(ana, "Boost/Lower Trait", [ana], WORKS, subject="Vigor")) == {}


@pytest.mark.parametrize(("dice", "left"), [(WORKS, 7), (RAISES, 8), ([8, 8, 5, 2], 10)])
def test_a_wizard_pays_1_less_for_each_raise(table, dice, left):
    ana = table.caster("Fly", edges=["Wizard"])
    table.cast(ana, "Fly", [ana], dice)
    assert table.points(ana) == left


def test_a_holy_warrior_repels_with_no_casting_roll(table):
    ana = table.caster(background="Miracles", edges=["Holy Warrior"])
    ghouls = [table.npc(f"Ghoul {n}") for n in range(3)]
    table.cast(ana, "Holy Warrior", ghouls, [4, 3, 1])
    assert [(table[id].shaken, table[id].state) for id in ghouls] == [
        (False, "up"),
        (True, "up"),
        (False, "down"),
    ]
    assert table.points(ana) == 9


def test_an_adept_pierces_armor_unarmed_and_casts_some_powers_on_himself_freely(table):
    ana = table.caster("Speed", "Armor", background="Miracles", edges=["Adept"])
    bo = table.npc(special_abilities=["Armor +3"], skills={"Fighting": "d4"})
    table.begin({ana: "AS", bo: "2C"})
    table.cast(ana, "Adept")
    table.cast(ana, "Speed", [ana], WORKS)
    assert (table.fight.fighters[ana].actions, table.points(ana)) == (0, 8)
    assert "2 Armor pierced" in table.told(table.do(Attack(who=ana, target=bo), [2, 6, 1, 1]))[-1]
    table.cast(ana, "Speed", [bo], WORKS, extra_actions=1)
    table.cast(ana, "Armor", [ana], WORKS, extra_actions=2)
    assert table.fight.fighters[ana].actions == 3


def test_a_hero_is_cautioned_for_more_powers_than_his_edges_allow(table):
    ana = table.caster("Armor", "Bolt", background="Miracles")
    third = {"powers": ["Armor", "Bolt", "Burst"]}
    assert table.do(EditCharacter(who=ana, values=third)).warnings == [
        "Ana's build: The sheet lists 3 powers, and its Edges allow 2."
    ]
    table.do(EditCharacter(who=ana, values={"edges": [*table[ana].edges, "New Power"]}))
    assert not any("powers" in fault.text for fault in review_of(table.state, table[ana]).faults)
