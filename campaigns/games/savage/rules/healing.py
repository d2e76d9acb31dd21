"""The Healing roll and natural healing."""

from dataclasses import dataclass, field

from campaigns.characters.rules.effects import end_effects
from campaigns.characters.rules.fatigue import refuse_if_only_faint, sleeps_it_off, treat_collapse
from campaigns.characters.rules.harm import rise
from campaigns.engine.bounds import Bonus, BonusLabel
from campaigns.engine.commands import Command
from campaigns.engine.dice import Modifier, modifiers
from campaigns.engine.errors import Refused
from campaigns.engine.events import EventType
from campaigns.engine.gametime import DAY
from campaigns.engine.ids import CharacterId, Id
from campaigns.engine.play import Play
from campaigns.engine.registry import Registry
from campaigns.engine.state import State
from campaigns.engine.terms import switch
from campaigns.games.savage.rules.editions import DELUXE
from campaigns.games.savage.rules.heart_attacks import HEART_ATTACK
from campaigns.games.savage.rules.knockouts import forget_knockout
from campaigns.games.savage.rules.sheet import Savage
from campaigns.games.savage.rules.terms import trait_target
from campaigns.games.savage.rules.traits import is_critical, outcome, savage, successes, trait_roll
from campaigns.games.savage.rules.wounds import HEALING_INJURY, with_wound

MENDING = 5 * DAY
MOST_HEALED = 2
NATURAL_HEALING = trait_target("natural_healing", "natural healing")
HEALING_POWERS = trait_target("healing_powers", "casting a power that heals")
MENDS_DAILY = switch("mends_daily", "rolls for natural healing every day", game="savage")
MOST_TENDED = 5
TENDS = switch("tends", f"{{signed}} to natural healing for {MOST_TENDED} of the party", game=DELUXE)

_RULE = "savage#healing"
TREATED = EventType("savage.treated", "harm", "{actor} treats {target}: {outcome}.", rule=_RULE)
MENDED = EventType(
    "savage.natural_healing", "harm", "{actor} rolls for natural healing: {outcome}.", rule=_RULE
)
HEALED = EventType(
    "savage.healed", "harm", "{actor} is mended{fate}.", "Wounds {before} → {after}.", rule=_RULE, tone="good"
)


def heal(play: Play, character: Savage, wounds: int, *, rises: bool = True, treated: bool = True) -> None:
    """He is not `treated` if his wounds close by themselves."""
    if wounds < 1 or character.state == "dead" or (character.up and not character.wounds):
        return
    if not character.up and character.under(HEART_ATTACK):  # Saving his life is all that it does.
        end_effects(play, character, lambda effect: effect.source == HEART_ATTACK)
        return
    before, fate = character.wounds, ""
    character.wounds = max(0, before - wounds)
    character.date_wounds(before, play.now)
    if not character.up:
        character.state, character.bleeds_at, fate = "down", None, ": the bleeding stops"
        forget_knockout(character)
        if rises:
            if treated or not sleeps_it_off(character):
                treat_collapse(play, character)
            rise(character)
            fate = ", and is up" if character.up else ", but is still down"
    play.log(HEALED, character, fate=fate, before=before, after=character.wounds)
    recover(play, character)


def recover(play: Play, character: Savage) -> None:
    """What ends with the wounds that he has lost."""
    if not character.wounds:
        character.mending_since = None
    held = {"", *map(with_wound, range(1, character.wounds + 1))} if character.wounds else set()
    end_effects(play, character, lambda e: e.source == HEALING_INJURY and e.subject not in held)


class HealingRules:
    """Natural healing, where an edition has no rule of its own."""

    def why_no_mending(self, character: Savage) -> str:
        return ""

    def mending(self, character: Savage) -> int:
        """The seconds between his rolls."""
        return DAY if character.switch(MENDS_DAILY) else MENDING

    def relapse(self, play: Play, character: Savage) -> None:
        """What follows a critical failure."""
        return


HEALING_RULES: Registry[HealingRules] = Registry("rule of healing")
HEALING_RULES.add("savage", HealingRules())


def _mending(character: Savage) -> int:
    return HEALING_RULES.for_game(character).mending(character)


