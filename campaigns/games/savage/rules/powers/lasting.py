"""What a power leaves on its targets: its row's rules, a condition, or only its name and its time."""

from collections.abc import Iterator
from copy import deepcopy
from dataclasses import replace

from campaigns.characters.rules.conditions import impose
from campaigns.characters.rules.effects import end_effects, gain
from campaigns.engine.abilities import CHOSEN, WHOLLY, Held, Rule
from campaigns.engine.ability_names import key_of
from campaigns.engine.characters import Effect, Ending
from campaigns.engine.clock import Due, Order, Timer
from campaigns.engine.dice import Pool, RollRequest
from campaigns.engine.effects import wielding
from campaigns.engine.errors import Refused
from campaigns.engine.gametime import LONGEST_SPAN, parse_span
from campaigns.engine.play import Play
from campaigns.engine.power_formulas import graded, lasting
from campaigns.engine.state import State
from campaigns.engine.terms import played
from campaigns.games.savage.rules.powers.spells import Spell, Touched
from campaigns.games.savage.rules.powers.terms import ON_A_ONE, SECOND_WAY
from campaigns.games.savage.rules.powers.upkeep import at_work, source_of
from campaigns.games.savage.rules.sheet import UNTIL_UNSHAKEN, Casting, Savage

UNNAMED = "Unknown power"  # An NPC's, on a player character.
_SCALED = ("add", "step")


def check_subject(play: Play, spell: Spell, target: Savage) -> None:
    """Refuse a casting that has nothing to work on."""
    if spell.power.does == "lend an Edge":
        if (fault := spell.lending_fault(_edge(play, spell).row)) and not spell.caster.npc:
            play.warn(fault)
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
    reached = [each for each in touched if each.target.state != "dead"]
    for each in reached:
        bearers |= {effect.id: each.target.id for effect in _effects(play, spell, each, until) if effect.id}
    if spell.power.on_caster and reached:
        own = Touched(caster, min(each.raises for each in reached))
        bearers[_bestow(play, spell, caster, _effect(play, spell, own, until)).id] = caster.id
    if until is not None and bearers:
        upkeep = spell.upkeep(len(reached))
        casting = Casting(
            id=play.new_id(),
            name=spell.name,
            power=spell.row.name,
            began=play.now,
            until=until,
            bearers=bearers,
            upkeep=upkeep,
            every=min(parse_span(spell.upkeep_every(raises)) * spell.stretch, LONGEST_SPAN) if upkeep else 0,
            kept=bool(upkeep and spell.shaping.keep),
        )
        caster.castings = [*at_work(play, caster), casting]


def _until(play: Play, spell: Spell, raises: int) -> int | None:
    if not (text := spell.duration(raises)):
        return None
    seconds, dice = lasting(text)
    if dice:
        seconds *= play.roll(RollRequest("Duration", Pool(dice.sides), spell.caster.id)).total
    return play.now + seconds * spell.stretch


def give_conditions(play: Play, spell: Spell, touched: Touched, until: int | None = None) -> list[Effect]:
    return [
        impose(play, touched.target, name, ends="time" if until else None, ends_at=until, by=spell.caster)
        for name in spell.conditions(touched.raises)
    ]


def _named(spell: Spell, name: str, target: Savage, ends: Ending, until: int | None) -> Effect:
    """An effect with no rules yet, which gives away no more than its bearer may know."""
    caster = spell.caster
    effect = Effect(name=UNNAMED if caster.npc and not target.npc else name[:80], by=caster.id)
    effect.of = target.id if caster.npc and target.npc else None
    effect.source, effect.ends, effect.ends_at = "power", "time" if until else ends, until
    return effect


def _effect(play: Play, spell: Spell, touched: Touched, until: int | None) -> Effect:
    rules, subject, label = _rules(play, spell, touched)
    name = f"{spell.name} ({label})" if label else spell.name
    effect = _named(spell, name, touched.target, spell.ending(play, touched.target), until)
    effect.rules, effect.subject = rules, subject
    return effect


def _bestow(play: Play, spell: Spell, target: Savage, effect: Effect) -> Effect:
    if not spell.power.stacks:
        end_effects(play, target, lambda old: _superseded(play, spell, old, effect))
    return gain(play, target, effect)


def _effects(play: Play, spell: Spell, touched: Touched, until: int | None) -> Iterator[Effect]:
    target = touched.target
    yield from (conditions := give_conditions(play, spell, touched, until))
    effect = _effect(play, spell, touched, until)
    rules = [] if spell.power.on_caster else effect.rules
    effect.rules = [rule for rule in rules if ON_A_ONE not in rule.when]
    if effect.rules or (until and not conditions):
        yield _bestow(play, spell, target, effect)
    for name, added in spell.riders.items():
        rider = _named(spell, name, target, "next turn", until)
        rider.rules = deepcopy(added)
        yield _ride(play, target, rider)
    if touched.rolled_one and target.shaken and (worse := [r for r in rules if ON_A_ONE in r.when]):
        worse = [replace(rule, when=[tag for tag in rule.when if tag != ON_A_ONE]) for rule in worse]
        end_effects(play, target, lambda old: old.source == UNTIL_UNSHAKEN and old.rules == worse)
        gain(play, target, replace(effect, rules=worse, source=UNTIL_UNSHAKEN, ends="time", ends_at=None))


def _ride(play: Play, target: Savage, rider: Effect) -> Effect:
    """The same modifier from two powers counts once."""
    end_effects(play, target, lambda old: (old.source, old.rules) == (rider.source, rider.rules))
    return gain(play, target, rider)


def _superseded(state: State, spell: Spell, old: Effect, new: Effect) -> bool:
    if (old.source, old.subject) != (new.source, new.subject):
        return False
    if source := source_of(state, old):
        return source[1].name == spell.name
    if spell.shaken_off_by:  # It may have been partly shaken off.
        return old.name == new.name and {r.what for r in old.rules} == {r.what for r in new.rules}
    return (old.name, old.rules) == (new.name, new.rules)


def _rules(play: Play, spell: Spell, touched: Touched) -> tuple[list[Rule], str, str]:
    """Its rules as they fall on one target, their subject, and what its name shows in brackets."""
    shaping, target = spell.shaping, touched.target
    times, settled = shaping.times if spell.power.each == "step" else 1, spell.settled(touched.raises)
    rules = []
    for rule in spell.row.rules:
        if all(settled.get(tag, True) for tag in rule.when):
            reversed_ = shaping.reverse and spell.power.two_ways and SECOND_WAY not in rule.when
            scaled = max(-WHOLLY, min(WHOLLY, rule.value * (-times if reversed_ else times)))
            when = [tag for tag in rule.when if tag not in settled]
            rules.append(replace(rule, value=scaled if rule.how in _SCALED else rule.value, when=when))
    rules += spell.added_rules
    if spell.power.does == "lend an Edge":
        edge = spell.lent(play, _edge(play, spell), touched.raises)
        return rules + _beyond_his_own(edge, target), edge.subject, edge.row.name
    if spell.power.either and not spell.gives_both(touched.raises):
        return rules, "", graded(spell.power.either, shaping.reverse)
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
    rules = deepcopy(played(edge.row.rules))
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
