"""What a power leaves on its targets: its row's rules, a condition, or only its name and its time."""

from collections.abc import Iterator
from copy import deepcopy
from dataclasses import replace

from campaigns.characters.rules.conditions import impose
from campaigns.characters.rules.effects import end_effects, gain
from campaigns.engine.abilities import CHOSEN, WHOLLY, Held, Rule
from campaigns.engine.ability_names import key_of
from campaigns.engine.characters import Effect
from campaigns.engine.clock import Due, Order, Timer
from campaigns.engine.dice import Pool, RollRequest
from campaigns.engine.effects import wielding
from campaigns.engine.errors import Refused
from campaigns.engine.gametime import parse_span
from campaigns.engine.play import Play
from campaigns.engine.power_formulas import graded, lasting
from campaigns.engine.state import State
from campaigns.games.savage.rules.powers.spells import Spell, Touched
from campaigns.games.savage.rules.powers.terms import ON_A_ONE, RAISED, UNRAISED
from campaigns.games.savage.rules.powers.upkeep import at_work, source_of
from campaigns.games.savage.rules.ranks import RANKS
from campaigns.games.savage.rules.sheet import UNTIL_UNSHAKEN, Casting, Savage

UNNAMED = "Unknown power"  # An NPC's, on a player character.
_SCALED = ("add", "step")


def check_subject(play: Play, spell: Spell, target: Savage) -> None:
    """Refuse a casting that has nothing to work on."""
    if spell.power.does == "lend an Edge":
        needs = [xp for xp, rank in RANKS.items() if rank in _edge(play, spell).row.requires]
        above = [xp for xp in RANKS if xp > max(needs, default=0)]
        if not spell.caster.npc and not (above and spell.caster.experience >= above[0]):
            play.warn(f"{spell.caster.name} lent an Edge that is not a Rank below their own.")
    elif spell.chooses_trait and not spell.shaping.subject.strip():
        raise Refused("Choose the trait.", "subject")
    elif spell.chooses_weapon and not (target.weapon or target.second_weapon):
        raise Refused(f"{target.name} has no weapon in hand.", "targets")


def _edge(play: Play, spell: Spell) -> Held:
    held = play.ability_table(play.author.referee).match("edge", spell.shaping.subject)
    if held is None or held.row.kind != "edge":
        raise Refused("Name an Edge that is in the campaign's tables.", "subject")
    return held


def take_hold(play: Play, spell: Spell, touched: list[Touched], raises: int) -> None:
    """`raises` are the casting roll's own, which set how long it lasts."""
    caster, until = spell.caster, _until(play, spell, raises)
    bearers: dict[int, int] = {}
    for each in touched:
        if each.target.state != "dead":
            bearers |= {
                effect.id: each.target.id for effect in _effects(play, spell, each, until) if effect.id
            }
    if until is not None and bearers:
        casting = Casting(
            id=play.new_id(),
            name=spell.name,
            power=spell.row.name,
            began=play.now,
            until=until,
            bearers=bearers,
            upkeep=spell.upkeep,
            every=parse_span(spell.upkeep_every(raises)) if spell.upkeep else 0,
            kept=bool(spell.upkeep and spell.shaping.keep),
        )
        caster.castings = [*at_work(play, caster), casting]


def _until(play: Play, spell: Spell, raises: int) -> int | None:
    if not (text := spell.duration(raises)):
        return None
    seconds, dice = lasting(text)
    if dice:
        seconds *= play.roll(RollRequest("Duration", Pool(dice.sides), spell.caster.id)).total
    return play.now + seconds


