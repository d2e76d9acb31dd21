"""The figure of each starter Edge, Hindrance and Special Ability, seen in the rolls and figures themselves.

Its bearer has d6 in every attribute, and d8 in Fighting and Shooting: Parry 6, Toughness 5 and Pace 6.
"""

from pathlib import Path

import pytest

from campaigns.characters.rules.abilities import settle_abilities
from campaigns.engine import terms
from campaigns.engine.ability_faults import faults_among, first_fault
from campaigns.engine.characters import Effect, Item
from campaigns.engine.dice import Modifier
from campaigns.engine.games import GAMES
from campaigns.engine.gathering import naming
from campaigns.engine.gear import Gear
from campaigns.engine.records import World
from campaigns.engine.starter_abilities import starter_table
from campaigns.engine.state import State
from campaigns.engine.ticks import ticks_on
from campaigns.games.savage.deluxe.rules.rows import combat_edges, edges, hindrances, specials
from campaigns.games.savage.deluxe.rules.sheet import DeluxeSheet
from campaigns.games.savage.rules.blows import Blow, defence, with_ticks
from campaigns.games.savage.rules.damage import soak_roll
from campaigns.games.savage.rules.sheet import JOKERS_LUCK
from campaigns.games.savage.rules.strikes import damage_factor
from campaigns.games.savage.rules.traits import trait_roll
from combat.savage.rules.attack import Attack
from combat.savage.rules.situation import Situation
from hazards.radiation.rules.points import resistance

GAME = GAMES["savage"]
ROWS = [
    *(*edges.BACKGROUND, *edges.PROFESSIONAL, *edges.SOCIAL_AND_WEIRD, *edges.LEGENDARY, *edges.BROUGHT_ON),
    *(*combat_edges.COMBAT, *combat_edges.LEADERSHIP, *hindrances.HINDRANCES),
    *(*specials.BODIES, *specials.DEFENCES, *specials.ATTACKS, *specials.MOVEMENT_AND_SENSES),
]
LISTS = {"edge": "edges", "hindrance": "hindrances", "special": "special_abilities"}
SWORD = Gear(name="Sword", kind="weapon", damage="Str+d6")
GUN = Gear(name="Gun", kind="weapon", damage="2d6", range="12/24/48", rate_of_fire=3)
SHIELD = Gear(name="Shield", kind="shield")
ANVIL = Gear(name="Anvil", encumbrance=31)
JOKER = {"effects": {9: Effect(id=9, name="Joker", source=JOKERS_LUCK)}}


def sheet(id=1, names=(), kind="edge", gear=(), skills=(), **values):
    places = ("hand", "off hand")
    items = {n: Item(id=n, gear=each, place=places[n]) for n, each in enumerate(gear)}
    skills = {"Fighting": "d8", "Shooting": "d8", **dict(skills)}
    values = {"wild_card": True, LISTS[kind]: list(names), **values}
    made = DeluxeSheet(id=id, name=f"No. {id}", items=items, skills=skills, **values)
    made.abilities = [held for name in names if (held := starter_table(GAME).match(kind, name))]
    settle_abilities(made)
    return made


def state_of(*characters):
    return State(GAME, records=[World(), *characters])


def ticked(character, words):
    """The ticks of his whose label has these words. With none given, none."""
    offered = [
        t for whose in ("own", "against") for t in ticks_on(state_of(character), character, whose=whose)
    ]
    found = [tick.id for tick in offered if words and words in tick.label]
    assert found or not words
    return found


# Each of these makes a probe: given a way to make the bearer, it returns one thing that can be observed.
def figure(name, **values):
    return lambda bearer: getattr(bearer(**values), name)


def request(trait, also=(), tags=(), tick="", extra=(), **values):
    def probe(bearer):
        skills = (
            {}
            if trait in ("Fighting", "Gambling", "Riding") or trait.lower() in vars(bearer())
            else {trait: "d6"}
        )
        character = bearer(**{"skills": skills, **values})
        return trait_roll(character, trait, also=also, tags=tags, ticks=ticked(character, tick), extra=extra)

    return probe


def roll(*arguments, **options):
    return lambda bearer: request(*arguments, **options)(bearer).bonus


def die(trait, **values):
    return lambda bearer: str(bearer(**values).die(trait))


