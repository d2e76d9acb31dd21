"""What follows a casting roll: its cost, its line in the log, and its effect."""

from campaigns.engine.dice import Roll
from campaigns.engine.events import EventType
from campaigns.engine.play import Play
from campaigns.games.savage.rules.bursts import Shot
from campaigns.games.savage.rules.powers import terms
from campaigns.games.savage.rules.powers.deeds import work
from campaigns.games.savage.rules.powers.lasting import take_hold
from campaigns.games.savage.rules.powers.points import change_points, points_left, pool_for
from campaigns.games.savage.rules.powers.spells import Spell, Touched
from campaigns.games.savage.rules.sheet import Savage

_RULE = f"{terms.RULES}casting"
CAST = EventType("savage.cast", "attack", "{actor} casts {power}: {outcome}.", "{cost}", "{named}", _RULE)
CAST_ON = EventType(
    "savage.cast_on", "attack", "{actor} casts {power} on {others}: {outcome}.", "{cost}", "{named}", _RULE
)
LEFT_TO_REFEREE = EventType(
    "savage.power_left",
    "effect",
    "The referee rules on {what} {actor}'s power does.",
    rule=f"{terms.RULES}what-a-power-does",
)


def pay(play: Play, spell: Spell, result: int) -> str:
    """Returns what the log says of it."""
    caster, pool = spell.caster, pool_for(spell.caster, spell.row.name)
    points, why = spell.charge(result)
    change_points(play, caster, pool, -points)
    if not (points or spell.paid_for):
        return why and f"{why}."
    return f"{points} PP{f' ({why})' if why else ''}; {points_left(caster, pool)} left."


def tell(play: Play, spell: Spell, targets: list[Savage], roll: Roll | None, result: str, cost: str) -> None:
    """Only referees are told which power an NPC casts."""
    others = [] if targets == [spell.caster] else targets
    play.log(
        CAST_ON if others else CAST,
        spell.caster,
        others=others,
        rolls=[roll] if roll else [],
        outcome=result,
        cost=cost,
        power="a power" if spell.caster.npc else spell.name,
        named=f"It is {spell.name}." if spell.caster.npc else "",
    )


def shoot(play: Play, spell: Spell, fired: list[tuple[Savage, Shot]], cost: str) -> None:
    for n, (target, (roll, result)) in enumerate(fired):
        words = ("a miss", "a hit", "a hit with a raise")[min(result, 2)]
        tell(play, spell, [target], roll, words, "" if n else cost)
        if result:
            take_effect(play, spell, [Touched(target, result - 1)], result - 1, targeted=True)


def take_effect(play: Play, spell: Spell, touched: list[Touched], raises: int, *, targeted: bool) -> None:
    """One that is the referee's, and has no target, is kept on its caster's own sheet."""
    if not (targeted or spell.resolved):
        touched = [Touched(spell.caster, raises)]
    if touched := spell.still_under(play, touched):
        touched = work(play, spell, touched, raises)
        take_hold(play, spell, touched, raises)
        spell.follow(play, touched)
        if not spell.resolved or spell.power.more_to_rule or spell.bought(""):
            play.log(LEFT_TO_REFEREE, spell.caster, what="what else" if spell.resolved else "what")
