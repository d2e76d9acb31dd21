"""Being on fire, and putting it out."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from campaigns.characters.rules.acting import spend_action
from campaigns.characters.rules.effects import attach
from campaigns.characters.rules.rolls import read_damage
from campaigns.engine.bounds import Bonus, BonusLabel
from campaigns.engine.characters import Character, Effect
from campaigns.engine.clock import Due, Order, Timer
from campaigns.engine.commands import Command, present
from campaigns.engine.dice import modifiers
from campaigns.engine.errors import Refused, Stale
from campaigns.engine.events import EventType
from campaigns.engine.expressions import Expression
from campaigns.engine.gametime import ROUND
from campaigns.engine.ids import CharacterId, Id
from campaigns.engine.play import Play
from campaigns.engine.records import Name
from campaigns.engine.state import State
from campaigns.engine.wording import listed
from hazards.perils.rules.tables import FIRES, row_named
from hazards.perils.rules.victims import Cause, Peril, helped, where_he_is

FIRE = "fire"  # The effect's source. Its subject is its damage.
FLAMES = Cause("fire", "fire, flame, flames, burning")

_RULE = "perils#fire"
CAUGHT = EventType("fire.caught", "harm", "{actor} is on fire.", rule=_RULE, tone="bad")
BURNED = EventType("fire.burned", "harm", "{actor} burns.", rule=_RULE, tone="bad")
PUT_OUT = EventType("fire.out", "harm", "{actor} puts out the flames on {target}.", rule=_RULE, tone="good")
BURNS_ON = EventType("fire.not_out", "harm", "{actor} fails to put out the flames on {target}.", rule=_RULE)
SELF_PUT_OUT = EventType("fire.own_out", "harm", "{actor} beats out the flames.", rule=_RULE, tone="good")
SELF_BURNS_ON = EventType("fire.own_not_out", "harm", "{actor} fails to beat out the flames.", rule=_RULE)


def fire_on(character: Character) -> Effect | None:
    fires = (e for e in character.effects.values() if e.source == FIRE and e.recurs_at is not None)
    return next(fires, None) if character.active else None


def damage_of(state: State, fire: Effect) -> Expression:
    """One that came in a file can hold anything, and must not stop the clock."""
    try:
        return read_damage(fire.subject)
    except Refused:
        return read_damage(row_named(state, FIRES, "").damage)


def _burn(play: Play, victim: Character, fire: Effect, event_type: EventType) -> None:
    fire.recurs_at, waiting = play.now + ROUND, len(play.world.prompts)
    rolls, damage = FLAMES.roll(play, victim, damage_of(play, fire))
    play.log(event_type, victim, rolls=rolls)
    FLAMES.hurt(play, victim, damage)
    if victim.state == "dead":
        victim.effects.pop(fire.id, None)
    elif len(play.world.prompts) > waiting:
        play.stops.append(f"{victim.name} is burning, and has a prompt to answer")


@dataclass(kw_only=True)
class SetOnFire(Peril):
    code = "set_on_fire"
    label = "Set on fire"

    kind: Name = ""

    def befall(self, play: Play, victim: Character) -> None:
        damage = str(read_damage(row_named(play, FIRES, self.kind).damage))
        if fire_on(victim):
            raise Refused(f"{victim.name} is already on fire.", "targets")
        if not FLAMES.spares(play, victim):
            note = f"{damage} each round, until it is put out."
            fire = Effect(name="On fire", subject=damage, ends="time", source=FIRE, note=note)
            _burn(play, victim, attach(play, victim, fire), CAUGHT)


@dataclass(kw_only=True)
class PutOutFire(Command):
    code = "put_out_fire"
    label = "Put out a fire"
    by_owner = True

    who: CharacterId
    target: CharacterId
    modifier: Bonus = 0
    modifier_label: BonusLabel = ""
    ticks: list[Id] = field(default_factory=list)

    def run(self, play: Play) -> None:
        helper, game = present(play, self.who), play.game
        victim = helped(play, self.target)
        if (fire := fire_on(victim)) is None:
            raise Stale(f"{victim.name} is not on fire.")
        with where_he_is(play, victim):
            extra = spend_action(play, helper) + modifiers((self.modifier_label or "Modifier", self.modifier))
            roll = play.roll(
                game.roll_request(play, helper, game.nimbleness, "", extra, self.ticks, also="action")
            )
            if out := game.successes(roll):
                del victim.effects[fire.id]
            if victim is helper:
                play.log(SELF_PUT_OUT if out else SELF_BURNS_ON, helper, rolls=[roll])
            else:
                play.log(PUT_OUT if out else BURNS_ON, helper, victim, rolls=[roll])


def _dues(state: State) -> Iterator[Due]:
    for character in state.all(Character, timed=True):
        if character.effects and (fire := fire_on(character)):
            yield Due(fire.recurs_at or 0, "Fire damage", character.id, fire.id)


def _fall_due(play: Play, due: Due) -> None:
    victim = play.get(Character, due.who)
    with where_he_is(play, victim):
        _burn(play, victim, victim.effects[due.ref], BURNED)


def _caution(state: State, until: int) -> str:
    names = [state.get(Character, due.who).name for due in _dues(state) if due.at + ROUND <= until]
    return f"Still on fire, and burning each round: {listed(names)}." if names else ""


Timer("fire", Order.BLEEDING, _dues, _fall_due, _caution)
