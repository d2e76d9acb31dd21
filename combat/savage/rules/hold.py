"""Taking an action, putting it off by Holding, and Defending."""

from dataclasses import dataclass

from campaigns.characters.rules.acting import ON_ACTING
from campaigns.characters.rules.effects import attach
from campaigns.engine.characters import Character, Effect
from campaigns.engine.commands import Command
from campaigns.engine.dice import Modifier, RollRequest, modifiers
from campaigns.engine.errors import NotAllowed, Refused, Stale
from campaigns.engine.events import EventType
from campaigns.engine.ids import CharacterId
from campaigns.engine.play import Author, Play
from campaigns.engine.state import State
from campaigns.games.savage.rules.fight_terms import MULTI_ACTION
from campaigns.games.savage.rules.sheet import Savage
from campaigns.games.savage.rules.terms import OPPOSED_ROLL
from campaigns.games.savage.rules.traits import trait_roll
from campaigns.games.savage.rules.wounds import HOLD
from combat.rules.fights import Fight, Opening, rules_of, running_fight
from combat.rules.turns import TurnCommand, ends_round, fight_to_act_in, give_turn, pass_turn, take_action
from combat.savage.rules.fights import SavageFight, savage_fight
from combat.savage.rules.order import RECOVERING, lapse, savage_in
from combat.savage.rules.situation import MOST_EXTRA_ACTIONS
from combat.savage.rules.turn_rules import TURN_RULES

DEFENDING, RAN = "defend", "run"  # The sources of effects.

_RULE = "savage#hold"
HELD = EventType("savage.hold", "turn", "On Hold: {others}.", rule=_RULE)
STEPPED_IN = EventType("savage.off_hold", "turn", "Acting from Hold: {others}.", rule=_RULE)
INTERRUPTED = EventType(
    "savage.interrupted", "turn", "{actor} gets in ahead of {target}.", rule=_RULE, tone="good"
)
TIED = EventType(
    "savage.simultaneous",
    "turn",
    "{actor} and {target} act at the same moment.",
    "Whatever befalls either, both actions go ahead.",
    rule=_RULE,
)


def act(play: Play, fight: Fight, character: Savage, actions: int | None = None) -> None:
    """One of the `actions` that he takes this turn, if its roll has their penalty.

    Someone on Hold can take it at any time.
    """
    if holding := character.up and character.under(HOLD):
        come_off_hold(play, fight, [character])
    allowed = TURN_RULES.for_game(character).allow(play, savage_fight(fight), character, actions)
    if holding:
        fight.fighters[character.id].actions = 1
        return
    take_action(play, fight, character, allowed)
    if character.shaken:
        play.warn(f"{character.name} acted while Shaken.")
    elif character.under(RECOVERING):
        play.warn(f"{character.name} acted on the turn spent recovering from Shaken.")


def extra_actions_due(state: State, character: Savage) -> int:
    """The extra actions whose penalty his next action has. Every form starts with it."""
    fight = state.find(SavageFight, state.world.fight)
    if fight is None or character.id not in fight.fighters:
        return 0
    return min(TURN_RULES.for_game(character).extra_actions(state, fight, character), MOST_EXTRA_ACTIONS)


def actions_left(state: State, fight: Fight, id: int) -> int:
    return TURN_RULES.for_game(state.game).actions_left(state, savage_fight(fight), id)


def _count_action(play: Play, character: Character) -> list[Modifier]:
    actor = play.get(Savage, character.id)
    extra = extra_actions_due(play, actor)
    act(play, fight_to_act_in(play, actor), actor, 1 + extra)
    return modifiers((MULTI_ACTION, -2 * extra))


ON_ACTING.add("turn", _count_action, "savage")


def come_off_hold(play: Play, fight: Fight, team: list[Savage]) -> None:
    for character in team:
        lapse(character, HOLD)
        fighter = fight.fighters[character.id]
        fighter.actions, fighter.done = 0, True  # A Hold kept from an earlier round is this round's turn.
    play.log(STEPPED_IN, others=team)
    for character in team:
        TURN_RULES.for_game(character).leave_hold(play, savage_fight(fight), character)


def chosen(play: Play, fight: Fight, who: int, group: bool) -> list[Savage]:
    """He, or those of his group who are free to act."""
    character = savage_in(play, fight, who, "who")
    acting = rules_of(play).acting(fight)
    if not (group and play.author.referee and who in acting):
        return [character]
    team = [c for c in play.many(Savage, acting) if c.up and not c.shaken and not c.under(HOLD)]
    return [member for member in team if not fight.fighters[member.id].actions] or [character]


