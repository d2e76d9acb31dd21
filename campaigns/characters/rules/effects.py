"""Effects: how they begin and end."""

from collections.abc import Callable, Iterator
from copy import deepcopy
from dataclasses import dataclass, field
from typing import Annotated, Literal, TypeVar

from msgspec import Meta

from campaigns.engine.abilities import Ability, Rule
from campaigns.engine.ability_names import key_of
from campaigns.engine.bounds import Duration
from campaigns.engine.characters import BY_TURNS, Character, Effect, Ending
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
from campaigns.engine.terms import switch

T = TypeVar("T")

LINGERS = switch("lingers", "keeps this condition after a fight", game="")

GAINED = EventType("effect.gained", "effect", "{actor} gains {effect}.", rule="table#effects")
ENDED = EventType("effect.ended", "effect", "{effect} ends for {actor}.", rule="table#effects", tone="quiet")

# By an effect's source: what else happens when it ends.
CLEANUPS: Registry[Callable[[Play, Character, Effect], None]] = Registry("effect's cleanup")
# By a switch in a condition's rules: what it does there and then, to what the sheet itself keeps.
ON_IMPOSING: Registry[Callable[[Play, Character], None]] = Registry("effect of imposing a condition")
# By such a switch too: how the condition ends, unless whoever gives it says otherwise.
USUAL_ENDINGS: Registry[Ending] = Registry("usual ending of a condition")
# And what puts it on him, if it does more than take the place of his earlier one.
GIVERS: Registry[Callable[[Play, Character, Effect], None]] = Registry("way of giving a condition")
# Each is told of someone who has just gained a condition, or a power's effect.
AFTER_GAIN: Registry[Callable[[Play, Character], None]] = Registry("consequence of a condition")


def attach(play: Play, character: Character, effect: Effect) -> Effect:
    effect.id = play.new_id()
    if effect.ends in BY_TURNS and not play.in_fight(character):
        effect.ends_at = play.now + ROUND
    character.effects[effect.id] = effect
    return effect


def end_effects(play: Play, character: Character, which: Callable[[Effect], bool]) -> None:
    for effect in [effect for effect in character.effects.values() if which(effect)]:
        if character.effects.pop(effect.id, None):  # An earlier one's cleanup may have ended it.
            play.game.settle(play, character)
            play.log(ENDED, character, effect=effect.name, secret=character.npc and not apparent(effect))
            if cleanup := CLEANUPS.of(play.game).get(effect.source):
                cleanup(play, character, effect)


def begin_turn_of(character: Character) -> None:
    """Whatever was to last through his next turn now ends with this one."""
    for effect in character.effects.values():
        if effect.ends == "next turn":
            effect.ends = "this turn"


def end_turn_of(play: Play, character: Character) -> None:
    if character.effects:
        end_effects(play, character, lambda effect: effect.ends == "this turn")


def marks_turn_ends(state: State) -> bool:
    """Whether anything in this game can last through a turn."""
    return "next turn" in USUAL_ENDINGS.of(state.game).values()


def put_under(
    play: Play,
    character: Character,
    row: Ability,
    ends: Ending | None = None,
    ends_at: int | None = None,
    by: Character | None = None,
    source: str = "condition",
) -> Effect:
    """Give him a condition. It never stacks with itself: a second time replaces the first.

    With no `ends`, one that he gets in a fight ends with it. One that is all done at once is not kept.
    """
    deeds = ON_IMPOSING.of(play.game)
    at_once = [rule.what for rule in row.rules if rule.what in deeds]
    lasting = lasting_rules(play, row)
    lingers = any(rule.what == LINGERS for rule in row.rules)
    usual: Ending = "fight" if play.in_fight(character) and not lingers else "hand"
    ends = ends or _by_switch(play, USUAL_ENDINGS, row) or usual
    effect = Effect(
        name=row.name, rules=lasting, ends=ends, ends_at=ends_at, by=by.id if by else None, source=source
    )
    if character.npc and _is_secret(play, row):
        effect.of = character.id
    if (lasting or lingers or not at_once) and not _outdone(play, character, row):
        end_effects(play, character, lambda old: key_of(old.name) in map(key_of, row.replaces))
        (_by_switch(play, GIVERS, row) or renew)(play, character, effect)
    for key in at_once:
        deeds[key](play, character)
    return effect


