"""Poison and disease: resisting it, what it does, and treating it."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, field

from campaigns.characters.rules.acting import CANNOT_ACT, PARALYSED, spend_action
from campaigns.characters.rules.ailments import TREATABLE, ailments_of, difficulty, doses_like
from campaigns.characters.rules.effects import AFTER_GAIN, CLEANUPS, attach, end_effects
from campaigns.characters.rules.fatigue import levels_of, recover, tire
from campaigns.characters.rules.harm import lay_low, perish
from campaigns.characters.rules.resistance import AILMENTS, hazard_roll, immunity, never_ails
from campaigns.engine.bounds import Bonus, BonusLabel
from campaigns.engine.characters import Character, Effect, FatigueLevel
from campaigns.engine.clock import Due, Order, Timer
from campaigns.engine.commands import Command, present
from campaigns.engine.dice import Pool, Roll, RollRequest, modifiers
from campaigns.engine.effects import apparent
from campaigns.engine.errors import Stale
from campaigns.engine.events import EventType
from campaigns.engine.gametime import span
from campaigns.engine.ids import CharacterId, Id
from campaigns.engine.play import Play
from campaigns.engine.power_formulas import lasting
from campaigns.engine.records import Name
from campaigns.engine.starter_abilities import turn_on
from campaigns.engine.state import State
from hazards.perils.rules.tables import POISONS, PoisonRow, Result, row_named
from hazards.perils.rules.victims import SPARED, Peril, helped, where_he_is

# The sources of effects. One that knocks him out has that of whatever lays someone low.
POISON, DEADLY = "poison", "deadly poison"
TIRING_RESULTS = ("tired", "fatigue")

_RULE = "perils#poison-and-disease"
RESISTED = EventType("poison.resisted", "harm", "{actor} throws off the {family}.", rule=_RULE, tone="good")
STRICKEN = EventType("poison.stricken", "harm", "{actor} is stricken: {poison}.", rule=_RULE, tone="bad")
NO_WORSE = EventType("poison.no_worse", "harm", "{actor} is too tired for it to do more.", rule=_RULE)


def _course(kind: str, text: str, detail: str) -> EventType:
    return EventType(f"poison.{kind}", "harm", text, detail, rule=_RULE, tone="bad")


_SICK = _course("sick", "{actor} is sick.", "For {seconds:span}, unless treated.")
COURSES: dict[Result, EventType] = {
    "tired": _SICK,
    "fatigue": _SICK,
    "down": _course("down", "{actor} is unconscious.", "For {seconds:span}, unless treated."),
    "paralysed": _course("paralysed", "{actor} cannot act.", "For {seconds:span}, unless treated."),
    "dead": _course("dying", "{actor} is dying.", "Dead in {seconds:span}, unless treated."),
}
TREATED = EventType(
    "poison.treated", "harm", "{actor} treats {target} for {poison}: {outcome}.", rule="perils#treatment"
)


def kills_at(effect: Effect) -> int | None:
    return effect.recurs_at if effect.source == DEADLY else None


def proof_against(state: State, victim: Character, row: PoisonRow) -> str:
    """What makes him immune to it, or nothing."""
    return never_ails(victim) or immunity(state.game, victim, _words(row))


def _words(row: PoisonRow) -> str:
    """Whatever an ability may call it in brackets."""
    also = {"paralysed": "paralysis "}.get(row.result, "") + {"poison": "venom toxins "}.get(row.family, "")
    return f"{row.name} {also}{row.family}"


def resistance(
    state: State, victim: Character, row: PoisonRow, modifier: int, ticks: Collection[int] = ()
) -> RollRequest:
    extra = modifiers((row.family.title(), modifier))
    purpose, tiring = f"Resist {row.family}", row.result in TIRING_RESULTS
    return hazard_roll(state, victim, _words(row), purpose, extra, kind=AILMENTS, tiring=tiring, ticks=ticks)


def afflict(play: Play, victim: Character, row: PoisonRow, modifier: int, request: RollRequest) -> None:
    roll = play.roll(request)
    if play.game.successes(roll):
        play.log(RESISTED, victim, rolls=[roll], family=row.family)
        return
    play.log(STRICKEN, victim, rolls=[roll], poison=row.title)
    for _ in range(row.wounds):
        if victim.active:
            play.game.injure(play, victim)
    if victim.active:
        rules = [turn_on(TREATABLE, modifier)]
        dose = Effect(name=row.title, rules=rules, ends="time", began_at=play.now, source=POISON)
        _take_hold(play, victim, row, dose)


def _take_hold(play: Play, victim: Character, row: PoisonRow, dose: Effect) -> None:
    rolls, until = _time(play, victim, row)
    if row.result in TIRING_RESULTS:
        _sicken(play, victim, row, dose, until, rolls)
        return
    # A second dose adds no second condition, and never makes things better.
    dose = next(iter(doses_like(victim, dose)), dose)
    if row.result == "dead":
        until = dose.recurs_at = min(until, dose.recurs_at or until)
        dose.source, dose.ends_at = DEADLY, None
    else:
        until = dose.ends_at = max(until, dose.ends_at or until)
    if row.result == "paralysed" and not dose.id:
        dose.rules[:0] = [turn_on(PARALYSED), turn_on(CANNOT_ACT)]
    if not dose.id:
        (lay_low if row.result == "down" else attach)(play, victim, dose)
    play.log(COURSES[row.result], victim, rolls=rolls, seconds=max(0, until - play.now))
    if row.result == "down":
        play.game.let_go(play, victim)
    for follow in AFTER_GAIN.of(play.game).values():
        follow(play, victim)


def _time(play: Play, victim: Character, row: PoisonRow) -> tuple[list[Roll], int]:
    """Any roll for how long it takes, and when that time is up."""
    seconds, dice = lasting(row.time)
    if dice is None:
        return [], play.now + seconds
    unit = row.time.split()[-1].capitalize()
    purpose = f"{unit} to live" if row.result == "dead" else unit
    roll = play.roll(RollRequest(purpose, Pool(dice.sides), victim.id, secret=victim.npc))
    return [roll], play.now + seconds * roll.total


def _sicken(
    play: Play, victim: Character, row: PoisonRow, dose: Effect, until: int, rolls: list[Roll]
) -> None:
    level = FatigueLevel(cause=dose.name, source=POISON, goes_at=until)
    if tire(play, victim, level, spends=row.result == "fatigue"):
        dose.ends_at = until
        attach(play, victim, dose)
        play.log(COURSES[row.result], victim, rolls=rolls, seconds=until - play.now)
    else:
        play.log(NO_WORSE, victim, rolls=rolls)


def _pass_off(play: Play, character: Character, dose: Effect) -> None:
    """Its level of Fatigue goes with it, unless the referee has removed that already."""
    level, levels = FatigueLevel(cause=dose.name, source=POISON, goes_at=dose.ends_at), levels_of(character)
    if level in levels:
        recover(play, character, levels.index(level))


CLEANUPS.add(POISON, _pass_off)


@dataclass(kw_only=True)
class Poison(Peril):
    code = "poison"
    label = "Poison"

    kind: Name
    modifier: Bonus = 0
    ticks: list[Id] = field(default_factory=list)

    def befall(self, play: Play, victim: Character) -> None:
        row = row_named(play, POISONS, self.kind)
        if ability := proof_against(play, victim, row):
            play.log(SPARED, victim, peril=row.family, ability=ability)
        else:
            request = resistance(play, victim, row, self.modifier, self.ticks)
            afflict(play, victim, row, self.modifier, request)


@dataclass(kw_only=True)
class TreatPoison(Command):
    """One roll serves for every dose of the same poison."""

    code = "treat_poison"
    label = "Treat a poison"
    by_owner = True

    who: CharacterId
    target: CharacterId
    effect: Id
    modifier: Bonus = 0
    modifier_label: BonusLabel = ""
    ticks: list[Id] = field(default_factory=list)

    def run(self, play: Play) -> None:
        medic, game = present(play, self.who), play.game
        patient = helped(play, self.target)
        dose = next((each for each in known_ailments(play, patient) if each.id == self.effect), None)
        if dose is None:
            raise Stale(f"{patient.name} no longer has that to be treated.")
        with where_he_is(play, patient):
            given = modifiers(
                (dose.name, difficulty(dose) or 0), (self.modifier_label or "Modifier", self.modifier)
            )
            extra = spend_action(play, medic) + given
            roll = play.roll(
                game.roll_request(play, medic, game.medicine, "", extra, self.ticks, also="action")
            )
            play.log(TREATED, medic, patient, rolls=[roll], poison=dose.name, outcome=game.outcome(roll))
            if game.successes(roll):
                cured = {each.id for each in doses_like(patient, dose)}
                end_effects(play, patient, lambda effect: effect.id in cured)


def known_ailments(play: Play, patient: Character) -> list[Effect]:
    """Those that the author can tell are there."""
    sees_all = play.author.referee or not patient.npc or patient.id in play.author.characters
    return [each for each in ailments_of(patient) if sees_all or apparent(each)]


def _deaths(state: State) -> Iterator[Due]:
    for character in state.all(Character, timed=True):
        for effect in character.effects.values():
            if (at := kills_at(effect)) is not None:
                yield Due(at, f"{effect.name} kills", character.id, effect.id)


def _kill(play: Play, due: Due) -> None:
    victim = play.get(Character, due.who)
    with where_he_is(play, victim):
        perish(play, victim, victim.effects.pop(due.ref).name)


def _caution(state: State, until: int) -> str:
    deaths = {due.who: due for due in sorted(_deaths(state), reverse=True) if due.at <= until}
    return " ".join(
        f"{state.get(Character, who).name} dies in {span(max(0, due.at - state.now))} unless treated."
        for who, due in reversed(deaths.items())
    )


Timer("poison", Order.SICKNESS, _deaths, _kill, _caution)
