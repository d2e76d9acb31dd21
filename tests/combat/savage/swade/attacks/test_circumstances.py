"""What the circumstances of an attack are worth in the Adventure Edition."""

import pytest

from campaigns.engine.errors import NotAllowed, Refused
from campaigns.engine.gear import Gear
from combat.savage.rules.attack import GroupAttack
from combat.savage.rules.manoeuvres.footwork import Run
from combat.savage.rules.situation import Situation, ganging_up
from combat.savage.swade.rules.disarms import Disarm
from tests.combat.savage.brawl import Brawl
from tests.combat.savage.swade.attacks.sums import (
    CLAWS,
    SKILLED,
    WALL,
    attack,
    damage,
    fighter,
    first,
    put,
    to_hit,
)


@pytest.mark.parametrize(
    ("weapon", "figures"),
    [
        ("SMG", [({"range": band}, n, 0) for band, n in (("short", 0), ("medium", -2), ("long", -4))]),
        (
            "SMG",
            [({"cover": c}, -2 * n, 0) for n, c in enumerate(("light", "medium", "heavy", "near total"), 1)],
        ),
        ("SMG", [({"light": c}, -2 * n, 0) for n, c in enumerate(("dim", "dark", "pitch dark"), 1)]),
        (
            "SMG",
            [({"called_shot": at}, n, 0) for at, n in (("arm", -2), ("leg", -2), ("hand", -4), ("gap", -6))],
        ),
        ("SMG", [({"called_shot": at}, n, 4) for at, n in (("head", -4), ("vitals", -4), ("face", -5))]),
        ("SMG", [({"called_shot": "eye slit"}, -6, 4), ({"drop": True}, 4, 4), ({"unstable": True}, -2, 0)]),
        ("SMG", [({"speed": s}, n, 0) for s, n in (("60 mph", -1), ("120 mph", -2), ("240 mph", -4))]),
        ("SMG", [({"speed": s}, n, 0) for s, n in (("mach 1", -6), ("mach 2", -8), ("near light", -10))]),
        ("SMG", [({"wild_attack": True, "desperate": 4, "charge": True, "gang_up": 2}, 0, 0)]),
        ("Knife", [({"wild_attack": True}, 2, 2), ({"desperate": 2}, 2, -2), ({"desperate": 4}, 4, -4)]),
        ("Knife", [({"improvised": True}, -2, 0), ({"charge": True}, 0, 4), ({"style": "touch"}, 2, 0)]),
        ("Knife", [({"nonlethal": "edged"}, -1, 0), ({"nonlethal": "blunt"}, 0, 0), ({"aim": True}, 0, 0)]),
        ("Knife", [({"unarmed_defender": True}, 2, 0), ({"unarmed_defender": True, "drop": True}, 4, 4)]),
    ],
)
def test_each_circumstance_has_its_figures(table, weapon, figures):
    ana, bo = fighter(table, weapon), table.npc()
    for how, on_attack, on_damage in figures:
        assert (to_hit(table, ana, bo, **how), damage(table, ana, bo, **how)[1]) == (on_attack, on_damage), (
            how
        )


def test_a_throw_is_rolled_with_athletics(table):
    request = first(table, fighter(table, "Grenade"), table.npc()).requests()[0]
    assert (request.purpose, request.pool.sides, request.bonus, request.against) == (
        "Athletics",
        (10, 6),
        0,
        4,
    )


def test_vulnerable_counts_once_and_not_beside_the_drop(table):
    ana, bo = fighter(table, "Knife"), put(table, table.npc(), "Vulnerable", "Entangled")
    assert (to_hit(table, ana, bo), damage(table, ana, bo)[1]) == (2, 0)
    assert to_hit(table, ana, bo, drop=True) == 4


def test_lying_prone_is_not_added_to_cover_and_is_no_help_in_melee(table):
    ana, bo = fighter(table, "Light pistol"), put(table, table.npc(), "Prone")
    assert [to_hit(table, ana, bo, cover=cover) for cover in ("", "light", "heavy")] == [-4, -4, -6]
    assert to_hit(table, ana, bo, in_melee=True) == 0


@pytest.mark.parametrize(
    ("own", "theirs", "scale"), [(0, 4, 2), (0, 3, 0), (0, -2, -2), (8, 0, -4), (-4, 12, 12), (5, 7, 0)]
)
def test_scale_is_the_targets_less_the_attackers(table, own, theirs, scale):
    ana = fighter(table, "SMG", special_abilities=[f"Size {own}"])
    assert to_hit(table, ana, table.npc(special_abilities=[f"Size {theirs}"])) == scale