def _care(state: State, patients: list[Savage]) -> dict[int, list[Modifier]]:
    """By patient. The party travels together; whom an NPC travels with is for the referee's modifier."""
    party = [c for c in state.living_party() if c.up]
    healers = [care for c in party if (care := c.switch(TENDS))]
    companions = [patient.id for patient in patients if not (patient.npc or patient.switch(TENDS))]
    places = [care for care in healers for _ in range(MOST_TENDED)]
    return {id: [care.modifier()] for id, care in zip(companions, places, strict=False)}


def mends_at(character: Savage) -> int | None:
    """When his next natural healing roll falls due."""
    if not character.wounds or character.state == "dead":
        return None
    if HEALING_RULES.for_game(character).why_no_mending(character):
        return None
    return (character.mending_since or 0) + _mending(character)


def rolls_due(state: State, character: Savage) -> int:
    at = mends_at(character)
    return 0 if at is None or at > state.now else 1 + (state.now - at) // _mending(character)


def patient_of(state: State, id: int, field: str) -> Savage:
    patient = savage(state, id)
    if patient.state == "dead":
        raise Refused(f"{patient.name} is dead.", field)
    if patient.up and not patient.wounds:
        raise Refused(f"{patient.name} has no wound to heal.", field)
    refuse_if_only_faint(patient, field)
    return patient


def take_his_try(state: State, medic: Savage, patient: Savage) -> list[str]:
    """Each healer has one, within the Golden Hour. Returns what the referee has to allow, if anything."""
    if not patient.wounds:
        return []
    doubts = []
    if not patient.fresh_wounds(state.now):
        doubts.append(f"{patient.name} has no wound under an hour old, so it is too late for a Healing roll.")
    if medic.id in patient.treated_by:
        doubts.append(f"{medic.name} has already tried to heal {patient.name}'s wounds.")
    else:
        patient.treated_by.append(medic.id)
    return doubts


@dataclass(kw_only=True)
class Treatment(Command):
    """One character's roll to help another."""

    who: CharacterId
    target: CharacterId
    modifier: Bonus = 0
    modifier_label: BonusLabel = ""
    ticks: list[Id] = field(default_factory=list)


@dataclass(kw_only=True)
class HealNaturally(Command):
    code = "savage.natural_healing"
    label = "Natural healing"

    targets: list[CharacterId]
    modifier: Bonus = 0
    modifier_label: BonusLabel = ""
    ticks: list[Id] = field(default_factory=list)

    def run(self, play: Play) -> None:
        patients = [patient_of(play, id, "targets") for id in sorted(set(self.targets))]
        if not patients:
            raise Refused("Choose who rolls.", "targets")
        if bleeding := [patient.name for patient in patients if patient.state == "bleeding"]:
            raise Refused(f"{bleeding[0]} is Bleeding Out. That has to stop first.", "targets")
        if dying := [patient.name for patient in patients if patient.under(HEART_ATTACK)]:
            raise Refused(f"{dying[0]} is having a heart attack, which only treatment can stop.", "targets")
        rules = HEALING_RULES.for_game(play.game)
        if refusal := next(filter(None, map(rules.why_no_mending, patients)), ""):
            raise Refused(refusal, "targets")
        if early := [patient for patient in patients if not rolls_due(play, patient)]:
            usual = all(_mending(patient) == MENDING for patient in early)
            wait = "Five days have not passed" if usual else "The roll is not due"
            play.confirm(f"{wait} yet for {', '.join(patient.name for patient in early)}.")
        extra = modifiers((self.modifier_label or "Modifier", self.modifier))
        care = _care(play, patients)
        requests = [
            trait_roll(
                patient,
                "Vigor",
                "Natural healing",
                also=[NATURAL_HEALING],
                extra=[*care.get(patient.id, ()), *extra],
                ticks=self.ticks,
            )
            for patient in patients
        ]
        for patient, roll in zip(patients, play.roll_all(requests), strict=True):
            if (due := mends_at(patient)) is not None:
                patient.mending_since = min(due, play.now)
            critical = is_critical(play, roll)
            play.log(MENDED, patient, rolls=[roll], outcome=outcome(roll))
            heal(play, patient, min(successes(roll), MOST_HEALED), treated=False)
            if critical:
                rules.relapse(play, patient)
