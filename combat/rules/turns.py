"""Rounds and turns."""

from dataclasses import dataclass, field
from typing import TypeVar

from campaigns.characters.rules.acting import CANNOT_ACT, ON_ACTING, require_able
from campaigns.engine.characters import Character
from campaigns.engine.clock import advance
from campaigns.engine.commands import Command, present
from campaigns.engine.dice import Modifier
from campaigns.engine.errors import Missing, NotAllowed, Refused, Stale
from campaigns.engine.events import Event, EventType
from campaigns.engine.gametime import ROUND
from campaigns.engine.ids import Id
from campaigns.engine.play import Author, Play
from campaigns.engine.state import State
from combat.rules.fights import Fight, Opening, passing_fight, rules_of, running_fight

C = TypeVar("C", bound=Character)


def _start_of_round(event: Event) -> int:
    """A later round's heading is told first, so that what falls due as the clock moves on comes under it."""
    return event.clock + ROUND if event.facts["round"] > 1 else event.clock


ROUND_BEGAN = EventType("fight.round", "turn", "Round {round}", tone="heading", dated=_start_of_round)
TURN_BEGAN = EventType("fight.turn", "turn", "{actor}'s turn.", tone="quiet")
GROUP_TURN_BEGAN = EventType("fight.group_turn", "turn", "The turn of {others}.", tone="quiet")
TURN_RESUMED = EventType("fight.turn_resumed", "turn", "Back to {others}.", tone="quiet")
NO_TURNS = EventType("fight.no_turns", "turn", "Nobody has a turn in this round.", audience="referee")
NOBODY_UP = EventType("fight.nobody_up", "turn", "Nobody is up to take a turn.", audience="referee")


def pass_turn(play: Play, fight: Fight, following: list[int], opening: Opening) -> None:
    """Resume an interrupted turn, or begin that of the first of `following` to take one, or a new round."""
    rules = rules_of(play)
    rules.end_turns(play, fight)
    if team := rules.next_in_line(play, fight):
        give_turn(play, fight, team)
        rules.step_in(play, fight, team)
        return
    if team := _interrupted(play, fight):
        give_turn(play, fight, team)
        play.log(TURN_RESUMED, others=team)
        return
    character = _first_to_act(play, fight, following)
    if character is None and anyone_up(play, fight):
        _new_round(play, fight, opening)
        character = _first_to_act(play, fight, fight.members)
    if character:
        begin_turn(play, fight, character)
    else:
        fight.turn, fight.sharing, fight.turn_key = None, [], play.new_id()
        play.log(NO_TURNS if anyone_up(play, fight) else NOBODY_UP, within=[fight])


def give_turn(play: Play, fight: Fight, team: list[Character]) -> None:
    fight.turn, *fight.sharing = [character.id for character in team]
    fight.turn_key = play.new_id()
    for character in reversed(team):
        if not character.unseen:
            fight.marker = character.id


def begin_turn(play: Play, fight: Fight, character: Character) -> None:
    rules = rules_of(play)
    team = rules.team(play, fight, character)
    give_turn(play, fight, team)
    for member in team:
        fighter = fight.fighters[member.id]
        fighter.actions, fighter.done = 0, True
    if fight.sharing:
        play.log(GROUP_TURN_BEGAN, others=team)
    else:
        play.log(TURN_BEGAN, character)
    for member in team:
        rules.before_turn(play, fight, member)
        rules.begin_turn(play, fight, member)


def ends_round(state: State, fight: Fight) -> bool:
    """Whether passing the turn now would begin a new round."""
    rules = rules_of(state)
    if rules.next_in_line(state, fight):
        return False
    resuming = state.many(Character, [id for ids in fight.paused for id in ids if id in fight.fighters])
    following = state.many(Character, rules.following(fight))
    return not any(c.up for c in resuming) and not any(rules.takes_turn(fight, c) for c in following)


def _interrupted(state: State, fight: Fight) -> list[Character]:
    while fight.paused:
        if team := [c for c in state.many(Character, fight.paused.pop()) if c.up and c.id in fight.fighters]:
            return team
    return []


