"""With abilities in play, the odds still agree with what the real rules do under seeded dice."""

import pytest

from campaigns.characters.rules.effects import attach
from campaigns.engine.characters import Effect
from campaigns.engine.gear import Gear
from campaigns.games.savage.rules.sheet import JOKERS_LUCK, Savage
from combat.savage.deluxe.rules.tricks import TRICKED, Trick
from combat.savage.rules import odds
from combat.savage.rules.attack import Attack
from combat.savage.rules.situation import Situation
from tests.combat.odds.test_sampled import asks, outcomes
from tests.combat.rehearsal.arena import Arena
from tests.reckoning import agrees

pytestmark = pytest.mark.slow

SKILLED = {"Fighting": "d10", "Shooting": "d8"}
MAUL = Gear(name="Maul", kind="weapon", damage="99")


@pytest.mark.parametrize(
    ("gear", "ours", "theirs", "situation", "joker"),
    [
        (["Shotgun"], ["Nerves of Steel"], ["Dodge (Imp)", "Hardy"], {"range": "medium"}, False),
        (["Heavy pistol"], ["Dead Shot"], ["Armor +4", "Size +3"], {}, True),
        (["Sword"], ["Giant Killer", "Mighty Blow"], ["Size +8", "Block", "Large"], {}, True),
        ([], ["Martial Artist", "Bruiser", "Brawler"], ["Undead"], {"called_shot": "head"}, False),
        (["Katana"], ["Trademark Weapon (Katana)"], ["Invulnerability"], {}, False),
    ],
)
@pytest.mark.parametrize("shaken", [False, True])
def test_an_attack_through_to_its_damage(gear, ours, theirs, situation, joker, shaken):
    arena = Arena("savage")
    who = arena.add("A", gear, wild_card=True, wounds=2, skills=SKILLED, edges=ours)
    target = arena.add("B", ["Armored vest"], skills={"Fighting": "d4"}, special_abilities=theirs)
    assert (len(arena[who].abilities), len(arena[target].abilities)) == (len(ours), len(theirs))
    arena.start()
    arena[target].shaken = shaken
    if joker:
        attach(
            arena.play,
            arena[who],
            Effect(name="Joker", modifiers={"all": 2, "damage": 2}, source=JOKERS_LUCK),
        )
    attack = Attack(who=who, target=target, situation=Situation(**situation))
    chances = odds.harm_odds(*attack.attempts(arena.play), *asks(arena, attack))
    after = [play.get(Savage, target) for play in outcomes(arena, attack)]
    assert agrees([not foe.up for foe in after], chances.wounded)
    assert shaken or agrees([not foe.up or foe.shaken for foe in after], chances.shaken)


@pytest.mark.parametrize(
    ("edge", "style", "count"), [("Frenzy", "", 2), ("Sweep", "sweep", 3), ("Block", "rapid", 3)]
)
@pytest.mark.parametrize(("wild_card", "modifier"), [(True, 0), (True, 5), (False, 2)])
def test_several_dice_against_different_parries(edge, style, count, wild_card, modifier):
    arena = Arena("savage")
    who = arena.add("A", [MAUL], wild_card=wild_card, skills={"Fighting": "d4"}, edges=[edge])
    first, *rest = targets = [arena.add("B", skills={"Fighting": f"d{n}"}) for n in (8, 4, 6)[:count]]
    arena.start()
    attack = Attack(who=who, target=first, burst=rest, style=style, situation=Situation(modifier=modifier))
    chances = odds.volley_hits([attempt.requests() for attempt in attack.attempts(arena.play)])
    felled = [sum(not foe.up for foe in play.many(Savage, targets)) for play in outcomes(arena, attack)]
    assert sum(chances) == 1
    assert all(agrees([count == hits for count in felled], chance) for hits, chance in enumerate(chances))


@pytest.mark.parametrize(("ours", "theirs"), [(True, False), (False, True), (True, True)])
@pytest.mark.parametrize("wild_card", [False, True])
def test_killer_instinct_in_an_opposed_roll(ours, theirs, wild_card):
    arena = Arena("savage")
    who, target = (
        arena.add(side, wild_card=wild_card, smarts="d4", edges=["Killer Instinct"] * has)
        for side, has in (("A", ours), ("B", theirs))
    )
    arena.start()
    trick = Trick(who=who, target=target, description="Look out!", attribute="Smarts", modifier=1)
    chance = odds.opposed_chance(*asks(arena, trick), state=arena.play)
    assert chance != odds.opposed_chance(*asks(arena, trick))
    assert agrees([play.get(Savage, target).under(TRICKED) for play in outcomes(arena, trick)], chance)


def test_abilities_change_a_rehearsal():
    def wins(*edges):
        arena = Arena("savage")
        arena.add("A", ["Sword"], wild_card=True, skills=SKILLED, edges=list(edges))
        arena.add("B", ["Sword"], wild_card=True, skills=SKILLED)
        return arena.rehearse(300).wins["A"]

    assert wins() < 180 < 210 < wins("Improved Frenzy", "Improved Block")
