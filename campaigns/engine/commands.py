"""A command is one thing that someone does, as data, so that it can wait for dice and be run again."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, ClassVar, cast

import msgspec

from campaigns.engine.bounds import bounds_of
from campaigns.engine.characters import Character
from campaigns.engine.errors import Missing, NotAllowed, OutOfBounds, Refused
from campaigns.engine.events import EventType
from campaigns.engine.games import GAMES, Game
from campaigns.engine.play import Author, Play
from campaigns.engine.records import Json
from campaigns.engine.registry import Registry
from campaigns.engine.state import State

COMMANDS: Registry[type["Command"]] = Registry("command")
# For what has to follow from the state, whichever command changed it.
AFTER_COMMAND: Registry[Callable[[Play], None]] = Registry("step after a command")

# A player's own warning is shown only on his page, and it is the referee who has to rule on it.
WARNED = EventType("player.warned", "table", "{warning}", audience="referee", tone="bad")


@dataclass(kw_only=True)
class Command:
    """Its code and field names are part of the stored format. Its fields' types hold their bounds."""

    code: ClassVar[str]
    label: ClassVar[str]
    # It takes its turn: refused while a prompt or such a command's roll is open.
    waits: ClassVar[bool] = True
    # Play has not moved on with it, so the action before it can still be rerolled or amended.
    aside: ClassVar[bool] = False
    answers: ClassVar[bool] = False  # It deals with a prompt, so an open one does not stop it.
    undoable: ClassVar[bool] = True
    by_owner: ClassVar[bool] = False  # A player may give it when `who` is his character.

    def __init_subclass__(cls) -> None:
        if "code" in vars(cls):
            COMMANDS.add(cls.code, cls)

    @property
    def actor(self) -> int | None:
        """The character whom it is given for, which a command that has one calls `who`."""
        who: int | None = getattr(self, "who", None)
        return who

    def run(self, play: Play) -> None:
        raise NotImplementedError

    def permit(self, state: State, player: Author) -> None:
        """Refuse a player who may not give this command. Referees are never asked."""
        if not self.by_owner:
            raise NotAllowed("Only the referee can do that.")
        if self.actor not in player.characters:
            raise NotAllowed("You can only do that for your own character.")

    def title(self, state: State) -> str:
        """What the undo button calls it. Only referees see this."""
        character = state.find(Character, self.actor)
        return f"{self.label} ({character.name})" if character else self.label


def load_command(code: str, inputs: Json) -> Command:
    """Whatever is run comes through here, so that no input of the wrong type or size reaches a rule."""
    kind = COMMANDS[code]
    try:
        return msgspec.convert(inputs, kind, str_keys=True)
    except msgspec.ValidationError as error:
        cause, _, path = str(error).partition(" - at ")
        name = next(reversed(re.findall(r"[a-z_]+", path)), "")
        bounds = bounds_of(cast(type, kind)).get(name)
        if bounds and re.search("[<>]=", cause):
            raise OutOfBounds(name, bounds.message) from None
        raise Refused(f"{kind.label} cannot be used: {str(error)[:200]}.") from None


def require_of_game(command: Command, game: Game[Any]) -> None:
    """A command that is defined in a system's folder, or in an edition's within that, is for it alone."""
    folders = f"/{type(command).__module__.replace('.', '/')}/"
    for other in GAMES.values():
        for scope in filter(None, other.scopes):
            if f"/{scope}/" in folders and scope not in game.scopes:
                raise Refused(f"The command “{command.code}” belongs to {other.title}, not {game.title}.")


def execute(command: Command, play: Play) -> None:
    """Every check that does not need the database, then the rule."""
    if not play.author.referee:
        command.permit(play, play.author)
    if command.waits and not command.answers and play.world.prompts:
        prompt = play.world.prompts[0]
        who = play.get(Character, prompt.who)
        name = who.name if play.author.referee or not who.npc else "the referee"
        raise Refused(f"Play is waiting for {name} to answer a prompt. That comes first.")
    command.run(play)
    if command.undoable:
        for step in AFTER_COMMAND.of(play.game).values():
            step(play)
    if play.warnings and (play.author.reported or not play.author.referee):
        actor = play.find(Character, command.actor)
        play.log(WARNED, actor, warning=" ".join(play.warnings))


def present(play: State, id: int | None) -> Character:
    """A character that play can touch."""
    character = play.get(Character, id)
    if not character.in_play:
        raise Missing("That character is not in play: restore it, or add a copy from the library.")
    return character