def test_a_called_shot_goes_by_the_scale_of_the_part(table):
    ana, ogre = fighter(table, "SMG"), table.npc(special_abilities=["Size 8"])
    assert to_hit(table, ana, ogre, called_shot="head") == 0
    assert to_hit(table, ana, ogre, called_shot="head", part_scale="small") == -2
    assert to_hit(table, ogre, ana, called_shot="head", part_scale="large") == -2 + 2 - 4  # And unskilled.


@pytest.mark.parametrize(("at", "shaken"), [("head", False), ("face", True), ("vitals", True)])
def test_a_shot_at_the_face_goes_past_the_helmet(table, at, shaken):
    ana, bo = fighter(table, "Light pistol"), table.npc(gear=["Helmet"])
    table.do(attack(ana, bo, called_shot=at, modifier=5), [4, 2, 1, 1])
    assert table[bo].shaken == shaken


@pytest.mark.parametrize(("at", "shaken"), [("head", False), ("eye slit", True)])
def test_a_shot_at_an_eye_slit_goes_past_heavy_armor(table, at, shaken):
    ana, bo = fighter(table, "Light pistol"), table.npc(special_abilities=["Heavy Armor +10"])
    table.do(attack(ana, bo, called_shot=at, modifier=6), [4, 2, 1, 1])
    assert table[bo].shaken == shaken


def test_a_plain_attack_cannot_be_called_at_a_weapon(table):
    with pytest.raises(Refused, match="Disarm"):
        table.do(attack(fighter(table, "SMG"), table.npc(), called_shot="pistol"))


@pytest.mark.parametrize(
    ("dice", "kind", "shaken"),
    [
        ([3, 2], "savage.missed", False),
        ([4, 2, 5, 3], "savage.hit_through", False),
        ([7, 2, 5, 4], "savage.hit_through", True),
        ([8, 1, 2, 3, 2], "savage.hit", True),
    ],
)
def test_a_miss_by_no_more_than_the_cover_hits_with_the_obstacle_as_armor(table, dice, kind, shaken):
    ana, bo = fighter(table, "Light pistol"), table.npc()
    table.do(attack(ana, bo, cover="medium", obstacle="sheet metal"), dice)
    assert (kind in table.kinds(), table[bo].shaken) == (True, shaken)


def test_an_obstacle_lessens_the_damage_to_a_weapon_behind_it(table):
    ana, bo = fighter(table, "Heavy pistol"), table.npc(gear=["Sword"])
    table.begin({ana: "KS", bo: "3S"})
    behind = Situation(cover="medium", obstacle="sheet metal")
    outcome = table.do(Disarm(who=ana, target=bo, situation=behind), [7, 2, 5, 5, 2])
    assert (table.rolls(outcome)[1].total, table[bo].spare_weapons[0].broken) == (5 + 5 + 1 - (4 - 1), False)


def test_each_obstacle_has_its_armor_and_needs_cover(table):
    ana, bo = fighter(table, "SMG"), table.npc()
    names = ("glass", "sheet metal", "oak door", "brick", "stone")
    blows = [first(table, ana, bo, cover="light", obstacle=n).blow(table[bo], through=True) for n in names]
    assert [blow.cover for blow in blows] == [2, 4, 6, 8, 10]
    with pytest.raises(Refused, match="how much cover"):
        table.do(attack(ana, bo, obstacle="brick"))


def test_a_shot_in_melee_is_against_parry_and_one_at_someone_else_leaves_him_vulnerable(table):
    ana, bo = fighter(table, "Light pistol"), table.npc(skills={"Fighting": "d10"})
    assert first(table, ana, bo, in_melee=True).requests()[0].against == 7
    table.do(attack(ana, bo, in_melee=True), [2, 2])
    assert table.effects(ana) == []
    table.do(attack(ana, bo, engaged=True), [2, 2])
    assert table.effects(ana) == ["Vulnerable"]


@pytest.mark.parametrize(("weapon", "warned"), [("Bow", True), ("Assault rifle", True), ("SMG", False)])
def test_firing_a_two_handed_weapon_in_melee_is_warned_of(table, weapon, warned):
    outcome = table.do(attack(fighter(table, weapon), table.npc(**WALL), in_melee=True, modifier=-9), [2, 2])
    assert any("two-handed" in warning for warning in outcome.warnings) == warned


def test_a_wild_attack_lasts_the_turn_and_leaves_him_vulnerable_through_his_next(table):
    ana, bo = fighter(table, "Knife"), table.npc(**WALL)
    table.begin({ana: "KS", bo: "3S"})
    table.do(attack(ana, bo, wild_attack=True, modifier=-9), [2, 2])
    assert (to_hit(table, ana, bo), damage(table, ana, bo)[1], table[ana].parry) == (2, 2, 6)
    table.next()
    table.next({ana: "KH", bo: "3H"})
    assert (table.effects(ana), to_hit(table, ana, bo)) == (["Vulnerable"], 0)
    table.next()
    assert table.effects(ana) == []


