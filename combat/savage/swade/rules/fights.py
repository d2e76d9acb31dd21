"""What an Adventure Edition fight keeps beyond any of Savage Worlds, and things done only so often."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from msgspec import Meta

from campaigns.engine.characters import Character, Effect
from campaigns.engine.ids import CharacterId
from campaigns.engine.play import Play
from campaigns.engine.records import Count, Name
from campaigns.engine.state import State
from combat.rules.fights import Draw, Fight
from combat.savage.rules.deck import DECK
from combat.savage.rules.fights import SavageFight, SavageFighter

MOST_ACTIONS = 3

Tally = Annotated[dict[Name, Count], Meta(max_length=100)]


@dataclass(kw_only=True)
class SwadeFighter(SavageFighter):
    in_turn: bool = False  # His turn has begun and not ended. It lasts through a Hold or an interruption.
    put_back: int = 0  # The turn that he had begun, when another's new card got ahead of his.
    lapsed: list[Effect] = field(default_factory=list)  # As his turn began, if it could yet be put back.
    head_start: Count = 0  # He opened the fight on Hold. In round 1 the highest go first, ahead of any card.
    waits_for: CharacterId | None = None  # The foe whom he failed to interrupt.
    declared: Annotated[int, Meta(ge=1, le=MOST_ACTIONS)] = 1  # The actions of this turn.
    # Those that he could act on instead, until anyone acts.
    other_cards: Annotated[list[Draw], Meta(max_length=len(DECK))] = field(default_factory=list)
    # What he has used of each `Limit`.
    this_turn: Tally = field(default_factory=dict)
    this_round: Tally = field(default_factory=dict)
    this_fight: Tally = field(default_factory=dict)


@dataclass(kw_only=True)
class SwadeFight(SavageFight):
    kind = "savage.swade_fight"
    fighter_type = SwadeFighter

    fighters: dict[CharacterId, SwadeFighter] = field(default_factory=dict)  # type: ignore[assignment]
    under_way: bool = False  # Someone in sight has acted in this round, so the cards are settled.
    jokers_paid: list[Literal["players", "foes"]] = field(default_factory=list)  # In this round.


def swade_fight(fight: Fight) -> SwadeFight:
    """Every fight of an Adventure Edition campaign is one."""
    assert isinstance(fight, SwadeFight)
    return fight


@dataclass(frozen=True)
class Limit:
    """Something that a fighter can do only so often. Outside a fight nothing is counted."""

    key: str  # It is stored.
    per: Literal["turn", "round", "fight"]

    def used(self, state: State, character: Character) -> int:
        return self._tally(state, character).get(self.key, 0)

    def use(self, play: Play, character: Character, times: int = 1) -> None:
        tally = self._tally(play, character)
        tally[self.key] = min(tally.get(self.key, 0) + times, 99)

    def _tally(self, state: State, character: Character) -> dict[str, int]:
        fight = state.find(SwadeFight, state.world.fight)
        if fight is None or (fighter := fight.fighters.get(character.id)) is None:
            return {}
        return {"turn": fighter.this_turn, "round": fighter.this_round, "fight": fighter.this_fight}[self.per]


LIMITED_ACTION = Limit("limited action", "turn")
LIMITED_FREE_ACTION = Limit("limited free action", "turn")


def take_limited(play: Play, character: Character, *, free: bool = False) -> None:
    """Count it, besides the action itself. As with any action too many, a second gets only a warning."""
    limit = LIMITED_FREE_ACTION if free else LIMITED_ACTION
    if limit.used(play, character):
        play.warn(f"{character.name} had already taken a {limit.key} this turn.")
    limit.use(play, character)