def anyone_up(state: State, fight: Fight) -> bool:
    if fight.turn is not None and state.get(Character, fight.turn).up and fight.turn in fight.fighters:
        return True
    return any(character.up for character in state.many(Character, fight.members))


def _first_to_act(play: Play, fight: Fight, ids: list[int]) -> Character | None:
    """Those who have fallen when their place comes have lost it for this round."""
    rules = rules_of(play)
    for character in play.many(Character, ids):
        if rules.takes_turn(fight, character):
            return character
        if rules.has_place(fight, character.id):
            if rules.pass_over(play, fight, character):
                return character
            fight.fighters[character.id].done = True
    return None


def _new_round(play: Play, fight: Fight, opening: Opening) -> None:
    rules = rules_of(play)
    rules.end_round(play, fight)
    fight.round += 1
    fight.departed = []
    for fighter in fight.fighters.values():
        fighter.surprised = fighter.done = False
    play.log(ROUND_BEGAN, within=[fight], round=fight.round)
    advance(play, play.now + ROUND)
    rules.begin_round(play, fight, opening)


def fighter_in(play: Play, fight: Fight, kind: type[C], id: int, field: str) -> C:
    """To a player, a hidden fighter is no different from none."""
    character = play.find(kind, id) if id in fight.fighters else None
    if character is None or (not play.author.referee and character.unseen):
        raise Missing("That character is not in the fight.", field)
    return character


def take_action(play: Play, fight: Fight, character: Character, allowed: int = 1) -> None:
    """Acting out of turn or twice is the referee's call, so it gets only a warning."""
    require_able(character)
    if stopped := character.switch(CANNOT_ACT):
        play.warn(f"{character.name} acted while {stopped.name}.")
    if fight.status != "running":
        return
    fighter = fight.fighters[character.id]
    if character.id not in rules_of(play).acting(fight):
        play.warn(f"{character.name} acted out of turn.")
    elif fighter.actions >= allowed:
        play.warn(f"{character.name} had already acted this turn.")
    fighter.actions = min(fighter.actions + 1, 99)


def fight_to_act_in(play: Play, character: Character) -> Fight:
    """The running fight. A player has to wait for his character's turn in it."""
    fight = running_fight(play)
    if not play.author.referee and character.id not in rules_of(play).acting(fight):
        raise NotAllowed("That takes an action, and it is not your turn. The referee can act for you.")
    return fight


def _count_action(play: Play, character: Character) -> list[Modifier]:
    take_action(play, fight_to_act_in(play, character), character)
    return []


ON_ACTING.add("turn", _count_action)


@dataclass(kw_only=True)
class TurnCommand(Command):
    """Something done in one turn of the running fight. A player may give it on his own turn."""

    turn: Id | None = None  # The turn that the author was looking at.

    def permit(self, state: State, player: Author) -> None:
        acting = player.characters.intersection(rules_of(state).acting(self.fight(state)))
        if not acting or self.actor not in (None, *acting):
            raise NotAllowed("It is not your turn. The referee can act for you.")

    def fight(self, state: State) -> Fight:
        fight = running_fight(state)
        if self.turn not in (None, fight.turn_key):
            raise Stale("That turn is already over, so nothing was done.")
        return fight

    def clash(self, state: State, *parties: int) -> Fight:
        """The running fight. With none, a blow can still be struck."""
        if state.fight or self.turn is not None:
            return self.fight(state)
        return passing_fight(state, [present(state, id).id for id in parties])


@dataclass(kw_only=True)
class NextTurn(TurnCommand):
    code = "next_turn"
    label = "Next turn"

    opening: Opening = field(default_factory=Opening)

    def permit(self, state: State, player: Author) -> None:
        super().permit(state, player)
        if self.opening != Opening():
            raise NotAllowed("Only the referee can set the order of a round.")

    def run(self, play: Play) -> None:
        fight = self.fight(play)
        if not anyone_up(play, fight):
            raise Refused("Nobody is up, so there is no next turn. End the fight, or get someone up.")
        pass_turn(play, fight, rules_of(play).following(fight), self.opening)