def lasting_rules(state: State, row: Ability) -> list[Rule]:
    """Those that its effect keeps."""
    deeds = ON_IMPOSING.of(state.game)
    return [deepcopy(rule) for rule in row.rules if rule.what not in (*deeds, LINGERS)]


def _by_switch(state: State, registry: Registry[T], row: Ability) -> T | None:
    entries = registry.of(state.game)
    return next((entries[rule.what] for rule in row.rules if rule.what in entries), None)


def _outdone(state: State, character: Character, row: Ability) -> bool:
    """Whether he has a condition that replaces this one."""
    own = (state.ability_table().named("condition", effect.name) for effect in character.effects.values())
    return any(key_of(row.name) in map(key_of, each.replaces) for each in own if each)


def _is_secret(state: State, row: Ability) -> bool:
    """Whether it is a campaign's own, which has not been offered to the players."""
    referees, players = (state.ability_table(so).named(row.kind, row.name) for so in (True, False))
    return referees is not None and players is None


def renew(play: Play, character: Character, new: Effect) -> None:
    """Give it in place of his earlier one. An injury, say, that only shares its name is something else."""
    for old in [each for each in character.effects.values() if key_of(each.name) == key_of(new.name)]:
        if old.source == new.source or (old.rules and old.rules == new.rules):
            character.effects.pop(old.id, None)
            if cleanup := CLEANUPS.of(play.game).get(old.source):
                cleanup(play, character, old)
    gain(play, character, new)


def gain(play: Play, character: Character, effect: Effect) -> Effect:
    attach(play, character, effect)
    play.game.settle(play, character)
    play.log(GAINED, character, effect=effect.name, secret=character.npc and not apparent(effect))
    for follow in AFTER_GAIN.of(play.game).values():
        follow(play, character)
    return effect


@dataclass(kw_only=True)
class AddEffect(Command):
    """With no modifiers of its own, a name that the condition table has gets that row's rules."""

    code = "add_effect"
    label = "Add a condition"
    waits = False

    targets: list[CharacterId]
    name: Name
    modifiers: dict[Name, Annotated[int, Meta(ge=-999, le=999)]] = field(default_factory=dict)
    tick: bool = False
    ends: Literal["hand", "turn", "fight", "time", "usual", "next turn"] = "hand"
    seconds: Duration | None = None

    def title(self, state: State) -> str:
        return f"Add {self.name}"

    def run(self, play: Play) -> None:
        if unknown := self.modifiers.keys() - play.game.effect_targets.keys():
            raise Refused(f"{play.game.title} has nothing called {min(unknown)} to modify.")
        if self.ends == "time" and not self.seconds:
            raise Refused("Say how long it lasts.", "seconds")
        if self.ends == "next turn" and not marks_turn_ends(play):
            raise Refused(f"In {play.game.title}, nothing ends as a turn does.", "ends")
        ends_at = play.now + self.seconds if self.ends == "time" and self.seconds else None
        ends = None if self.ends == "usual" else self.ends
        row = None if self.modifiers else play.ability_table().named("condition", self.name)
        for id in dict.fromkeys(self.targets):
            character = play.get(Character, id)
            if row:
                put_under(play, character, row, ends, ends_at)
                continue
            effect = Effect(
                name=self.name,
                modifiers=dict(self.modifiers),
                tick=self.tick,
                ends=ends or ("fight" if play.in_fight(character) else "hand"),
                ends_at=ends_at,
            )
            gain(play, character, effect)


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


def _endings(state: State) -> Iterator[Due]:
    for character in state.all(Character, timed=True):
        for effect in character.effects.values():
            if (at := _ends_at(state, character, effect)) is not None:
                yield Due(at, f"{effect.name} ends", character.id, effect.id)


def _ends_at(state: State, character: Character, effect: Effect) -> int | None:
    """Outside a fight no turn comes, so a round stands for it. One stored with no time is overdue."""
    if effect.ends not in BY_TURNS:
        return effect.ends_at
    if state.in_fight(character):
        return None
    return state.now if effect.ends_at is None else effect.ends_at


def _end(play: Play, due: Due) -> None:
    end_effects(play, play.get(Character, due.who), lambda effect: effect.id == due.ref)


Timer("effects", Order.EFFECTS, _endings, _end)