def test_an_attack_cannot_be_both_wild_and_desperate(table):
    with pytest.raises(Refused, match="Desperate"):
        table.do(attack(fighter(table, "Knife"), table.npc(), wild_attack=True, desperate=2))


def test_a_touch_does_no_damage(table):
    ana, bo = fighter(table, "Knife"), table.npc()
    table.do(attack(ana, bo, style="touch"), [7, 2])
    assert (table.kinds()[-1], table[bo].shaken) == ("savage.hit_raise", False)


def test_a_nonlethal_blow_knocks_out_with_no_incapacitation_roll(table):
    ana, bo = fighter(table, "Club"), table.npc(wild_card=True, wounds=3, standing={"soak": "never"})
    table.do(attack(ana, bo, nonlethal="blunt"), [3, 2, 7, 3, 2])
    assert table[bo].state == "down"


@pytest.mark.parametrize(("weight", "dice"), [("light", (6, 4)), ("medium", (6, 6)), ("heavy", (6, 6))])
def test_something_snatched_up_is_at_minus_two_and_its_die_is_capped_by_strength(table, weight, dice):
    ana, bo = fighter(table, "SMG", strength="d6"), table.npc()
    assert (to_hit(table, ana, bo, makeshift=weight), damage(table, ana, bo, makeshift=weight)) == (
        -2,
        (dice, 0),
    )
    thrown = table.do(attack(ana, bo, makeshift=weight, skill="Throwing", range="medium"), [2, 2])
    assert [(roll.request.purpose, roll.total) for roll in table.rolls(thrown)] == [("Athletics", -2)]
    assert (table[ana].in_hand.shots_fired, table[ana].parry) == (0, 6)


def test_too_weak_he_shoots_at_minus_one_a_step_and_loses_a_blades_die_and_its_ap(table):
    axe = Gear(name="Axe", kind="weapon", damage="Str+d10", ap=2, min_strength="d10")
    ana, cy = fighter(table, "Mining laser", strength="d4"), fighter(table, axe, name="Cy")
    assert to_hit(table, ana, cy) == -2
    assert (damage(table, cy, ana)[0], first(table, cy, ana).blow(table[ana]).piercing) == ((8, 8), 0)


def test_too_weak_for_a_bow_he_is_at_minus_one_and_keeps_its_die(table):
    ana, bo = fighter(table, "Bow", strength="d4"), table.npc()
    assert (to_hit(table, ana, bo), damage(table, ana, bo)[0]) == (-1, (4, 6))


def test_two_weapons_add_one_against_a_foe_with_one_weapon_no_shield_and_no_claws(table):
    ana = fighter(table, "Sword", off="Knife")
    foes = [
        table.npc(gear=["Club"]),
        table.npc("Cy", ["Club", "Riot shield"]),
        fighter(table, "Club", off="Knife", name="Di"),
        fighter(table, CLAWS, name="Ed"),
    ]
    assert [to_hit(table, ana, foe) for foe in foes] == [1, 0, 0, 0]
    assert to_hit(table, ana, foes[1], hand="off") == -2


def test_gang_up_leaves_out_the_stunned_and_is_lessened_by_the_defenders_allies(table):
    ana, cy, di = (fighter(table, "Knife", name=name) for name in ("Ana", "Cy", "Di"))
    bo, ed = table.npc(**WALL), table.npc("Ed", ["Club"], skills=SKILLED)
    table.begin({ana: "KS", cy: "QS", di: "JS", bo: "3S", ed: "2S"})

    def bonus():
        return ganging_up(table.state, table.fight, table[ana], bo)

    for ally in (cy, di):
        table.do(attack(ally, bo, modifier=-9), [2, 2])
    assert bonus() == 2
    table.do(attack(ed, cy, modifier=-9), [2])
    assert bonus() == 1
    put(table, di, "Stunned")
    assert bonus() == 0
    put(table, ed, "Stunned")
    assert bonus() == 1


