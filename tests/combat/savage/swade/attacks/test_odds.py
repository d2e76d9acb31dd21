"""The odds are those of playing the attack with every throw of the dice."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product
from math import prod

import pytest

from campaigns.characters.rules.conditions import impose
from campaigns.engine.dice import Faces
from campaigns.engine.gear import Gear
from campaigns.engine.play import Play
from campaigns.engine.trials import Copies
from campaigns.games.savage.rules.sheet import Savage
from campaigns.games.savage.swade.rules.conviction import convince
from campaigns.games.savage.swade.rules.wounds import WOUND_CAP
from combat.savage.rules import odds
from combat.savage.swade.rules.ambushes import Ambush
from tests.combat.odds.test_pages import figures
from tests.combat.rehearsal.arena import Arena
from tests.combat.savage.swade.attacks.sums import attack, fighter, ticks


@cache
def throws(sides, aces, enough):
    """Each run of faces and its chance. All those that reach `enough` count as one."""
    if enough <= 1 and aces:
        return [([1], Fraction(1))]
    if not aces:
        return [([face], Fraction(1, sides)) for face in range(1, sides + 1)]
    if enough < sides:
        lower = [([face], Fraction(1, sides)) for face in range(1, enough)]
        return [*lower, ([enough], Fraction(sides - enough + 1, sides))]
    again = [([sides, *faces], chance / sides) for faces, chance in throws(sides, True, enough - sides)]
    return [([face], Fraction(1, sides)) for face in range(1, sides)] + again


class Wanted(Exception):
    pass


class Scripted:
    by_name = False

    def __init__(self, script):
        self.script = list(script)

    def faces(self, requests):
        if len(requests) > len(self.script):
            raise Wanted(requests[len(self.script)])
        return [Faces(request.pool, self.script.pop(0)) for request in requests]


def every_way(arena, command, read, enough):
    """The chance of each thing that `read` can find afterwards."""
    found, waiting, store = Counter(), [((), Fraction(1))], Copies(arena.play)
    while waiting:
        script, chance = waiting.pop()
        play = Play(arena.play.game, Scripted(script), store=store, last_id=arena.play.last_id, logged=False)
        try:
            command.run(play)
        except Wanted as wanted:
            pool = wanted.args[0].pool
            for dice in product(*(throws(sides, pool.aces, enough) for sides in pool.sides)):
                waiting.append(((*script, [faces for faces, _ in dice]), chance * prod(c for _, c in dice)))
        else:
            found[read(play)] += chance
    assert sum(found.values()) == 1
    return found


def duel(damage, wild_card=False, conviction=False, cap=False, **target):
    arena = Arena("swade", **{WOUND_CAP.key: cap})
    gun = Gear(name="Gun", kind="weapon", damage=damage, range="9/9/9", rate_of_fire=3)
    who = arena.add("A", [gun], skills={"Shooting": "d4"}, wild_card=wild_card)
    foe = arena.add("B", **{"vigor": "d4"} | target)
    arena.start()
    if conviction:
        convince(arena.play, arena[who])
    return arena, who, foe


@pytest.mark.parametrize(
    ("damage", "sides", "how"),
    [
        ("1d4+3", {}, {"modifier": 3}),
        ("1d4+6", {"special_abilities": ["Resilient"]}, {"modifier": 3}),
        ("1d4+4", {"special_abilities": ["Resilient"], "shaken": True}, {}),
        ("5", {"wild_card": True}, {"modifier": 3}),
        ("1d4+3", {"conviction": True}, {"modifier": 3}),
        ("1d4+4", {}, {"cover": "light", "obstacle": "glass", "modifier": 3}),
        ("20", {"special_abilities": ["Size 8", "Very Resilient"], "toughness_adjustment": -8}, {}),
        ("30", {"special_abilities": ["Size 8", "Very Resilient"], "cap": True}, {}),
        ("30", {"special_abilities": ["Resilient", "Unstoppable"]}, {}),
    ],
)
def test_the_odds_of_harm_are_those_of_every_throw(damage, sides, how):
    arena, who, foe = duel(damage, **sides)
    command, shaken = attack(who, foe, **how), arena[foe].shaken
    (attempt,) = command.attempts(arena.play)
    (request,) = attempt.requests()

    def harm(play):
        victim = play.get(Savage, foe)
        return 3 if not victim.up else 2 if victim.wounds else int(victim.shaken)

    ways, worked_out = (
        every_way(arena, command, harm, 4 if "conviction" in sides else 8),
        odds.harm_odds(attempt, request),
    )
    assert odds.fall_chance(arena.play, attempt, request) == ways[3]
    assert worked_out.wounded == ways[3] + ways[2] > 0
    assert shaken or worked_out.shaken == 1 - ways[0]


@pytest.mark.parametrize(
    ("dice", "sides", "how"),
    [
        (3, {}, {"modifier": 5}),
        (2, {}, {"modifier": 5}),
        (3, {}, {}),
        (2, {"conviction": True}, {"modifier": 1}),
        (2, {"wild_card": True}, {"modifier": 5}),
        (2, {"wild_card": True, "conviction": True}, {"modifier": 1}),
        (2, {}, {"modifier": 3, "cover": "light", "obstacle": "glass"}),
        (2, {"wild_card": True}, {"modifier": 2, "cover": "light", "obstacle": "glass"}),
    ],
)
def test_the_odds_of_a_burst_are_those_of_every_throw(dice, sides, how, monkeypatch):
    arena, who, foe = duel("0", **sides)
    other = arena.add("B")
    impose(arena.play, arena[other], "Vulnerable")
    command = attack(who, foe, burst=[other, foe][: dice - 1], **how)

    def count(play, attempt, target, raised, through):
        play.hits = getattr(play, "hits", 0) + 1

    monkeypatch.setattr("combat.savage.rules.hits._harm", count)
    ways = every_way(arena, command, lambda play: getattr(play, "hits", 0), 6)
    requests = command.attempts(arena.play)[0].to_land()
    assert odds.burst_hits(requests) == [ways[hits] for hits in range(dice + 1)]


def shown(table, slug, who, viewer=None, **values):
    form = table.form(slug, viewer, who=who)
    form.initial |= values
    return form.preview()[-1]


@pytest.mark.parametrize(("slug", "more"), [("attack", {"die2": 0}), ("disarm", {})])
def test_a_hit_through_the_obstacle_counts_among_the_hits(table, slug, more):
    ana, bo = fighter(table, "SMG"), table.npc(gear=["Sword"])
    table.begin({ana: "KS", bo: "3S"})
    in_the_open, in_cover, through = (
        shown(table, slug, ana, target=bo, **more, **how)
        for how in ({}, {"cover": "medium"}, {"cover": "medium", "obstacle": "glass"})
    )
    assert in_the_open == through != in_cover


def test_a_player_is_told_his_chance_of_hitting_through_the_obstacle(table):
    ana, bo = fighter(table, "SMG"), table.npc()
    table.begin({ana: "KS", bo: "3S"})
    line = shown(table, "attack", ana, table.player(ana), target=bo, cover="light", obstacle="glass")
    assert line == "Hit 47.9% · Raise 18.4% · Through the obstacle 33.3%, as far as you know"


def test_the_odds_say_so_when_a_ticked_ability_could_reroll_the_attack(table):
    ana, bo = fighter(table, edges=["Chi"]), table.npc()
    table.begin({ana: "KS", bo: "3S"})
    assert "reroll" not in shown(table, "attack", ana, target=bo)
    assert ", before any reroll" in shown(table, "attack", ana, target=bo, ticks=ticks(table, ana, "miss"))


@pytest.mark.parametrize(("wounds", "given"), [(0, True), (1, False)])
def test_the_odds_of_a_free_roll_are_not_given_as_those_of_the_action_after_it(table, wounds, given):
    first = fighter(table)
    troll = fighter(table, "Grenade", name="Troll", special_abilities=["Regeneration (Fast)"], wounds=wounds)
    bo = table.npc()
    table.prepare(first, troll, bo)
    table.do(Ambush(fight=table.fight_id, ambushers=[first, troll], surprised=[bo]))
    assert ("On target" in shown(table, "area_attack", troll, targets=[bo])) == given


def test_the_form_shows_the_chance_of_felling_someone_who_holds_wounds(table):
    ana = fighter(table, Gear(name="Cannon", kind="weapon", damage="40", range="9/9/9"))
    bo, ogre = table.npc(), table.npc("Ogre", special_abilities=["Size 8", "Very Resilient"])

    def last_line(target):
        form = table.form("attack", who=ana)
        form.initial["target"] = target
        return form.preview()[-1].splitlines()[-1]

    assert last_line(bo) == "Shaken or worse 81.3% · Wound 81.3%"
    assert last_line(ogre).endswith("Wound 97.9% · Incapacitated 97.9%")
    table.set(**{WOUND_CAP.key: True})
    assert last_line(ogre).endswith("Incapacitated 0.0%")


def test_a_players_odds_leave_out_what_an_npcs_sheet_does_to_his_aim(table):
    ana = fighter(table, "SMG")
    foes = [table.npc(), table.npc("Cy", edges=["Dodge"], special_abilities=["Size -3"])]
    table.begin({ana: "KS", foes[0]: "3S", foes[1]: "2S"})
    player, seen = table.player(ana), []
    for foe in foes:
        form = table.form("attack", player, who=ana)
        form.initial |= {"target": foe, "aim": True, "cover": "light"}
        seen.append(form.preview())
    assert seen[0] == seen[1]
    assert "+2 Aim" in seen[0][0]


def test_a_players_two_weapons_do_not_tell_him_that_an_npc_counts_as_armed(table):
    ana = fighter(table, "Sword", off="Knife")
    foes = [table.npc(), table.npc("Cy", edges=["Martial Artist"])]
    table.begin({ana: "KS", foes[0]: "3S", foes[1]: "2S"})
    player = table.player(ana)
    plain, trained = (shown(table, "attack", ana, player, target=foe) for foe in foes)
    assert plain == trained
    assert "+1 Two weapons" in plain


@pytest.mark.parametrize(
    ("query", "success", "critical"),
    [
        ("die=4&wild=0&modifier=3&rules=adventure", "95.8%", "4.2%"),
        ("die=4&wild=0&rules=conviction", "84.7%", "4.2%"),
        ("die=8&wild=1&rules=adventure", "81.3%", "2.1%"),
    ],
)
def test_the_odds_page_plays_this_editions_roll(db, client, query, success, critical):
    shown = figures(client.get(f"/odds/trait/?{query}"))
    assert (shown[0], shown[-1]) == (success, critical)


def test_the_campaigns_menu_leads_to_this_editions_odds_and_no_other_name_is_taken(table, client):
    assert table.client().get(table.url("odds")).url == "/odds/trait/?rules=adventure"
    assert "Give one of these: " in client.get("/odds/trait/?rules=x").text
