"""The odds agree with what the real rules do under seeded dice."""

import pytest

from campaigns.characters.rules.rolls import DealDamage
from campaigns.engine.chances import how_many
from campaigns.engine.characters import Effect
from campaigns.engine.gear import Gear
from campaigns.engine.play import Author
from campaigns.engine.prompts import Answer
from campaigns.engine.trials import first_rolls
from campaigns.games.nomad.rules.sheet import Nomad
from campaigns.games.savage.rules.sheet import Savage
from combat.nomad.rules import attack as duel
from combat.nomad.rules import odds as nomad
from combat.nomad.rules.blows import Blow, at_stake, sunder
from combat.nomad.rules.duel import PARRY
from combat.savage.deluxe.rules.tricks import TRICKED, Trick
from combat.savage.rules import odds as savage
from combat.savage.rules.attack import Attack, GroupAttack
from combat.savage.rules.situation import Situation
from tests.combat.rehearsal.arena import Arena
from tests.reckoning import agrees

pytestmark = pytest.mark.slow

TRIES = 1500
CANNON = Gear(name="Cannon", kind="weapon", damage="99", range="9/9/9", rate_of_fire=3)


def outcomes(arena, command):
    plays = list(arena.copies(TRIES))
    for play in plays:
        command.run(play)
    return plays


def asks(arena, command):
    return first_rolls(arena.play, command, Author(""))[0]


@pytest.mark.parametrize(("modifier", "advantage"), [(0, 0), (-9, 2), (1, -1)])
def test_nomad_attacks(modifier, advantage):
    arena = Arena("nomad", attack_target="combat")
    who, target = arena.add("A", ["Sword"], combat=2), arena.add("B", combat=3)
    arena.start()
    attack = duel.Attack(who=who, target=target, modifier=modifier, advantage=advantage)
    hurt = [play.get(Nomad, target).stamina < 14 for play in outcomes(arena, attack)]
    assert agrees(hurt, nomad.hit_chance(*asks(arena, attack)))


@pytest.mark.parametrize("effort", ["low", "high", "epic"])
@pytest.mark.parametrize("total", [3, 9])
def test_parries(effort, total):
    arena = Arena("nomad")
    foe, who = arena.add("A", ["Sword"]), arena.add("B", ["Sword"], combat=3)
    arena[who].effects[999] = Effect(id=999, name="Nimble", modifiers={"parry": 1})
    arena.start()
    PARRY.ask(
        arena.play,
        arena[who],
        arena[foe],
        Blow(attacker=foe, target=who, total=total, damage="1", bonuses=[]),
    )
    (prompt,) = arena.play.world.prompts
    odds = nomad.parry_odds(effort, nomad.natural_to_parry(arena.play, prompt))
    after = [play.get(Nomad, who) for play in outcomes(arena, Answer(prompt=prompt.id, choice=effort))]
    assert agrees([defender.stamina == 14 for defender in after], odds.parry)
    assert agrees([defender.weapon is None for defender in after], odds.fumble)


@pytest.mark.parametrize("unbreakable", [False, True])
@pytest.mark.parametrize("archetype", ["Soldier", "Martial Artist", "Space Monk"])
@pytest.mark.parametrize("gear", [[], ["Sword"], ["Shield"], ["Laser Rapier"]])
def test_gear_is_at_stake_just_when_a_fumble_would_break_it(gear, archetype, unbreakable):
    arena = Arena("nomad", rapiers_unbreakable=unbreakable)
    duelist = arena[arena.add("A", gear, archetype=archetype)]
    for item in duelist.items.values():
        item.lit = archetype == "Space Monk"
    assert at_stake(arena.play, duelist) == (sunder(arena.play, duelist) in ("shield", "weapon"))


@pytest.mark.parametrize(
    ("gear", "shaken"), [("Knife", False), ("Heavy pistol", False), ("Heavy pistol", True)]
)
def test_savage_attacks_through_to_their_damage(gear, shaken):
    arena = Arena("savage")
    who = arena.add("A", [gear], wild_card=True, skills={"Fighting": "d8", "Shooting": "d6"})
    target = arena.add("B", ["Armored vest"], skills={"Fighting": "d6"})
    arena.start()
    arena[target].shaken = shaken
    attack = Attack(who=who, target=target, situation=Situation(wild_attack=True, light="dim"))
    odds = savage.harm_odds(*attack.attempts(arena.play), *asks(arena, attack))
    after = [play.get(Savage, target) for play in outcomes(arena, attack)]
    assert agrees([not foe.up for foe in after], odds.wounded)
    assert agrees([not foe.up or (foe.shaken and not shaken) for foe in after], odds.shaken)


@pytest.mark.parametrize(("wild_card", "modifier"), [(True, 0), (True, 5), (False, 0)])
@pytest.mark.parametrize("together", [False, True])
def test_bursts_and_group_attacks(wild_card, modifier, together):
    arena = Arena("savage")
    gunners = [arena.add("A", [CANNON], wild_card=wild_card, skills={"Shooting": f"d{n}"}) for n in (4, 6, 8)]
    targets = [arena.add("B") for _ in gunners]
    arena.start()
    situation = Situation(modifier=modifier)
    if together:
        attack = GroupAttack(plan=dict(zip(gunners, targets, strict=True)), situation=situation)
        odds = how_many(map(savage.success_chance, asks(arena, attack)))
    else:
        attack = Attack(who=gunners[0], target=targets[0], burst=targets[1:], situation=situation)
        odds = savage.burst_hits(attack.attempts(arena.play)[0].requests())
    felled = [sum(not foe.up for foe in play.many(Savage, targets)) for play in outcomes(arena, attack)]
    assert all(agrees([count == hits for count in felled], chance) for hits, chance in enumerate(odds))


@pytest.mark.parametrize("modifier", [-2, 0, 6])
def test_tricks(modifier):
    arena = Arena("savage")
    who, target = arena.add("A", wild_card=True, smarts="d4"), arena.add("B", wild_card=True, smarts="d10")
    arena.start()
    trick = Trick(who=who, target=target, description="Look out!", attribute="Smarts", modifier=modifier)
    after = [play.get(Savage, target) for play in outcomes(arena, trick)]
    assert agrees([foe.under(TRICKED) for foe in after], savage.opposed_chance(*asks(arena, trick)))
    assert agrees([foe.shaken for foe in after], savage.opposed_chance(*asks(arena, trick), raises=1))


def test_soak_rolls():
    arena = Arena("savage")
    who = arena.add("A", wild_card=True, vigor="d8", wounds=1)
    DealDamage(targets=[who], damage="14").run(arena.play)
    soak = Answer(prompt=arena.play.world.prompts[0].id, choice="yes")
    wounds = [play.get(Savage, who).wounds for play in outcomes(arena, soak)]
    assert agrees([count == 1 for count in wounds], savage.success_chance(*asks(arena, soak), raises=1))
    assert agrees([count < 3 for count in wounds], savage.success_chance(*asks(arena, soak)))