def attempt(gear=(SWORD,), on=False, foe=(), tick="", own=(), command=(), **situation):
    """With `on`, the foe attacks the bearer."""

    def probe(bearer):
        ours = bearer(**dict(own)) if on else bearer(gear=gear, **dict(own))
        theirs = sheet(2, **{"gear": gear if on else (SWORD,), **dict(foe)})
        attacker, target = (theirs, ours) if on else (ours, theirs)
        given = Situation(ticks=ticked(ours, tick), **situation)
        attack = Attack(who=attacker.id, target=target.id, situation=given, **dict(command))
        return attack.attempts(state_of(ours, theirs, sheet(3)))[-1], target

    return probe


def observed(look):
    return lambda *arguments, **options: lambda bearer: look(*attempt(*arguments, **options)(bearer))


hit = observed(lambda made, _: made.requests()[0].bonus)
hit_dice = observed(lambda made, _: made.requests()[0].pool.sides)
swept = observed(lambda made, _: (len(made.targets), made.requests()[0].bonus))
damage = observed(lambda made, target: made.damage_request(target, False).bonus)
damage_dice = observed(lambda made, target: made.damage_request(target, True).pool.sides)
rerolls_damage = observed(lambda made, target: made.damage_request(target, False).rerollable)
factor = observed(lambda made, target: damage_factor(made.armed.attacker, made.tags(target), ()))
harms = observed(lambda made, target: not defence(target, made.blow(target)).harmless)


def against(part, *tags, tick="", foe=2, also=()):
    def probe(bearer):
        victim = bearer(more=also)
        blow = with_ticks(Blow(damage=0, foe=foe, tags=list(tags)), victim, ticked(victim, tick))
        return getattr(defence(victim, blow), part)

    return probe


def runs(bearer):
    return bearer().running_die


def radiation(bearer):
    return resistance(state_of(), bearer(), "Dose").bonus


PARRY, TOUGHNESS, PACE, BENNIES = map(figure, ("parry", "toughness", "pace", "full_bennies"))
CHARM, UNSHAKE = roll("Persuasion"), roll("Spirit", ["unshake"])
HURT = roll("Agility", wounds=3)
MENDS = roll("Vigor", ["natural_healing"])
HEAD = damage(on=True, called_shot="head")
LIFELESS = [(HURT, 0), (HEAD, 0), (figure("pace", wounds=2), 6)]
SHOT, STRUCK = hit([GUN], on=True), hit(on=True)
TWO, SWEEP = {"burst": [2]}, {"style": "sweep", "burst": [3]}
PAIR = (SWORD, SWORD)
PLATED = {"names": ["Heavy Armor"], "kind": "special"}


def sized(size):
    return {"names": [f"Size +{size}"], "kind": "special"}


