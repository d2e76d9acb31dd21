"""Playing a fight out on copies of the records, over and over."""

from dataclasses import dataclass, field

from campaigns.engine.characters import Character
from campaigns.engine.dice_sources import SeededDice
from campaigns.engine.errors import Refused
from campaigns.engine.play import Play
from campaigns.engine.state import State
from campaigns.engine.trials import SCRATCH_IDS, Copies
from combat.rehearsal.rules.tactics import TACTICS
from combat.rehearsal.rules.tally import Fate, Tally
from combat.rules.fights import Fight, rules_of
from combat.rules.lifecycle import EndFight, StartFight
from combat.rules.roster import Join, Leave, open_fight
from combat.rules.turns import NextTurn

MOST_ROUNDS = 50
MOST_FIGHTERS = 40


@dataclass(kw_only=True)
class Plan:
    """What to rehearse. Its field names are stored."""

    fight: int
    seed: int = 1
    fights: int = 1000
    drop: list[int] = field(default_factory=list)
    add: int | None = None  # The NPC to add copies of.
    count: int = 1
    side: str = ""


class Stage:
    """It refuses a plan that cannot be played. The state that it is given never changes."""

    def __init__(self, state: State, plan: Plan) -> None:
        self.game, self.plan, self.tactics = state.game, plan, TACTICS.for_game(state.game)
        self.dice = SeededDice(plan.seed)
        self.copies, self.last_id, self.recast = Copies(state), SCRATCH_IDS, False
        play = self._play()
        fight = open_fight(play, plan.fight)
        if fight.archived:
            raise Refused("That fight is archived. Restore it first.")
        listed = set(fight.members)
        cast = self._cast(play, fight)
        sides = [fight.fighters[character.id].side for character in cast]
        if len(cast) > MOST_FIGHTERS:
            raise Refused(f"A rehearsal takes {MOST_FIGHTERS} fighters at most, and this has {len(cast)}.")
        if len(_standing(_teams(fight, cast))) < 2:
            raise Refused("A rehearsal needs someone who is up on each of two sides. Add a foe.")
        self.tally = Tally(
            wins=dict.fromkeys(sides, 0),
            fates=[
                Fate(name=c.name, side=side, began=c.state, added=c.id not in listed)
                for c, side in zip(cast, sides, strict=True)
            ],
        )
        if fight.status == "prepared":
            # No dice go into its line-up, so that is made once. In a running fight, newcomers roll.
            self.copies = Copies(State(self.game, self.copies, play.records.values()))
            self.last_id, self.recast = play.last_id, True

    def play_one(self) -> None:
        play = self._play()
        fight = play.get(Fight, self.plan.fight)
        first_round = max(1, fight.round)
        cast = self._cast(play, fight)
        broken = [_broken(character) for character in cast]
        self.tactics.settle_prompts(play)
        if fight.status == "prepared":
            self._start(play, fight)
        self._fight(play, fight, cast, first_round + MOST_ROUNDS)
        self._count(fight, cast, broken, min(max(0, fight.round - first_round) + 1, MOST_ROUNDS))

    def _play(self) -> Play:
        return Play(self.game, self.dice, store=self.copies, last_id=self.last_id, logged=False)

    def _cast(self, play: Play, fight: Fight) -> list[Character]:
        """The fighters, after the plan's changes and in the order of their creation."""
        plan = self.plan
        if not self.recast:
            if plan.add is not None:
                Join(fight=fight.id, template=plan.add, count=plan.count, side=plan.side).run(play)
            for id in plan.drop:
                play.world.prompts = [p for p in play.world.prompts if id not in (p.who, p.foe)]
                Leave(fight=fight.id, who=id).run(play)
        cast = play.many(Character, sorted(fight.members))
        if fight.status == "prepared":
            cast = [c for c in cast if c.in_play]
        for character in cast:
            character.standing = self.tactics.standing | {k: v for k, v in character.standing.items() if v}
        return cast

    def _start(self, play: Play, fight: Fight) -> None:
        if other := play.fight:
            EndFight(fight=other.id, keep=other.members).run(play)
        # Ties in initiative go by the listing, which must favour neither side.
        self.dice.random.shuffle(fight.members)
        if any(character.up for character in play.many(Character, fight.members)):
            StartFight(fight=fight.id).run(play)

    def _fight(self, play: Play, fight: Fight, cast: list[Character], cap: int) -> None:
        tactics, rules, world, next_turn = self.tactics, rules_of(play), play.world, NextTurn()
        teams = _teams(fight, cast)
        foes_of = {side: {c.id: c for c in cast if fight.fighters[c.id].side != side} for side in teams}
        by_id, random = {character.id: character for character in cast}, self.dice.random

        def act(character: Character) -> None:
            tactics.take_turn(play, fight, character, foes_of[fight.fighters[character.id].side], random)
            if world.prompts:
                tactics.settle_prompts(play)

        for character in cast:
            if tactics.holding(character):
                act(character)
        while fight.round < cap:
            for id in rules.acting(fight):
                if not fight.fighters[id].actions:
                    act(by_id[id])
            if len(_standing(teams)) < 2:
                return
            next_turn.run(play)
            if world.prompts:
                tactics.settle_prompts(play)

    def _count(self, fight: Fight, cast: list[Character], broken: list[int], rounds: int) -> None:
        tally, standing = self.tally, _standing(_teams(fight, cast))
        tally.fights += 1
        tally.rounds[rounds] = tally.rounds.get(rounds, 0) + 1
        if len(standing) == 1:
            tally.wins[standing.pop()] += 1
        elif standing:
            tally.stalemates += 1
        else:
            tally.nobody_left += 1
        for fate, character, before in zip(tally.fates, cast, broken, strict=True):
            fate.falls += not character.up
            fate.dies += character.state == "dead"
            fate.bleeds += character.state == "bleeding"
            fate.loses_gear += _broken(character) > before


def _teams(fight: Fight, cast: list[Character]) -> dict[str, list[Character]]:
    teams: dict[str, list[Character]] = {}
    for character in cast:
        teams.setdefault(fight.fighters[character.id].side, []).append(character)
    return teams


def _standing(teams: dict[str, list[Character]]) -> list[str]:
    """The sides that have anyone up. It is asked after every turn, so it stops at each one's first."""
    sides = []
    for side, team in teams.items():
        for character in team:
            if character.state == "up":
                sides.append(side)
                break
    return sides


def _broken(character: Character) -> int:
    return sum([item.broken for item in character.items.values()])
