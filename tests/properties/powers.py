"""Powers in random play."""

from campaigns.characters.rules.sheets import EditCharacter
from campaigns.engine.starter_abilities import starter_table
from campaigns.games.savage.deluxe.rules.powers.drawbacks import Sin
from campaigns.games.savage.deluxe.rules.powers.soul_drain import DrainSoul
from campaigns.games.savage.rules.editions import DELUXE
from campaigns.games.savage.rules.powers.casters import known_powers
from campaigns.games.savage.rules.powers.points import SetPowerPoints, pools
from campaigns.games.savage.rules.powers.shaping import Shaping
from campaigns.games.savage.rules.powers.upkeep import DropPower, KeepUp
from combat.savage.rules.casting import Cast
from tests.properties.play import move

BACKGROUNDS = ("Magic", "Miracles", "Psionics", "Weird Science")


def _gift(table, who):
    powers = [row.name for row in starter_table(table.state.game).of_kind("power")]
    edges = [f"AB ({table.pick(BACKGROUNDS)})", "Soul Drain", "Power Surge", "Holy Warrior", "Wizard"]
    values = {
        "powers": ["Bolt", "Armor", *(table.pick(powers) for _ in range(6))],
        "edges": [*who.edges, *edges],
        "skills": who.skills | dict.fromkeys(["Spellcasting", "Faith", "Psionics", "Weird Science"], "d10"),
        "power_points": 30,
    }
    return EditCharacter(who=who.id, values=values)


@move(10, DELUXE)
def cast(table):
    casters = [each for each in (table.anyone() for _ in range(4)) if each.powers]
    if not casters:
        return _gift(table, table.anyone())
    row = table.pick(known_powers(casters[0]).values())
    power = row.power
    shaping = Shaping(
        times=min(power.most, table.pick([1, 2])),
        reverse=bool(power.two_ways) and table.chance(0.5),
        subject="Block" if power.does == "lend an Edge" else "Vigor",
        keep=table.chance(0.7),
    )
    targets = [table.anyone().id for _ in range(2 if power.area else 1)]
    return Cast(who=casters[0].id, power=row.name, targets=targets, shaping=shaping)


@move(3, DELUXE)
def tend_powers(table):
    who = max((table.anyone() for _ in range(4)), key=lambda each: len(each.powers) + len(each.castings))
    casting = who.castings[-1].id if who.castings else 1
    return table.pick(
        [
            KeepUp(who=who.id, casting=casting, kept=table.chance(0.5)),
            DropPower(who=who.id, casting=casting),
            DrainSoul(who=who.id, points=1),
            SetPowerPoints(who=who.id, left=dict.fromkeys(pools(who), 12)),
            Sin(who=who.id, gravity="minor"),
        ]
    )
