"""Effects: how they begin and end."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Annotated, Literal

from msgspec import Meta

from campaigns.engine.bounds import Duration
from campaigns.engine.characters import Character, Effect
from campaigns.engine.clock import Due, Order, Timer
from campaigns.engine.commands import Command
from campaigns.engine.effects import apparent
from campaigns.engine.errors import Refused, Stale
from campaigns.engine.events import EventType
from campaigns.engine.gametime import ROUND
from campaigns.engine.ids import CharacterId, Id
from campaigns.engine.play import Play
from campaigns.engine.records import Name
from campaigns.engine.registry import Registry
from campaigns.engine.state import State

GAINED = EventType("effect.gained", "effect", "{actor} gains {effect}.", rule="table#effects")
ENDED = EventType("effect.ended", "effect", "{effect} ends for {actor}.", rule="table#effects", tone="quiet")

# By an effect's source: what else has to go when it is ended by hand.
CLEANUPS: Registry[Callable[[Play, Character, Effect], None]] = Registry("effect's cleanup")


def attach(play: Play, character: Character, effect: Effect) -> Effect:
    effect.id = play.new_id()
    if effect.ends == "turn" and not play.in_fight(character):
        effect.ends_at = play.now + ROUND
    character.effects[effect.id] = effect
    return effect


def end_effects(play: Play, character: Character, which: Callable[[Effect], bool]) -> None:
    for effect in [effect for effect in character.effects.values() if which(effect)]:
        del character.effects[effect.id]
        play.log(ENDED, character, effect=effect.name, secret=character.npc and not apparent(effect))


@dataclass(kw_only=True)
class AddEffect(Command):
    code = "add_effect"
    label = "Add a condition"
    waits = False

    targets: list[CharacterId]
    name: Name
    modifiers: dict[Name, Annotated[int, Meta(ge=-999, le=999)]] = field(default_factory=dict)
    tick: bool = False
    ends: Literal["hand", "turn", "fight", "time"] = "hand"
    seconds: Duration | None = None

    def title(self, state: State) -> str:
        return f"Add {self.name}"

    def run(self, play: Play) -> None:
        if unknown := self.modifiers.keys() - play.game.effect_targets.keys():
            raise Refused(f"{play.game.title} has nothing called {min(unknown)} to modify.")
        if self.ends == "time" and not self.seconds:
            raise Refused("Say how long it lasts.", "seconds")
        ends_at = play.now + self.seconds if self.ends == "time" and self.seconds else None
        for id in self.targets:
            character = play.get(Character, id)
            effect = Effect(
                name=self.name,
                modifiers=dict(self.modifiers),
                tick=self.tick,
                ends=self.ends,
                ends_at=ends_at,
            )
            attach(play, character, effect)
            play.game.settle(play, character)
            play.log(GAINED, character, effect=self.name, secret=character.npc and not apparent(effect))


@dataclass(kw_only=True)
class EndEffect(Command):
    code = "end_effect"
    label = "End a condition"
    waits = False

    who: CharacterId
    effect: Id

    def run(self, play: Play) -> None:
        character = play.get(Character, self.who)
        if (ended := character.effects.get(self.effect)) is None:
            raise Stale("That condition has already ended.")
        end_effects(play, character, lambda effect: effect is ended)
        if ended.source in CLEANUPS:
            CLEANUPS[ended.source](play, character, ended)
        play.game.settle(play, character)


def _endings(state: State) -> Iterator[Due]:
    for character in state.all(Character, timed=True):
        for effect in character.effects.values():
            if (at := _ends_at(state, character, effect)) is not None:
                yield Due(at, f"{effect.name} ends", character.id, effect.id)


def _ends_at(state: State, character: Character, effect: Effect) -> int | None:
    """Outside a fight no turn comes, so a round stands for it. One stored with no time is overdue."""
    if effect.ends != "turn":
        return effect.ends_at
    if state.in_fight(character):
        return None
    return state.now if effect.ends_at is None else effect.ends_at


def _end(play: Play, due: Due) -> None:
    end_effects(play, play.get(Character, due.who), lambda effect: effect.id == due.ref)


Timer("effects", Order.EFFECTS, _endings, _end)
