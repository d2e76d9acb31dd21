"""Mutation, from the roll to resist it to its appearance on the sheet."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from campaigns.characters.rules.effects import CLEANUPS, attach
from campaigns.engine.characters import Character, Effect
from campaigns.engine.clock import Due, Order, Timer
from campaigns.engine.commands import Command
from campaigns.engine.dice import Pool, Roll, RollRequest, modifiers
from campaigns.engine.encounters import Encounter
from campaigns.engine.errors import Stale
from campaigns.engine.events import EventType
from campaigns.engine.gametime import DAY
from campaigns.engine.ids import CharacterId
from campaigns.engine.options import Setting
from campaigns.engine.play import Play
from campaigns.engine.state import State
from hazards.radiation.rules.mutation_tables import read_effect, table_of
from hazards.radiation.rules.points import causes, patient, resistance
from hazards.radiation.rules.state import Exposure, Grade, Mutation, MutationId

GROWS_IN = 28 * DAY
RULE = "hazards#mutation"
SOURCE = "mutation"  # Of its effect.

MUTATIONS = Setting("mutations", "Radiation can cause mutations", True, group="Hazards", order=30)
MUTATION_ROLL = Setting(
    "mutation_roll",
    "Roll against mutation",
    "wound",
    {"wound": "After a check that caused a wound", "level": "After any check that gave a level"},
    group="Hazards",
)

RESISTED = EventType("mutation.resisted", "hazard", "{actor} does not mutate.", rule=RULE, audience="referee")
MUTATED = EventType(
    "mutation.gained",
    "hazard",
    "{actor} gains a {grade} mutation, {name} ({effect}), which appears on {appears_at:time}.",
    rule=RULE,
    audience="referee",
    tone="bad",
)
REVEALED = EventType(
    "mutation.revealed",
    "hazard",
    "{actor} is mutating: {name}. {wording}",
    "From {appears_at:time}: {effect}.",
    rule=RULE,
    audience="owner",
)
APPEARED = EventType(
    "mutation.appeared", "hazard", "{actor}'s mutation appears: {name}. {wording}", "{effect}.", rule=RULE
)
CUT = EventType(
    "mutation.cut", "hazard", "{actor}'s mutation, {name}, is {how}.", rule=RULE, audience="owner"
)


def grade_of(total: int) -> Grade:
    return "bad" if total <= 4 else "random" if total <= 9 else "favourable"


def risk_mutation(
    play: Play,
    character: Character,
    exposure: Exposure,
    scenes: Sequence[Encounter],
    *,
    levels: int,
    wounds: int,
) -> None:
    """The last step of a sickness check. Every roll is secret, since a failure would tell."""
    if not play.setting(MUTATIONS) or not (wounds if play.setting(MUTATION_ROLL) == "wound" else levels):
        return
    request = resistance(play, character, "Resist mutation")
    request.secret = True
    roll = play.roll(request)
    if play.game.successes(roll):
        play.log(RESISTED, character, rolls=[roll], within=scenes)
    else:
        _mutate(play, character, exposure, scenes, roll)


def _mutate(
    play: Play, character: Character, exposure: Exposure, scenes: Sequence[Encounter], *earlier: Roll
) -> None:
    bonus = modifiers(("Modifier", exposure.mutation_modifier))
    rolls = [
        *earlier,
        play.roll(RollRequest("Class of mutation", Pool((6, 6)), character.id, bonus, secret=True)),
    ]
    grade = grade_of(rolls[-1].total)
    rows = play.table(table_of(play.game, grade))
    row = rows[0]
    if len(rows) > 1:
        rolls.append(
            play.roll(RollRequest(f"Which {grade} mutation", Pool((len(rows),)), character.id, secret=True))
        )
        row = rows[rolls[-1].total - 1]
    mutation = Mutation(
        name=row.name,
        character=character.id,
        grade=grade,
        effect=row.effect,
        wording=row.nanites if character.mechanoid else row.flesh,
        modifiers=read_effect(play.game, row.effect),
        appears_at=play.now + GROWS_IN,
        scenes=[scene.id for scene in scenes],
    )
    _tell(play, MUTATED, play.add(mutation), rolls)


def _tell(
    play: Play, event_type: EventType, mutation: Mutation, rolls: Sequence[Roll] = (), how: str = ""
) -> None:
    play.log(
        event_type,
        play.get(Character, mutation.character),
        rolls=rolls,
        within=play.many(Encounter, mutation.scenes),
        touching=[mutation],
        secret=not mutation.revealed,
        name=mutation.name,
        grade=mutation.grade,
        effect=mutation.effect,
        wording=mutation.wording,
        appears_at=mutation.appears_at,
        how=how,
    )


def appear(play: Play, mutation: Mutation) -> None:
    character = play.get(Character, mutation.character)
    mutation.appears_at, mutation.revealed = None, True
    effect = Effect(
        name=mutation.name, modifiers=dict(mutation.modifiers), source=SOURCE, note=mutation.wording
    )
    attach(play, character, effect)
    play.game.settle(play, character)
    _tell(play, APPEARED, mutation)


def _dues(state: State) -> Iterator[Due]:
    growing = state.all(Mutation, timed=True)
    state.load([mutation.character for mutation in growing])
    for mutation in growing:
        character = state.find(Character, mutation.character)
        if character and character.active and mutation.appears_at is not None:
            what = f"Mutation appears: {mutation.name}"
            yield Due(
                mutation.appears_at,
                what,
                character.id,
                mutation.id,
                "owner" if mutation.revealed else "referee",
            )


Timer("mutations", Order.MUTATIONS, _dues, lambda play, due: appear(play, play.get(Mutation, due.ref)))


@dataclass(kw_only=True)
class Mutate(Command):
    """As if he had failed to resist."""

    code = "mutate"
    label = "Roll a mutation"
    waits = False  # So that players are not shown a secret roll holding play up.

    who: CharacterId

    def run(self, play: Play) -> None:
        character, exposure = patient(play, self.who)
        _mutate(play, character, exposure, causes(play, exposure))


@dataclass(kw_only=True)
class MutationCommand(Command):
    waits = False

    mutation: MutationId

    def find(self, play: Play) -> Mutation:
        mutation = play.get(Mutation, self.mutation)
        if mutation.archived:
            raise Stale("That mutation has been removed.")
        return mutation


@dataclass(kw_only=True)
class RevealMutation(MutationCommand):
    code = "reveal_mutation"
    label = "Reveal a mutation"

    at_once: bool = False  # Its effect starts now, too.

    def run(self, play: Play) -> None:
        mutation = self.find(play)
        if mutation.appears_at is None or (mutation.revealed and not self.at_once):
            raise Stale("That mutation has already been revealed.")
        if self.at_once:
            appear(play, mutation)
        else:
            mutation.revealed = True
            _tell(play, REVEALED, mutation)


@dataclass(kw_only=True)
class CutMutation(MutationCommand):
    code = "cut_mutation"
    label = "Remove a mutation"

    for_good: bool = False  # Even from a Mechanoid.

    def run(self, play: Play) -> None:
        mutation = self.find(play)
        character = play.get(Character, mutation.character)
        if mutation.appears_at is None:
            its = (e for e in character.effects.values() if (e.source, e.name) == (SOURCE, mutation.name))
            if effect := next(its, None):
                del character.effects[effect.id]
                play.game.settle(play, character)
        if character.mechanoid and not self.for_good:
            mutation.appears_at = play.now + GROWS_IN
            _tell(play, CUT, mutation, how="cut away, but the nanites will grow it back in 28 days")
        else:
            _remove(play, mutation)


def _remove(play: Play, mutation: Mutation) -> None:
    mutation.archived = True
    _tell(play, CUT, mutation, how="gone for good")


def _effect_ended(play: Play, character: Character, effect: Effect) -> None:
    grown = [
        m for m in play.all(Mutation, str(character.id)) if m.name == effect.name and m.appears_at is None
    ]
    if grown:
        _remove(play, grown[0])


CLEANUPS.add(SOURCE, _effect_ended)
