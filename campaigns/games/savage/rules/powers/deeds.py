"""What a power does at once, to those on whom it has worked."""

from collections.abc import Callable

from campaigns.characters.rules.harm import PURGES
from campaigns.engine.dice import Pool, RollRequest
from campaigns.engine.events import EventType
from campaigns.engine.gametime import HOUR
from campaigns.engine.play import Play
from campaigns.engine.registry import Registry
from campaigns.games.savage.rules.blasts import Blast, explode
from campaigns.games.savage.rules.blows import Blow
from campaigns.games.savage.rules.fear import check_fear
from campaigns.games.savage.rules.powers.points import change_points, pools
from campaigns.games.savage.rules.powers.resisting import dispellable
from campaigns.games.savage.rules.powers.spells import Spell, Touched
from campaigns.games.savage.rules.powers.terms import RULES
from campaigns.games.savage.rules.powers.upkeep import borne, end_casting
from campaigns.games.savage.rules.shaken import rattle
from campaigns.games.savage.rules.sheet import Savage
from campaigns.games.savage.rules.strikes import sized_damage, strike
from campaigns.games.savage.rules.wounds import PERMANENT_INJURY

RAISE_DIE = 6

_RULE = f"{RULES}what-a-power-does"
THROWN = EventType("savage.power_threw", "effect", "{actor} is thrown {inches}″.", rule=_RULE)
NOTHING_TO_DO = EventType("savage.power_idle", "effect", "{actor} has {lacks}.", rule=_RULE, tone="quiet")
DRAINED = EventType(
    "savage.power_drained", "effect", "{actor} is drained.", "{points:Power Point} lost.", rule=_RULE
)
MENDING = EventType(
    "savage.injury_mending",
    "harm",
    "An injury of {actor}'s will mend in {hours:hour}.",
    "{injury}.",
    rule=f"{RULES}healing",
    tone="good",
)

Deed = Callable[[Play, Spell, Touched], object]
DEEDS: Registry[Deed] = Registry("deed of a power")  # By what its row says that it does.


def work(play: Play, spell: Spell, touched: list[Touched], raises: int) -> list[Touched]:
    """Returns those whom it has affected."""
    power, deed = spell.power, DEEDS.of(play.game).get(spell.power.does)
    unafraid = _frighten(play, spell, touched, raises) if power.does == "frighten" else set()
    if power.does == "damage" and spell.covers_area:
        victims = [each.target for each in touched]
        explode(play, spell.caster, blast_of(spell, raises), victims, spell.ticks)
    for each in touched:
        if deed and (each.target.state == "dead") == spell.on_the_dead:
            deed(play, spell, each)
        for purge in PURGES.values() if spell.purges else ():
            purge(play, each.target, spell.purges)
    return spell.affected(touched, unafraid)


def _frighten(play: Play, spell: Spell, touched: list[Touched], raises: int) -> set[int]:
    """Returns those who stand firm. A ward can cost it its raise against some of them."""
    power, unafraid = spell.power, {each.target.id for each in touched}
    for raised in (True, False):
        group = [each.target for each in touched if bool(raises if power.opposed else each.raises) == raised]
        modifier = spell.resist_modifier + power.raise_modifier * raised
        unafraid -= check_fear(play, group, modifier, tags=spell.tags, ticks=spell.ticks)
    return unafraid


def damage_request(spell: Spell, target: Savage, raises: int) -> RollRequest:
    blast = blast_of(spell, raises)
    return sized_damage(spell.caster, target, blast.sides, blast.modifiers, spell.tags, spell.ticks)


def blow_of(spell: Spell) -> Blow:
    return Blow(damage=0, piercing=spell.piercing, foe=spell.caster.id, tags=spell.tags)


def blast_of(spell: Spell, raises: int) -> Blast:
    """A raise adds a die to an attack, unless the row itself says what a raise does."""
    pool, bonus = spell.dice(raises)
    raised = raises and not spell.power.resisted_by and spell.dice(0) == spell.dice(1)
    return Blast(
        what="blast" if spell.caster.npc else spell.name,
        sides=[*pool.sides, RAISE_DIE] if raised else list(pool.sides),
        modifiers=bonus,
        piercing=spell.piercing,
        tags=spell.tags,
        evadable=spell.shaping.evadable and not spell.power.resisted_by,
    )


def _damage(play: Play, spell: Spell, touched: Touched) -> None:
    if not spell.covers_area:
        request = damage_request(spell, touched.target, touched.raises)
        strike(play, touched.target, request, blow_of(spell), spell.ticks)


def _shake(play: Play, spell: Spell, touched: Touched) -> None:
    rattle(play, touched.target)


def _throw(play: Play, spell: Spell, touched: Touched) -> None:
    pool, bonus = spell.dice(touched.raises)
    roll = play.roll(RollRequest("Inches thrown", pool, spell.caster.id, bonus, note=touched.target.name))
    play.log(THROWN, touched.target, spell.caster, rolls=[roll], inches=max(0, roll.total))


def mend_injury(play: Play, spell: Spell, patient: Savage, hours: Pool | int) -> None:
    """His oldest permanent one."""
    injuries = [e for e in patient.effects.values() if e.source == PERMANENT_INJURY and e.ends_at is None]
    if not injuries:
        play.log(NOTHING_TO_DO, patient, lacks="no permanent injury")
        return
    rolls, injury = [], injuries[0]
    if isinstance(hours, Pool):
        rolls = [play.roll(RollRequest("Hours to mend", hours, spell.caster.id))]
        hours = rolls[0].total
    injury.ends, injury.ends_at, injury.note = "time", play.now + hours * HOUR, "It is mending."
    play.log(MENDING, patient, spell.caster, rolls=rolls, hours=hours, injury=injury.name)


def dispel(play: Play, spell: Spell, touched: Touched) -> list[Savage]:
    """Returns those who bore what it has ended."""
    if not (found := dispellable(play, touched.target)):
        play.log(NOTHING_TO_DO, touched.target, lacks="no power to dispel")
    bearers: dict[int, Savage] = {}
    for caster, casting in found if spell.bought("every power") else found[:1]:
        bearers |= {bearer.id: bearer for bearer, _ in borne(play, caster, casting)}
        end_casting(play, caster, casting)
    return list(bearers.values())


def drain(play: Play, spell: Spell, touched: Touched) -> int:
    """Of several pools, the fullest loses them. Returns how many it did."""
    (pool, bonus), left = spell.dice(touched.raises), pools(touched.target)
    roll = play.roll(RollRequest("Points drained", pool, spell.caster.id, bonus))
    fullest = max(left, key=left.__getitem__, default="")
    lost = change_points(play, touched.target, fullest, -max(0, roll.total)) if fullest else 0
    play.log(DRAINED, touched.target, spell.caster, rolls=[roll], points=lost)
    return lost


DEEDS.add("damage", _damage, "savage")
DEEDS.add("shake", _shake, "savage")
DEEDS.add("throw", _throw, "savage")
