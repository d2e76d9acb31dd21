"""Rounds and turns."""

from dataclasses import dataclass, field

from campaigns.characters.rules.effects import end_effects
from campaigns.characters.rules.state import Character
from campaigns.engine.clock import advance
from campaigns.engine.commands import Command
from campaigns.engine.errors import Missing, NotAllowed, Refused, Stale
from campaigns.engine.events import Telling
from campaigns.engine.gametime import ROUND
from campaigns.engine.play import Author, Play
from campaigns.engine.state import State
from combat.rules.fights import Fight, Opening, rules_of, running_fight

ROUND_BEGAN = Telling("fight.round", "turn", "Round {round}", tone="heading")
TURN_BEGAN = Telling("fight.turn", "turn", "{actor}'s turn.", tone="quiet")
NOBODY_UP = Telling("fight.nobody_up", "turn", "Nobody is up to take a turn.", audience="referee")


def pass_turn(play: Play, fight: Fight, following: list[int], opening: Opening) -> None:
    """Begin the turn of the first of `following` who takes one, or else a new round."""
    character = _first_to_act(play, fight, following)
    if character is None and anyone_up(play, fight):
        _new_round(play, fight, opening)
        character = _first_to_act(play, fight, fight.members)
    if character:
        begin_turn(play, fight, character)
    else:
        fight.turn, fight.turn_key = None, play.new_id()
        play.tell(NOBODY_UP, within=[fight])


def begin_turn(play: Play, fight: Fight, character: Character) -> None:
    fight.turn, fight.turn_key = character.id, play.new_id()
    if not character.unseen:
        fight.marker = character.id
    fight.fighters[character.id].actions = 0
    play.tell(TURN_BEGAN, character)
    end_effects(play, character, lambda effect: effect.ends == "turn")
    rules_of(play).begin_turn(play, fight, character)


def after(fight: Fight, id: int | None) -> list[int]:
    return fight.members[fight.members.index(id) + 1 :] if id in fight.members else []


def anyone_up(state: State, fight: Fight) -> bool:
    return any(character.up for character in state.many(Character, fight.members))


def _first_to_act(state: State, fight: Fight, ids: list[int]) -> Character | None:
    rules = rules_of(state)
    return next((c for c in state.many(Character, ids) if rules.takes_turn(fight, c)), None)


def _new_round(play: Play, fight: Fight, opening: Opening) -> None:
    rules = rules_of(play)
    rules.end_round(play, fight)
    fight.round += 1
    for fighter in fight.fighters.values():
        fighter.surprised = False
    play.tell(ROUND_BEGAN, within=[fight], round=fight.round)
    advance(play, play.now + ROUND)
    rules.begin_round(play, fight, opening)


def fighter_in(play: Play, fight: Fight, id: int, field: str) -> Character:
    """To a player, a hidden fighter is no different from none."""
    character = play.find(Character, id) if id in fight.fighters else None
    if character is None or (character.unseen and not play.author.referee):
        raise Missing("That character is not in the fight.", field)
    return character


def take_action(play: Play, fight: Fight, character: Character) -> None:
    """Acting out of turn or twice is the referee's call, so it gets only a warning."""
    if not character.up:
        raise Refused(f"{character.name} is {character.state}, and cannot act.")
    fighter = fight.fighters[character.id]
    if character.id not in rules_of(play).acting(fight):
        play.warn(f"{character.name} acted out of turn.")
    elif fighter.actions:
        play.warn(f"{character.name} had already acted this turn.")
    fighter.actions = min(fighter.actions + 1, 99)


@dataclass(kw_only=True)
class TurnCommand(Command):
    """Something done in one turn of the running fight. A player may give it on his own turn."""

    turn: int | None = None  # The turn that the author was looking at.

    def permit(self, state: State, player: Author) -> None:
        acting = player.characters.intersection(rules_of(state).acting(self.fight(state)))
        who = getattr(self, "who", None)
        if not acting or (who is not None and who not in acting):
            raise NotAllowed("It is not your turn. The referee can act for you.")

    def fight(self, state: State) -> Fight:
        fight = running_fight(state)
        if self.turn not in (None, fight.turn_key):
            raise Stale("That turn is already over, so nothing was done.")
        return fight


@dataclass(kw_only=True)
class NextTurn(TurnCommand):
    code = "next_turn"
    label = "Next turn"

    opening: Opening = field(default_factory=Opening)

    def run(self, play: Play) -> None:
        fight = self.fight(play)
        if not anyone_up(play, fight):
            raise Refused("Nobody is up, so there is no next turn. End the fight, or get someone up.")
        pass_turn(play, fight, after(fight, fight.turn), self.opening)
