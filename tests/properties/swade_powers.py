"""The Adventure Edition's powers in random play."""

from campaigns.characters.rules.sheets import EditCharacter
from campaigns.engine.starter_abilities import starter_table
from campaigns.games.savage.rules.editions import SWADE
from campaigns.games.savage.rules.powers.casters import known_powers
from campaigns.games.savage.rules.powers.points import SetPowerPoints, pools
from campaigns.games.savage.rules.powers.shaping import Shaping
from campaigns.games.savage.rules.powers.spells import spell_type
from campaigns.games.savage.rules.powers.upkeep import DropPower, KeepUp
from campaigns.games.savage.swade.rules.powers.points import BuyPoints, TireForPoints
from combat.savage.rules.casting import Cast
from tests.properties.play import move

EDGES = ("AB (Gifted)", "Soul Drain", "Power Surge", "Holy Warrior", "Extra Effort", "Channeling")


def _gift(table, who):
    powers = [row.name for row in starter_table(table.state.game).of_kind("power")]
    values = {
        "powers": ["Bolt", "Blind", "Damage Field", "Protection", *(table.pick(powers) for _ in range(6))],
        "edges": [*who.edges, *EDGES],
        "skills": who.skills | {"Focus": "d10"},
        "power_points": 40,
    }
    return EditCharacter(who=who.id, values=values)


@move(10, SWADE)
def cast_with_options(table):
    casters = [each for each in (table.anyone() for _ in range(4)) if known_powers(each)]
    if not casters:
        return _gift(table, table.anyone())
    row = table.pick(known_powers(casters[0]).values())
    offered = spell_type(table.state)(casters[0], row, row.power).offered
    shaping = Shaping(
        reverse=bool(row.power.ways) and table.chance(0.5),
        subject="Block" if row.power.does == "lend an Edge" else "Vigor",
        keep=table.chance(0.7),
        options=[table.pick(offered).name for _ in range(table.pick([0, 1, 2]))],
        short=int(table.chance(0.2)),
    )
    targets = [table.anyone().id for _ in range(2 if row.power.area or row.power.most > 1 else 1)]
    return Cast(who=casters[0].id, power=row.name, targets=targets, shaping=shaping)


@move(4, SWADE)
def tend_points(table):
    who = max((table.anyone() for _ in range(4)), key=lambda each: len(each.power_spent) + len(each.castings))
    casting = who.castings[-1].id if who.castings else 1
    return table.pick(
        [
            KeepUp(who=who.id, casting=casting, kept=table.chance(0.5)),
            DropPower(who=who.id, casting=casting),
            BuyPoints(who=who.id),
            TireForPoints(who=who.id),
            SetPowerPoints(who=who.id, left=dict.fromkeys(pools(who), 12)),
        ]
    )