@dataclass(kw_only=True)
class Hold(TurnCommand):
    """It passes the turn too, unless that would end the round or cut the rest of his group short."""

    code = "savage.hold"
    label = "Hold"

    who: CharacterId
    group: bool = False

    def run(self, play: Play) -> None:
        fight, rules = self.fight(play), rules_of(play)
        team = chosen(play, fight, self.who, self.group)
        for character in team:
            if not character.up or character.shaken:
                raise Refused(
                    f"{character.name} is {'Shaken' if character.up else character.state}, and cannot Hold."
                )
            if character.under(HOLD):
                raise Stale(f"{character.name} is already on Hold.")
            if (fight.fighters[character.id].actions or character.under(RAN)) and not play.author.referee:
                raise Refused(f"{character.name} has already acted this turn, and has nothing to Hold.")
            TURN_RULES.for_game(character).give_up_actions(savage_fight(fight), character)
            act(play, fight, character)
            fight.fighters[character.id].done = True
            attach(play, character, Effect(name="On Hold", source=HOLD))
        play.log(HELD, others=team)
        acting = play.many(Savage, rules.acting(fight))
        busy = [c for c in acting if c.up and not c.shaken and not c.under(HOLD)]
        if self.who in rules.acting(fight) and not busy and not ends_round(play, fight):
            pass_turn(play, fight, rules.following(fight), Opening())


@dataclass(kw_only=True)
class Interrupt(Command):
    """Take the turn from Hold. The turn that it breaks into goes on afterwards."""

    code = "savage.interrupt"
    label = "Act from Hold"
    by_owner = True

    who: CharacterId
    opposed: bool = True  # Only the referee can waive the roll against a foe.
    group: bool = False

    def permit(self, state: State, player: Author) -> None:
        super().permit(state, player)
        if self.group or not self.opposed:
            raise NotAllowed("Only the referee can waive the roll, or bring in a group.")

    def rival(self, state: State) -> Savage | None:
        """Whom he has to beat. To a player character, the turn is still with the last fighter in sight."""
        fight, npc = running_fight(state), state.get(Savage, self.who).npc
        rival = state.find(Savage, fight.turn if npc else fight.marker)
        if not (self.opposed and rival and rival.id in fight.fighters):
            return None
        if not rival.up or rival.under(HOLD) or (rival.unseen and not npc):
            return None
        return None if fight.fighters[rival.id].side == fight.fighters[self.who].side else rival

    def asks(self, state: State, rival: Savage) -> list[RollRequest]:
        trait = TURN_RULES.for_game(state.game).interrupts_with
        return [
            trait_roll(c, trait, tags=[OPPOSED_ROLL], against=None)
            for c in (state.get(Savage, self.who), rival)
        ]

    def run(self, play: Play) -> None:
        fight = savage_fight(running_fight(play))
        character = savage_in(play, fight, self.who, "who")
        fighter = fight.fighters[character.id]
        if not character.under(HOLD):
            raise Stale(f"{character.name} is not on Hold.")
        team = [character]
        if self.group and fighter.group:
            mates = [id for id in fight.members if fight.fighters[id].group == fighter.group]
            team = [mate for mate in play.many(Savage, mates) if mate.under(HOLD)]
        if rival := self.rival(play):
            rules = TURN_RULES.for_game(character)
            tried = fighter.interrupted == fight.turn_key or rules.is_in_line(fight, character.id)
            if tried and not play.author.referee:
                raise Refused(f"{character.name} has tried that already, and must wait for this turn to end.")
            fighter.interrupted = fight.turn_key
            rolls, won, tied = rules.contest(play, self.asks(play, rival))
            if not (won or tied):
                rules.lose(play, fight, sorted(team, key=lambda mate: mate is not character), rival, rolls)
                return
            play.log(INTERRUPTED if won else TIED, character, rival, rolls=rolls)
        acting = play.many(Savage, rules_of(play).acting(fight))
        if waiting := [c.id for c in acting if not c.under(HOLD)]:
            fight.paused.append(waiting)
        give_turn(play, fight, list(team))
        come_off_hold(play, fight, team)


def defend(play: Play, character: Savage) -> None:
    guard = {"parry": TURN_RULES.for_game(character).defence}
    attach(play, character, Effect(name="Defending", modifiers=guard, ends="turn", source=DEFENDING))


@dataclass(kw_only=True)
class Defend(TurnCommand):
    code = "savage.defend"
    label = "Defend"

    who: CharacterId
    group: bool = False

    def run(self, play: Play) -> None:
        fight, rules = self.fight(play), TURN_RULES.for_game(play.game)
        team = chosen(play, fight, self.who, self.group)
        for character in team:
            TURN_RULES.for_game(character).give_up_actions(savage_fight(fight), character)
            act(play, fight, character)
            if character.under(DEFENDING):
                raise Stale(f"{character.name} is already Defending.")
            if character.under(RAN):
                play.warn(f"{character.name} Defended after running.")
            defend(play, character)
        play.log(rules.defended, others=team)


def foe_in(play: Play, fight: Fight, actor: Savage, id: int, field: str = "target") -> Savage:
    target = savage_in(play, fight, id, field)
    if target is actor:
        raise Refused(f"Choose a target other than {actor.name}.", field)
    if target.state == "dead":
        raise Refused(f"{target.name} is dead.", field)
    return target
