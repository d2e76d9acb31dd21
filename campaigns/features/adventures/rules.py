"""The NPCs of a scene: made unseen, and revealed when the party meets them."""

from dataclasses import dataclass

from campaigns.characters.rules.copies import copy_of, pattern_for
from campaigns.characters.rules.sheets import CREATED, CreateCharacter, Hide
from campaigns.engine.characters import Character
from campaigns.engine.commands import Command, present
from campaigns.engine.errors import Refused
from campaigns.engine.events import EventType
from campaigns.engine.ids import CharacterId
from campaigns.engine.play import Play
from campaigns.engine.records import Name
from campaigns.engine.state import State

# He is named as a fact, since an event whose cast is one NPC outside any encounter is the referee's alone.
MET = EventType("npc.met", "note", "The party meets {name}.")


@dataclass(kw_only=True)
class PrepareNpc(Command):
    code = "prepare_npc"
    label = "Prepare an NPC"
    waits = False
    aside = True

    name: Name
    like: CharacterId | None = None  # Whose sheet his starts from.

    def title(self, state: State) -> str:
        return f"Create {self.name}"

    def run(self, play: Play) -> None:
        if not self.name.strip():
            raise Refused("A character needs a name.", "name")
        if self.like is None:
            CreateCharacter(values={"name": self.name, "role": "npc", "hidden": True}).run(play)
            return
        npc = copy_of(play, pattern_for(play, play.get(Character, self.like), "npc"), self.name, "npc")
        npc.hidden = True
        play.log(CREATED, npc)


@dataclass(kw_only=True)
class MeetNpc(Command):
    """The players learn his name, and nothing of his sheet."""

    code = "meet_npc"
    label = "Reveal"
    waits = False

    who: CharacterId

    def run(self, play: Play) -> None:
        npc = present(play, self.who)
        if not npc.npc:
            raise Refused(f"{npc.name} is a player character.")
        if npc.hidden and play.in_fight(npc):
            Hide(targets=[npc.id], hidden=False).run(play)
        npc.hidden = False
        play.log(MET, touching=[npc], name=npc.name)
