"""A fight is prepared, then running, then ended."""

from dataclasses import dataclass, field

from campaigns.characters.rules.copies import copy_of
from campaigns.characters.rules.prompts import lapse_prompts
from campaigns.engine.characters import Character
from campaigns.engine.commands import Command
from campaigns.engine.errors import Refused, Stale
from campaigns.engine.events import EventType
from campaigns.engine.ids import CharacterId, FightId
from campaigns.engine.play import Play
from campaigns.engine.records import Name
from campaigns.engine.state import State
from combat.rules.fights import Fight, Opening, rules_of
from combat.rules.roster import Join, archive_copies, note_sides, stand_down, starts_hidden, tell_of_surprise
from combat.rules.turns import ROUND_BEGAN, pass_turn

PREPARED = EventType("fight.prepared", "table", "{name} is prepared.", audience="referee")
RENAMED = EventType("fight.renamed", "table", "{before} is renamed {after}.", audience="referee")
SHELVED = EventType("fight.shelved", "table", "{name} is {how}.", audience="referee")
STARTED = EventType("fight.started", "turn", "{name} begins.", tone="heading")
ENDED = EventType("fight.ended", "turn", "{name} ends.", tone="heading")


@dataclass(kw_only=True)
class PrepareFight(Command):
    code = "prepare_fight"
    label = "Prepare a fight"
    waits = False

    name: Name
    party: bool = False
    like: FightId | None = None  # A fight to copy.

    def run(self, play: Play) -> None:
        fight: Fight = play.add(rules_of(play).fight_type(name=self.name))
        if self.like is not None:
            self._copy(play, play.get(Fight, self.like), fight)
        members = play.many(Character, fight.members)
        play.log(PREPARED, within=[fight], touching=members, name=fight.name)
        party = [c.id for c in play.living_party() if c.id not in fight.fighters]
        if self.party and party:
            Join(fight=fight.id, characters=party).run(play)

    def _copy(self, play: Play, original: Fight, fight: Fight) -> None:
        if original.status != "prepared":
            raise Refused("Only a prepared fight can be copied: in any other, the NPCs have been hurt.")
        fight.prepare_like(original)
        for character in play.many(Character, original.members):
            was = original.fighters[character.id]
            if character.role == "copy":
                character = copy_of(play, character, character.name, "copy")
            fight.members.append(character.id)
            fight.fighters[character.id] = fight.fighter_type(
                side=was.side, surprised=was.surprised, hidden=was.hidden, group=was.group
            )


@dataclass(kw_only=True)
class RenameFight(Command):
    code = "rename_fight"
    label = "Rename a fight"
    waits = False

    fight: FightId
    name: Name

    def run(self, play: Play) -> None:
        fight = play.get(Fight, self.fight)
        before, fight.name = fight.name, self.name
        play.log(RENAMED, within=[fight], before=before, after=self.name)


@dataclass(kw_only=True)
class ArchiveFight(Command):
    code = "archive_fight"
    label = "Archive or restore a fight"
    waits = False

    fight: FightId
    archived: bool = True

    def run(self, play: Play) -> None:
        fight = play.get(Fight, self.fight)
        if fight.status != "prepared" or fight.archived == self.archived:
            raise Stale("Only a prepared fight can be archived or restored, and only once.")
        fight.archived = self.archived
        copies = archive_copies(play, fight, keep=[])
        for copy in copies:
            copy.archived = copy.archived and self.archived
        how = "archived" if self.archived else "restored"
        play.log(SHELVED, within=[fight], touching=copies, name=fight.name, how=how)
        lapse_prompts(play)


@dataclass(kw_only=True)
class StartFight(Command):
    code = "start_fight"
    label = "Start the fight"

    fight: FightId
    surprised: list[CharacterId] | None = None  # None leaves it as it was prepared.
    opening: Opening = field(default_factory=Opening)

    def run(self, play: Play) -> None:
        fight, rules = play.get(Fight, self.fight), rules_of(play)
        if fight.status != "prepared" or fight.archived:
            raise Stale("That fight has already been started, or archived.")
        if play.fight:
            raise Refused(f"{play.fight.name} is still running. End it first.")
        fighters = [c for c in play.many(Character, fight.members) if c.in_play]
        if not any(character.up for character in fighters):
            raise Refused("Add at least one fighter who is up.")
        fight.members = [character.id for character in fighters]
        fight.fighters = {id: fight.fighters[id] for id in fight.members}
        fight.status, fight.round, play.world.fight = "running", 1, fight.id
        for character in fighters:
            character.hidden, fight.fighters[character.id].hidden = starts_hidden(fight, character), None
            rules.ready(play, character)
            if self.surprised is not None:
                fight.fighters[character.id].surprised = character.id in self.surprised
        note_sides(play, fight)
        play.log(STARTED, within=[fight], recording=[play.world, fight, *fighters], name=fight.name)
        tell_of_surprise(play, fight, fighters)
        self.open(play, fight)
        play.log(ROUND_BEGAN, within=[fight], round=1)
        pass_turn(play, fight, fight.members, Opening())

    def open(self, play: Play, fight: Fight) -> None:
        rules_of(play).open(play, fight, self.opening)


@dataclass(kw_only=True)
class EndFight(Command):
    code = "end_fight"
    label = "End the fight"

    fight: FightId
    keep: list[CharacterId] = field(default_factory=list)

    def title(self, state: State) -> str:
        return f"End {state.get(Fight, self.fight).name}"

    def run(self, play: Play) -> None:
        fight = play.get(Fight, self.fight)
        if fight.status != "running":
            raise Stale("That fight is not running.")
        fighters = play.many(Character, fight.members)
        for character in fighters:
            stand_down(play, character)
        archive_copies(play, fight, self.keep)
        fight.status, fight.turn, play.world.fight = "ended", None, None
        fight.sharing, fight.paused = [], []
        play.log(ENDED, within=[fight], touching=fighters, name=fight.name)