EDGES = {
    "Alertness": [(roll("Notice"), 2)],
    "Ambidextrous": [(hit(PAIR, command={"hand": "off"}), 0), (hit(PAIR, command={"hand": "both"}), -2)],
    "Arcane Resistance": [
        (against("toughness", "power"), 7),
        (TOUGHNESS, 5),
        (roll("Spirit", tags=["power"]), 2),
    ],
    "Improved Arcane Resistance": [(against("toughness", "power"), 9), (roll("Spirit", tags=["power"]), 4)],
    "Attractive": [(CHARM, 2), (roll("Streetwise"), 2), (roll("Taunt"), 0)],
    "Very Attractive": [(CHARM, 4)],
    "Brawny": [(TOUGHNESS, 6), (figure("load_limit"), 48)],
    "Charismatic": [(CHARM, 2)],
    "Elan": [
        (lambda bearer: soak_roll(bearer()).bonus, 2),
        (lambda b: request("Vigor")(b).on_reroll[0].value, 2),
        (roll("Vigor"), 0),
    ],
    "Fast Healer": [(MENDS, 2), (roll("Vigor"), 0)],
    "Fleet-Footed": [(PACE, 8), (runs, 10)],
    "Luck": [(BENNIES, 4)],
    "Great Luck": [(BENNIES, 5)],
    "Noble": [(CHARM, 2)],
    "Ace": [(roll("Boating"), 2), (roll("Driving"), 2), (roll("Piloting"), 2)],
    "Acrobat": [
        (PARRY, 7),
        (figure("parry", gear=[ANVIL]), 6),
        (roll("Agility"), 0),
        (roll("Agility", tick="acrobatics"), 2),
    ],
    "Assassin": [(damage(), 0), (damage(drop=True), 6), (damage(tick="unaware"), 2)],
    "Investigator": [
        (roll("Investigation"), 2),
        (roll("Streetwise"), 2),
        (roll("Notice"), 0),
        (roll("Notice", tick="clues"), 2),
    ],
    "Jack-of-All-Trades": [(roll("Gambling"), 0), (roll("Riding"), -2)],
    "Mr. Fix It": [(roll("Repair"), 2)],
    "Scholar (Law, History)": [
        (roll("Knowledge (Law)"), 2),
        (roll("Knowledge (History)"), 2),
        (roll("Knowledge (Art)"), 0),
    ],
    "Thief": [
        *[
            (roll("Climbing"), 2),
            (roll("Lockpicking"), 2),
            (roll("Stealth"), 0),
            (roll("Stealth", tick="towns"), 2),
        ],
        *[(roll("Notice", tick="traps"), 2), (roll("Repair", tick="traps"), 2)],
    ],
    "Woodsman": [
        (roll("Stealth"), 0),
        *((roll(skill, tick="wild"), 2) for skill in ("Stealth", "Survival", "Tracking")),
    ],
    "Champion": [
        (damage(), 0),
        (damage(tick="evil"), 2),
        (TOUGHNESS, 5),
        (against("toughness", tick="evil"), 7),
    ],
    "Healer": [(roll("Healing"), 2), (MENDS, 2)],
    "Martial Arts Master": [
        (damage([]), 2),
        (damage(), 0),
        (damage([], own={"more": ["Martial Arts Master"]}), 4),
    ],
    "Professional (Vigor)": [(die("Vigor", vigor="d12"), "d12+1"), (die("Spirit"), "d6")],
    "Expert (Vigor)": [(die("Vigor", vigor="d12", more=["Professional (Vigor)"]), "d12+2")],
    "Master (Fighting)": [(hit_dice(), (8, 10)), (hit_dice([GUN]), (8, 6))],
    "Tough as Nails": [(TOUGHNESS, 6)],
    "Improved Tough as Nails": [(TOUGHNESS, 7)],
    "Weapon Master": [(PARRY, 7)],
    "Master of Arms": [(PARRY, 8)],
    "Block": [(PARRY, 7)],
    "Improved Block": [(PARRY, 8)],
    "Brawler": [(damage([]), 2), (damage(), 0)],
    "Bruiser": [(damage_dice([]), (6, 8)), (damage_dice(), (6, 6, 6))],
    "Combat Reflexes": [(UNSHAKE, 2), (roll("Spirit"), 0)],
    "Dead Shot": [(factor([GUN], own=JOKER), 2), (factor([GUN]), 1), (factor(own=JOKER), 1)],
    "Mighty Blow": [(factor(own=JOKER), 2), (factor(), 1), (factor([GUN], own=JOKER), 1)],
    "Dodge": [(SHOT, -1), (STRUCK, 0), (roll("Agility", ["evasion"]), 1)],
    "Improved Dodge": [(SHOT, -2), (roll("Agility", ["evasion"]), 2)],
    "Florentine": [
        *[
            (hit(PAIR), 1),
            (hit(), 0),
            (hit(PAIR, foe={"gear": PAIR}), 0),
            (hit(PAIR, foe={"gear": (SWORD, SHIELD)}), 0),
        ],
        *[(hit(on=True, own={"gear": PAIR}, gang_up=2), 1), (hit(on=True, own={"gear": PAIR}), 0)],
    ],
    "Frenzy": [(hit_dice(command=TWO), (8, 8, 6)), (hit(command=TWO), -2)],
    "Improved Frenzy": [(hit_dice(command=TWO), (8, 8, 6)), (hit(command=TWO), 0)],
    "Giant Killer": [(damage_dice(foe=sized(3)), (6, 6, 6, 6)), (damage_dice(foe=sized(2)), (6, 6, 6))],
    "Hard to Kill": [(roll("Vigor", ["incapacitation"], wounds=3), 0), (HURT, -3)],
    "Improvisational Fighter": [(hit(improvised=True), 0)],
    "Marksman": [
        (hit([GUN]), 0),
        (hit([GUN], tick="moving"), 2),
        (hit([GUN], tick="moving", command=TWO), -2),
    ],
    "Martial Artist": [(damage_dice([]), (6, 4, 6)), (hit(on=True, unarmed_defender=True), 0)],
    "Improved Martial Artist": [(damage_dice([]), (6, 6, 6)), (hit(on=True, unarmed_defender=True), 0)],
    "Nerves of Steel": [(HURT, -2), (roll("Agility"), 0)],
    "Improved Nerves of Steel": [(HURT, -1), (roll("Agility", wounds=1), 0)],
    "No Mercy": [(rerolls_damage(), True)],
    "Rock and Roll!": [(hit([GUN], command=TWO), -2), (hit([GUN], command=TWO, tick="moving"), 0)],
    "Steady Hands": [(hit([GUN], unstable=True), 0), (roll("Shooting", extra=[Modifier("Running", -2)]), -1)],
    "Sweep": [(swept(command=SWEEP), (2, -2))],
    "Improved Sweep": [(swept(command=SWEEP), (2, 0))],
    "Trademark Weapon (Sword)": [(hit(), 1), (hit([GUN]), 0), (hit([GUN], tick="Trademark"), 1)],
    "Improved Trademark Weapon (Sword)": [(hit(), 2)],
    "Two-Fisted": [
        (hit(PAIR, command={"hand": "both"}), -2),
        (hit(PAIR, command={"hand": "both"}, own={"more": ["Ambidextrous"]}), 0),
    ],
}
HINDRANCES = {
    "All Thumbs": [(roll("Repair"), -2)],
    "Anemic": [
        (roll("Vigor"), 0),
        (roll("Vigor", tick="disease"), -2),
        (roll("Vigor", ["ailments"]), -2),
        (radiation, -2),
    ],
    "Bad Eyes (Minor)": [
        (hit([GUN]), 0),
        (hit([GUN], tick="glasses"), -2),
        (roll("Notice", tick="glasses"), -2),
    ],
    "Bad Eyes (Major)": [(hit([GUN], tick="past 5"), -2), (roll("Notice", tick="past 5"), -2)],
    "Bad Luck": [(BENNIES, 2)],
    "Blind": [
        (hit(), -6),
        (roll("Notice"), 0),
        (roll("Notice", tick="sight"), -6),
        (CHARM, -2),
        (roll("Taunt"), -2),
    ],
    "Bloodthirsty": [(CHARM, 0), (roll("Persuasion", tick="known"), -4)],
    "Clueless": [(roll("Smarts"), 0), (roll("Smarts", tick="common"), -2)],
    "Elderly": [(PACE, 5), (die("Strength", strength="d4"), "d4"), (die("Strength"), "d4"), (TOUGHNESS, 4)],
    "Habit": [(CHARM, -1)],
    "Hard of Hearing (Minor)": [(roll("Notice"), 0), (roll("Notice", tick="ear"), -2)],
    "Lame": [(PACE, 4), (runs, 4)],
    "Mean": [(CHARM, -2)],
    "Obese": [(TOUGHNESS, 6), (PACE, 5), (runs, 4)],
    "One Arm": [(roll("Climbing"), 0), (roll("Climbing", tick="two hands"), -4)],
    "One Eye": [(CHARM, -1), (hit([GUN], tick="depth"), -2)],
    "One Leg": [(PACE, 4), (runs, 4), (roll("Swimming"), -2), (roll("Climbing", tick="mobility"), -2)],
    "Outsider": [(CHARM, -2)],
    "Phobia (Minor)": [(hit(), 0), (hit(tick="feared"), -2)],
    "Phobia (Major)": [(hit(tick="feared"), -4)],
    "Small": [(TOUGHNESS, 4), (STRUCK, 0)],
    "Ugly": [(CHARM, -2)],
    "Young": [(BENNIES, 4)],
}
SPECIALS = {
    "Armor +2": [(figure("armor"), 2), (TOUGHNESS, 7), (lambda bearer: bearer().armor_at("head"), 2)],
    "Heavy Armor +4": [(TOUGHNESS, 9), (harms(on=True), False), (against("harmless", "heavy"), False)],
    "Size +4": [(TOUGHNESS, 9), (STRUCK, 0)],
    "Small": [(STRUCK, -2), (SHOT, -2), (TOUGHNESS, 5)],
    "Large": [(STRUCK, 2), (SHOT, 2)],
    "Huge": [(STRUCK, 4), (SHOT, 4)],
    "Gargantuan": [
        *[(SHOT, 4), (STRUCK, 0), (harms(on=True), False), (harms(foe=PLATED), True)],
        *[
            (damage(own={"more": ["Size +12"]}, foe=sized(2), tick="stomping"), 10),
            (damage(own={"more": ["Size +12"]}), 0),
        ],
    ],
    "Construct": [(UNSHAKE, 2), *LIFELESS],
    "Elemental": [(UNSHAKE, 0), *LIFELESS],
    "Undead": [(TOUGHNESS, 7), (UNSHAKE, 2), *LIFELESS],
    "Hardy": [(against("hardy"), True)],
    "Swarm": [
        *[(PARRY, 8), (UNSHAKE, 2), (harms(on=True), False), (harms([], on=True), True)],
        *[(against("harmless", "area"), False), (against("harmless", tick="blade"), False)],
    ],
    "Ethereal": [
        *[(harms(on=True), False), (against("harmless", "power"), False)],
        *[(against("harmless", tick="magic"), False), (against("harmless", foe=None), False)],
    ],
    "Immunity (fire)": [
        (against("harmless", naming("Fire"), foe=None), True),
        (harms(on=True), True),
        (against("harmless", tick="fire"), True),
    ],
    "Invulnerability": [
        (against("unwoundable"), True),
        (harms(on=True), True),
        (against("unwoundable", tick="weakness"), False),
    ],
    "Weakness (silver)": [
        (against("unwoundable", naming("Silver knife"), also=["Invulnerability"]), False),
        (against("unwoundable", naming("Knife"), also=["Invulnerability"]), True),
    ],
    "Weakness (sword): +4 damage from any edge that is keen": [
        (damage(on=True), 4),
        (damage([GUN], on=True), 0),
    ],
    "Regeneration (Fast)": [(UNSHAKE, 2)],
    "Burrow": [
        (hit(), 0),
        (hit(tick="Stealth"), 2),
        (damage(tick="Stealth"), 2),
        (hit(tick="raise"), 4),
        (damage(tick="raise"), 4),
    ],
    "Infravision": [
        (hit(light="dark"), -2),
        *(
            (hit(light=light, tick="warm"), left)
            for light, left in {"dim": 0, "dark": -1, "pitch dark": -2}.items()
        ),
    ],
    "Low Light Vision": [(hit(light="dim"), 0), (hit(light="dark"), 0), (hit(light="pitch dark"), -4)],
}
CASES = [
    pytest.param(kind, name, probe, expected, id=f"{name[:30]} {n}")
    for kind, table in {"edge": EDGES, "hindrance": HINDRANCES, "special": SPECIALS}.items()
    for name, cases in table.items()
    for n, (probe, expected) in enumerate(cases, 1)
]


