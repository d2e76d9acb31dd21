"""Who is in a fight: joining, leaving, sides and the order."""

from dataclasses import dataclass, field
from typing import Annotated

from msgspec import Meta

from campaigns.characters.rules.copies import copy_of, numbered, pattern_for
from campaigns.characters.rules.effects import end_effects
from campaigns.characters.rules.inventory import equip
from campaigns.characters.rules.sheets import build, grow
from campaigns.engine.characters import WITHIN_FIGHT, Character
from campaigns.engine.commands import Command, present
from campaigns.engine.errors import Refused, Stale
from campaigns.engine.events import EventType
from campaigns.engine.gear import Gear
from campaigns.engine.ids import CharacterId, FightId
from campaigns.engine.play import Play
from campaigns.engine.records import Json, Name
from combat.rules.fights import FOES, PARTY, Fight, Opening, rules_of
from combat.rules.turns import fighter_in, pass_turn

MOST_FIGHTERS = 100
Headcount = Annotated[int, Meta(ge=1, le=MOST_FIGHTERS)]

JOINED = EventType("fight.joined", "turn", "In the fight: {others}.", tone="quiet")
LEFT = EventType("fight.left", "turn", "{actor} leaves the fight.")
PLACED = EventType("fight.placed", "turn", "{actor} is {placing}.", audience="referee", tone="quiet")
SURPRISED = EventType("fight.surprised", "turn", "Surprised, with no turn in round 1: {others}.", tone="bad")
ALERT = EventType("fight.alert", "turn", "{actor} is not surprised after all.")
PLANNED = EventType("fight.hiding", "table", "{how} when the fight starts: {others}.", audience="referee")


def open_fight(play: Play, id: int) -> Fight:
    fight = play.get(Fight, id)
    if fight.status == "ended":
        raise Stale("That fight has ended.")
    return fight


def sides_of(fight: Fight) -> list[str]:
    """The usual two, and any others that have been named."""
    return list(dict.fromkeys([PARTY, FOES, *(fighter.side for fighter in fight.fighters.values())]))


def side_named(fight: Fight, typed: str) -> str:
    """“foes” is no third side."""
    return next((side for side in sides_of(fight) if side.casefold() == typed.casefold()), typed)


def note_sides(play: Play, fight: Fight) -> None:
    """Remember that a running fight has had two sides in sight, for when one of them is gone."""
    if fight.status == "running" and not fight.opposed:
        in_sight = [c for c in play.many(Character, fight.members) if not c.unseen]
        fight.opposed = len({fight.fighters[c.id].side for c in in_sight}) > 1


def starts_hidden(fight: Fight, character: Character) -> bool:
    planned = fight.fighters[character.id].hidden
    return character.npc and (character.hidden if planned is None else planned)


def plan_hiding(fight: Fight, character: Character, hidden: bool) -> None:
    """Players may be looking at him now, so a prepared fight only notes how he will start it."""
    fight.fighters[character.id].hidden = hidden if hidden or character.hidden else None


def tell_of_surprise(play: Play, fight: Fight, characters: list[Character]) -> None:
    if surprised := [character for character in characters if fight.fighters[character.id].surprised]:
        play.log(SURPRISED, others=surprised, within=[fight])


def stand_down(play: Play, character: Character) -> None:
    rules_of(play).ready(play, character)
    end_effects(play, character, lambda effect: effect.ends in WITHIN_FIGHT)
    rules_of(play).release(play, character)


@dataclass(kw_only=True)
class Join(Command):
    """Bring in characters as they are, or numbered copies of a library NPC or of one made on the spot."""

    code = "join_fight"
    label = "Add to the fight"
    waits = False

    fight: FightId
    characters: list[CharacterId] = field(default_factory=list)
    template: CharacterId | None = None
    values: Json | None = None
    gear: list[Gear] = field(default_factory=list)
    count: Headcount = 1
    side: Name = ""
    hidden: bool = False
    surprised: bool = False

    def run(self, play: Play) -> None:
        fight = open_fight(play, self.fight)
        newcomers = [present(play, id) for id in dict.fromkeys(self.characters) if id not in fight.fighters]
        copies = self._copies(play, fight)
        newcomers += copies
        if not newcomers:
            raise Refused("Choose someone who is not yet in the fight.")
        if len(fight.members) + len(newcomers) > MOST_FIGHTERS:
            raise Refused(f"A fight holds {MOST_FIGHTERS} fighters at most.", "count")
        running = fight.status == "running"
        for character in newcomers:
            side = side_named(fight, self.side) or (FOES if character.npc else PARTY)
            fight.fighters[character.id] = fight.fighter_type(
                side=side, surprised=self.surprised and fight.round <= 1, done=character.id in fight.departed
            )
            fight.members.append(character.id)
            if self.hidden and character.npc:
                if running or character in copies:
                    character.hidden = True
                else:
                    plan_hiding(fight, character, True)
            if running:
                rules_of(play).ready(play, character)
        if len(copies) > 1 and rules_of(play).groups(copies[0]):
            group = play.new_id()
            for copy in copies:
                fight.fighters[copy.id].group = group
        note_sides(play, fight)
        play.log(JOINED, others=newcomers, within=[fight], recording=newcomers if running else [])
        if running:
            tell_of_surprise(play, fight, newcomers)
            rules_of(play).enter(play, fight, newcomers)

    def _copies(self, play: Play, fight: Fight) -> list[Character]:
        if self.values is not None:
            original = build(play, self.values)
            equip(play, original, self.gear)
            grow(play, original)
            play.game.refresh(original)
        elif self.template is not None:
            original = pattern_for(play, play.get(Character, self.template), "copy")
        else:
            return []
        present_names = [character.name for character in play.many(Character, fight.members)]
        names = numbered(original.name, self.count, fight.names + present_names)
        fight.names += names
        return [copy_of(play, original, name, "copy") for name in names]


