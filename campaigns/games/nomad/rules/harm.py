"""Stamina, Wounds, Triage, rest and treatment."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from typing import Literal

from campaigns.characters.rules.acting import require_able
from campaigns.characters.rules.fatigue import refuse_if_only_faint, treat_collapse
from campaigns.characters.rules.harm import AFTER_WOUNDING, rise, worsen
from campaigns.characters.rules.rolls import advantage_words
from campaigns.engine.bounds import Advantage, Bonus, BonusLabel
from campaigns.engine.clock import advance
from campaigns.engine.clock_moves import report_stop
from campaigns.engine.commands import Command, present
from campaigns.engine.dice import Roll, RollRequest, modifiers
from campaigns.engine.errors import Refused
from campaigns.engine.events import EventType
from campaigns.engine.gametime import MINUTE
from campaigns.engine.ids import CharacterId, Id
from campaigns.engine.options import Column, HouseTable, check_spans, look_up
from campaigns.engine.play import Play
from campaigns.games.nomad.rules.sheet import Nomad
from campaigns.games.nomad.rules.throws import TARGET, throw, throw_dice

REST = 10 * MINUTE


@dataclass(frozen=True)
class TriageRow:
    low: int | None
    high: int | None
    result: str
    state: Literal["up", "down", "dead"]


TRIAGE = HouseTable(
    "triage",
    "Triage",
    [
        Column("low", "From", number=True, optional=True),
        Column("high", "To", number=True, optional=True),
        Column("result", "Result", width=5),
        Column("state", "State", choices={"up": "fights on", "down": "down", "dead": "dead"}, width=3),
    ],
    [
        TriageRow(None, 3, "Death", "dead"),
        TriageRow(4, 5, "Critical injury", "down"),
        TriageRow(6, 7, "Severe injury", "down"),
        TriageRow(8, 10, "Moderate injury", "down"),
        TriageRow(11, None, "Flesh wound", "up"),
    ],
    check_spans,
    help="2d6, less the Wounds held before this one.",
    game="nomad",
    order=10,
)

HURT = EventType(
    "nomad.hurt",
    "harm",
    "{target} is hurt.",
    "{damage} damage − {protection} Protection: Stamina {before} → {after}.",
    rule="nomad#damage",
    about="target",
    tone="bad",
)
UNHURT = EventType(
    "nomad.unhurt",
    "harm",
    "{target} is unharmed.",
    "{damage} damage against {protection} Protection.",
    rule="nomad#damage",
    about="target",
)
TRIAGED = EventType(
    "nomad.triage",
    "harm",
    "{actor} takes {wounds:Wound}, and is {state}. Triage: {result}.",
    rule="nomad#wounds-and-triage",
    tone="bad",
)
RESTED = EventType(
    "nomad.rested",
    "harm",
    "{actor} rests.",
    "Stamina {before} → {after}.",
    rule="nomad#rest-and-treatment",
    tone="good",
)
TREATED = EventType(
    "nomad.treated", "harm", "{actor} treats {target}: {outcome}.", "{how}", rule="nomad#rest-and-treatment"
)
HEALED = EventType(
    "nomad.healed",
    "harm",
    "{actor} is mended, and is up.",
    "Wounds {before} → {after}.",
    rule="nomad#rest-and-treatment",
    tone="good",
)
HEALED_BUT_DOWN = EventType(
    "nomad.healed_but_down",
    "harm",
    "{actor} is mended, but is still down.",
    "Wounds {before} → {after}.",
    rule="nomad#rest-and-treatment",
)


def take_damage(
    play: Play,
    character: Nomad,
    damage: int,
    *,
    foe: Nomad | None = None,
    rolls: Sequence[Roll] = (),
    piercing: int = 0,
    rapier: bool = False,
    tags: Collection[str] = (),
) -> None:
    if character.state == "dead":
        return
    protection = max(0, character.armor + character.bonus("protection", tags=tags) - piercing)
    before, taken = character.stamina, max(0, damage - protection)
    character.stamina = max(0, before - taken)
    play.log(
        HURT if taken else UNHURT,
        foe,
        character,
        rolls=rolls,
        damage=damage,
        protection=protection,
        before=before,
        after=character.stamina,
    )
    if taken and not character.stamina:
        wound(play, character, rapier=rapier, tags=tags)
    for follow in AFTER_WOUNDING.of(play.game).values() if taken and foe else ():
        follow(play, character, foe, tags)


def wound(
    play: Play, character: Nomad, wounds: int = 1, *, rapier: bool = False, tags: Collection[str] = ()
) -> None:
    penalties = modifiers(("Wounds", -character.wounds)) + character.modifiers("triage", tags=tags)
    roll = play.roll(RollRequest("Triage", throw_dice(-1 if rapier else 0), character.id, penalties))
    row = look_up(play.table(TRIAGE), roll.total)
    character.wounds += wounds
    worsen(play, character, row.state)
    state = "still up" if character.up else character.state
    play.log(TRIAGED, character, rolls=[roll], wounds=wounds, result=row.result, state=state)


def rest(play: Play, character: Nomad) -> None:
    before = character.stamina
    if character.state != "dead" and before < character.full_stamina:
        character.stamina = character.full_stamina
        play.log(RESTED, character, before=before, after=character.stamina)


def heal(play: Play, character: Nomad, wounds: int) -> None:
    before = character.wounds
    character.wounds = max(0, before - wounds)
    treat_collapse(play, character)
    rise(character)
    play.log(HEALED if character.up else HEALED_BUT_DOWN, character, before=before, after=character.wounds)


@dataclass(kw_only=True)
class Rest(Command):
    """Ten minutes, for everyone named at once."""

    code = "nomad.rest"
    label = "Rest"

    targets: list[CharacterId]

    def run(self, play: Play) -> None:
        resting = play.many(Nomad, [present(play, id).id for id in self.targets])
        if not any(c.state != "dead" and c.stamina < c.full_stamina for c in resting):
            raise Refused("Nobody chosen has any Stamina to regain.", "targets")
        asking = "A fight is running, and a rest takes ten minutes: 100 rounds." if play.fight else ""
        until = play.now + REST
        if stops := advance(play, until, may_stop=True, asking=asking):
            play.warn("The rest was cut short.")
            report_stop(play, until, stops)
            return
        for character in resting:
            rest(play, character)


@dataclass(kw_only=True)
class Treat(Command):
    code = "nomad.treat"
    label = "Treat"

    who: CharacterId
    target: CharacterId
    advantage: Advantage = 0
    modifier: Bonus = 0
    modifier_label: BonusLabel = ""
    ticks: list[Id] = field(default_factory=list)

    def run(self, play: Play) -> None:
        medic, patient = play.many(Nomad, [present(play, self.who).id, present(play, self.target).id])
        require_able(medic, "who")
        if patient.state == "dead":
            raise Refused(f"{patient.name} is dead.", "target")
        if patient.up and not patient.wounds:
            raise Refused(f"{patient.name} has no Wound to treat.", "target")
        refuse_if_only_faint(patient, "target")
        extra = modifiers((self.modifier_label or "Modifier", self.modifier))
        dice = throw_dice(self.advantage)
        roll = play.roll(throw(medic, "Knowledge", "Treatment", dice, extra=extra, ticks=self.ticks))
        success = roll.total >= TARGET
        outcome, how = "success" if success else "failure", advantage_words(self.advantage, ".")
        play.log(TREATED, medic, patient, rolls=[roll], outcome=outcome, how=how)
        if success:
            heal(play, patient, 1)