@pytest.mark.parametrize(("kind", "name", "probe", "expected"), CASES)
def test_a_row_has_its_figure(kind, name, probe, expected):
    assert probe(lambda more=(), **values: sheet(1, [name, *more], kind, **values)) == expected


def test_every_row_with_a_rule_has_a_case_here_or_is_played_in_a_test_beside_this():
    table = starter_table(GAME)
    rows = [table.match(case.values[0], case.values[1]).row for case in CASES]
    played = "".join((Path(__file__).parent / f"test_{name}.py").read_text() for name in PLAYED_IN)
    acting = [row for row in ROWS if terms.played(row.rules)]
    assert [row.name for row in acting if row not in rows and f'"{row.name}' not in played] == []


PLAYED_IN = ("reactions", "leaders", "triggers")


@pytest.mark.parametrize("row", ROWS, ids=lambda row: row.name)
def test_a_row_is_one_that_the_admin_would_accept(row):
    assert (first_fault(row, GAME), faults_among(row, starter_table(GAME), GAME)) == ("", {})


@pytest.mark.parametrize("row", [row for row in ROWS if row.replaces], ids=lambda row: row.name)
def test_the_form_that_is_replaced_counts_for_nothing_beside_the_better(row):
    plain, _ = sheet(1, [row.replaces[0], row.name], row.kind).abilities
    assert plain.idle_for == row.name


@pytest.mark.parametrize(
    ("names", "sword", "gun"),
    [
        (["Trademark Weapon (Gun)", "Trademark Weapon (Sword)", "Improved Trademark Weapon (Sword)"], 2, 1),
        (["Trademark Weapon (Sword)", "Improved Trademark Weapon"], 2, 0),
        (["Trademark Weapon", "Improved Trademark Weapon (Sword)"], 2, 0),
    ],
)
def test_an_improved_edge_replaces_the_plain_one_only_for_the_same_choice(names, sword, gun):
    assert [hit([gear])(lambda **values: sheet(1, names, **values)) for gear in (SWORD, GUN)] == [sword, gun]