@dataclass(kw_only=True)
class HideAtStart(Command):
    """Say whether NPCs will be hidden when a prepared fight starts. Until then they stay as they are."""

    code = "hide_at_start"
    label = "Hide or reveal in a prepared fight"
    waits = False

    fight: FightId
    targets: list[CharacterId]
    hidden: bool

    def run(self, play: Play) -> None:
        fight = play.get(Fight, self.fight)
        if fight.status != "prepared":
            raise Stale("That fight has already been started.")
        chosen = [fighter_in(play, fight, Character, id, "targets") for id in dict.fromkeys(self.targets)]
        npcs = [c for c in chosen if c.npc and starts_hidden(fight, c) != self.hidden]
        if not npcs:
            raise Stale(f"There is no NPC there to {'hide' if self.hidden else 'reveal'}.")
        for npc in npcs:
            plan_hiding(fight, npc, self.hidden)
        play.log(PLANNED, others=npcs, within=[fight], how="Hidden" if self.hidden else "In sight")


@dataclass(kw_only=True)
class Leave(Command):
    code = "leave_fight"
    label = "Remove from the fight"

    fight: FightId
    who: CharacterId

    def run(self, play: Play) -> None:
        fight = open_fight(play, self.fight)
        character = fighter_in(play, fight, Character, self.who, "who")
        note_sides(play, fight)
        following = [id for id in rules_of(play).following(fight) if id != character.id]
        if fight.status == "running":
            stand_down(play, character)
        fight.members.remove(character.id)
        if fight.fighters.pop(character.id).done and character.id not in fight.departed:
            fight.departed.append(character.id)
        if character.role == "copy" and not _needed_elsewhere(play, character, fight):
            character.archived = True
        play.log(LEFT, character, within=[fight])
        fight.sharing = [id for id in fight.sharing if id != character.id]
        if fight.turn == character.id and fight.sharing:
            fight.turn = fight.sharing.pop(0)
            fight.marker = fight.marker if play.get(Character, fight.turn).unseen else fight.turn
        elif fight.turn == character.id:
            pass_turn(play, fight, following, Opening())


def _needed_elsewhere(play: Play, character: Character, fight: Fight) -> bool:
    others = [other for other in play.all(Fight, "prepared", "running") if other is not fight]
    return any(character.id in other.fighters for other in others)


def archive_copies(play: Play, fight: Fight, keep: list[int]) -> list[Character]:
    """Archive the NPCs that were copied for this fight. Those kept become NPCs of the campaign."""
    copies = [character for character in play.many(Character, fight.members) if character.role == "copy"]
    for copy in copies:
        if copy.id in keep:
            copy.role = "npc"
        else:
            copy.archived = not _needed_elsewhere(play, copy, fight)
    return copies


@dataclass(kw_only=True)
class ArrangeFighter(Command):
    """Change a fighter's side, surprise or place in the order. It begins nobody's turn."""

    code = "place_fighter"
    label = "Reorder or change side"
    waits = False

    fight: FightId
    who: CharacterId
    position: Headcount | None = None  # From 1.
    side: Name | None = None
    surprised: bool | None = None

    def run(self, play: Play) -> None:
        fight = open_fight(play, self.fight)
        character = fighter_in(play, fight, Character, self.who, "who")
        fighter, said = fight.fighters[character.id], []
        surprise_changes = self.surprised not in (None, fighter.surprised)
        if self.position is not None and self.position != fight.members.index(character.id) + 1:
            if self.position > len(fight.members):
                raise Refused(f"The order runs from 1 to {len(fight.members)}.", "position")
            fight.members.remove(character.id)
            fight.members.insert(self.position - 1, character.id)
            said.append(f"number {self.position} in the order")
        if self.side and (side := side_named(fight, self.side)) != fighter.side:
            note_sides(play, fight)
            fighter.side = side
            _forget_new_allies(fight, character)
            said.append(f"on the side of {side}")
        if surprise_changes:
            if self.surprised and fight.round > 1:
                raise Refused("Surprise lasts only for round 1.", "surprised")
            fighter.surprised = not fighter.surprised
            if fight.status == "prepared":
                said.append("surprised" if fighter.surprised else "not surprised")
        if not said and not surprise_changes:
            raise Refused("Nothing was changed.")
        if said:
            play.log(PLACED, character, within=[fight], placing=", ".join(said))
        if surprise_changes and fight.status == "running":
            tell_of_surprise(play, fight, [character])
            if not fighter.surprised:
                play.log(ALERT, character, within=[fight])
                rules_of(play).alert(play, fight, character)


def _forget_new_allies(fight: Fight, turncoat: Character) -> None:
    """So that repeating the last attack never strikes someone who has come over to the same side."""
    his = fight.fighters[turncoat.id]
    for id, fighter in fight.fighters.items():
        if fighter.side == his.side:
            if fighter.target == turncoat.id:
                fighter.target = None
            if his.target == id:
                his.target = None