def test_a_group_gangs_up_and_each_uses_this_editions_rounds(table):
    ana = fighter(table, **WALL)
    thugs = [table.npc(name, ["Club"], skills=SKILLED) for name in ("Bo", "Cy")]
    gunner = table.npc("Di", ["SMG"], skills=SKILLED)
    table.begin({ana: "2S", thugs[0]: "KS", thugs[1]: "QS", gunner: "JS"})
    plan = dict.fromkeys([*thugs, gunner], ana)
    outcome = table.do(GroupAttack(plan=plan, reckon=["gang_up"], automatic=True), [2, 2, 2, 2, 2])
    assert [roll.total for roll in table.rolls(outcome)] == [3, 3, 0, 0, 0]
    assert table[gunner].in_hand.shots_fired == 10


@pytest.mark.parametrize(("check", "kind"), [([1], "savage.fumbled"), ([2, 1, 1], "savage.hit")])
def test_an_extras_one_that_would_hit_is_checked_for_a_critical_failure(table, check, kind):
    bo, ana = table.npc(gear=["Light pistol"], skills=SKILLED), fighter(table)
    table.do(attack(bo, ana, modifier=3), [1, *check])
    assert kind in table.kinds()


@pytest.mark.parametrize(
    ("weapon", "more", "dice", "hit"),
    [
        ("Light pistol", 0, [1, 2, 3, 2], True),
        ("Light pistol", 0, [2, 2], False),
        ("Light pistol", 0, [1, 4, 1, 1], False),
        ("Shotgun", 0, [2, 1, 3, 1, 1], True),
        ("SMG", 1, [2, 3, 3, 3, 2], True),
    ],
)
def test_a_low_skill_die_that_misses_hits_a_bystander_if_the_referee_names_one(
    table, weapon, more, dice, hit
):
    ana, bo, cy = fighter(table, weapon), table.npc(), table.npc("Cy")
    table.do(attack(ana, bo, burst=[bo] * more, bystanders=[cy], modifier=-(weapon == "Shotgun")), dice)
    assert (table[cy].shaken, table[bo].shaken) == (hit, False)


def test_no_bystander_is_hit_unasked_and_a_player_cannot_ask(table):
    ana, bo, cy = fighter(table, "Light pistol"), table.npc(), table.npc("Cy")
    table.begin({ana: "KS", bo: "3S", cy: "2S"})
    with pytest.raises(NotAllowed, match="line of fire"):
        table.do(attack(ana, bo, bystanders=[cy]), by=table.player(ana))
    table.do(attack(ana, bo), [1, 2])
    assert table.kinds()[-1] == "savage.missed"


@pytest.mark.parametrize(("riding", "sides", "bonus"), [("d6", 6, 0), ("d12", 8, 0), (None, 4, -2)])
def test_a_rider_fights_with_the_lower_of_fighting_and_riding(table, riding, sides, bonus):
    skills = SKILLED | ({"Riding": riding} if riding else {})
    ana = put(table, fighter(table, "Sword", skills=skills), "Mounted")
    request = first(table, ana, table.npc()).requests()[0]
    assert (request.pool.sides, request.bonus) == ((sides, 6), bonus)


@pytest.mark.parametrize(("riding", "effects"), [(4, ["Mounted"]), (3, ["Prone"])])
def test_a_shaken_rider_rolls_riding_or_falls(table, riding, effects):
    ana, bo = fighter(table, "Light pistol"), put(table, table.npc(skills={"Riding": "d6"}), "Mounted")
    table.do(attack(ana, bo), [4, 2, 3, 2, riding])
    assert table.effects(bo) == effects


def test_a_fall_from_a_running_mount_does_2d4(table):
    ana, bo = fighter(table, "Light pistol"), put(table, table.npc(skills={"Riding": "d6"}), "Mounted")
    table.begin({ana: "3S", bo: "KS"})
    table.do(Run(who=bo), [3])
    table.next()
    table.do(attack(ana, bo), [4, 2, 3, 2, 2, 3, 3])
    assert table[bo].state == "down"


@pytest.mark.parametrize("how", [{"style": "rapid"}, {"called_shot": "tiny"}, {"braced": True}])
def test_what_deluxe_has_alone_is_refused(table, how):
    with pytest.raises(Refused, match="This edition has no"):
        table.do(attack(fighter(table, "Knife"), table.npc(), **how))


def test_deluxe_refuses_what_this_edition_has_alone(db):
    table = Brawl()
    ana, bo = table.hero(gear=["SMG"]), table.npc()
    others = {"range": "extreme", "called_shot": "face", "part_scale": "huge", "obstacle": "brick"}
    others |= {
        "speed": "mach 1",
        "desperate": 2,
        "makeshift": "light",
        "bystanders": [bo],
        "style": "two_bursts",
    }
    for name, value in (others | dict.fromkeys(["charge", "scope", "bipod", "engaged"], True)).items():
        with pytest.raises(Refused, match="This edition has no"):
            table.do(attack(ana, bo, **{name: value}))