def _effects(play: Play, spell: Spell, touched: Touched, until: int | None) -> Iterator[Effect]:
    target, caster = touched.target, spell.caster
    if condition := graded(spell.power.condition, touched.raises):
        yield impose(play, target, condition, ends="time" if until else None, ends_at=until, by=caster)
    rules, subject, label = _rules(play, spell, touched)
    name = f"{spell.name} ({label})"[:80] if label else spell.name
    effect = Effect(name=UNNAMED if caster.npc and not target.npc else name, subject=subject, by=caster.id)
    effect.of = target.id if caster.npc and target.npc else None
    effect.source, effect.ends, effect.ends_at = "power", "time" if until else "turn", until
    if usual := [rule for rule in rules if ON_A_ONE not in rule.when]:
        effect.rules = usual
    if usual or (until and not condition):
        if not spell.power.stacks:
            end_effects(play, target, lambda old: _superseded(play, spell, old, effect))
        yield gain(play, target, effect)
    if touched.rolled_one and target.shaken and (worse := [r for r in rules if ON_A_ONE in r.when]):
        worse = [replace(rule, when=[tag for tag in rule.when if tag != ON_A_ONE]) for rule in worse]
        end_effects(play, target, lambda old: old.source == UNTIL_UNSHAKEN and old.rules == worse)
        gain(play, target, replace(effect, rules=worse, source=UNTIL_UNSHAKEN, ends="time", ends_at=None))


def _superseded(state: State, spell: Spell, old: Effect, new: Effect) -> bool:
    if (old.source, old.subject) != (new.source, new.subject):
        return False
    source = source_of(state, old)
    return source[1].name == spell.name if source else (old.name, old.rules) == (new.name, new.rules)


def _rules(play: Play, spell: Spell, touched: Touched) -> tuple[list[Rule], str, str]:
    """Its rules as they fall on one target, their subject, and what its name shows in brackets."""
    shaping, target = spell.shaping, touched.target
    factor = (shaping.times if spell.power.each == "step" else 1) * (-1 if shaping.reverse else 1)
    rules = []
    for rule in spell.row.rules:
        if (UNRAISED if touched.raises else RAISED) not in rule.when:
            value = max(-WHOLLY, min(WHOLLY, rule.value * factor)) if rule.how in _SCALED else rule.value
            when = [tag for tag in rule.when if tag not in (RAISED, UNRAISED)]
            rules.append(replace(rule, value=value, when=when))
    if spell.power.does == "lend an Edge":
        edge = _edge(play, spell)
        return rules + _beyond_his_own(edge, target), edge.subject, edge.row.name
    subject = target.skill_list.name(shaping.subject) if spell.chooses_trait else ""
    if spell.chooses_weapon and (weapon := target.weapon or target.second_weapon):
        subject = weapon.name
        for rule in rules:
            rule.when = [wielding(weapon.id) if tag == CHOSEN else tag for tag in rule.when]
    return rules, subject, subject


def _beyond_his_own(edge: Held, target: Savage) -> list[Rule]:
    """A lent Edge adds nothing to itself, and only the difference to its plain form."""
    own = [held.row for held in target.abilities if held.row.kind == "edge" and not held.idle_for]
    if any(key_of(edge.row.name) in map(key_of, (row.name, *row.replaces)) for row in own):
        return []
    plain = [r for row in own if key_of(row.name) in map(key_of, edge.row.replaces) for r in row.rules]
    rules = deepcopy(edge.row.rules)
    for rule in rules:
        rule.value *= edge.number if rule.by_number else 1
        rule.value, rule.by_number = max(-WHOLLY, min(WHOLLY, rule.value)), False
        if rule.how in (*_SCALED, "cancel"):
            rule.value -= sum([each.value for each in plain if replace(each, value=rule.value) == rule])
    return [rule for rule in rules if rule.value or rule.how not in (*_SCALED, "cancel")]


def _steadied(state: State) -> Iterator[Due]:
    for character in state.all(Savage, timed=True):
        if not character.shaken and character.under(UNTIL_UNSHAKEN):
            yield Due(state.now, "A power wears off", character.id)


def _wear_off(play: Play, due: Due) -> None:
    end_effects(play, play.get(Savage, due.who), lambda effect: effect.source == UNTIL_UNSHAKEN)


Timer("savage.until_unshaken", Order.EFFECTS, _steadied, _wear_off)
