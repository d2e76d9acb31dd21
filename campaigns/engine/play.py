"""What a rule is handed: the state, the dice, and a way to say what happened."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, TypeVar

from msgspec.structs import replace

from campaigns.engine.characters import Character
from campaigns.engine.dice import Modifier, Pool, Roll, RollRequest
from campaigns.engine.dice_sources import DiceSource
from campaigns.engine.encounters import Encounter
from campaigns.engine.errors import Unconfirmed
from campaigns.engine.events import Event, EventType
from campaigns.engine.records import Record, encode, to_json
from campaigns.engine.state import State, Store
from campaigns.engine.tracker import ChangeTracker

if TYPE_CHECKING:
    from campaigns.engine.games import Game

R = TypeVar("R", bound=Record)


@dataclass(frozen=True)
class Author:
    name: str
    referee: bool = True
    characters: frozenset[int] = frozenset()  # Those that a player plays.
    reported: bool = False  # His warnings go in the log, as a player's do.


class Play(State):
    """A rule changes records in place and then tells of it. The changes are worked out for the log."""

    def __init__(
        self,
        game: "Game[Any]",
        dice: DiceSource,
        *,
        store: Store | None = None,
        records: Iterable[Record] = (),
        last_id: int = 0,
        author: Author | None = None,
        confirmed: bool = True,
        rerolls: Sequence[str] = (),
        logged: bool = True,
    ) -> None:
        self.tracker = ChangeTracker() if logged else None
        self.dice = dice
        self.last_id = last_id
        self.author = author or Author("")
        self.confirmed = confirmed
        self.rerolls = rerolls
        self.roll_count = 0
        self.foreseeing = False  # Only its first rolls are wanted, so nothing is to get in ahead of them.
        self.ticks: Sequence[int] = ()  # Those that came with the answer to a prompt.
        self.warnings: list[str] = []
        self.stops: list[str] = []  # Reasons for the referee's clock move to stop after this moment.
        self._named: dict[str, int] = {}
        self._scenes: Sequence[Encounter] = ()
        self._extra: dict[tuple[int | None, str], list[Modifier]] = {}
        super().__init__(game, store, records)

    def new_id(self) -> int:
        self.last_id += 1
        return self.last_id

    def add(self, record: R) -> R:
        """Give a new record its id and make it part of the campaign."""
        if record.family != "world":
            record.id = self.new_id()
        self._keep([record])
        if self.tracker:
            self.tracker.before[record.id] = None
        return record

    def roll(self, request: RollRequest) -> Roll:
        self._prepare(request)
        return self._rolled(request, self._throw([request])[0])

    def roll_all(self, requests: list[RollRequest]) -> list[Roll]:
        """Rolls that do not depend on each other, so that people with real dice are all asked at once."""
        for request in requests:
            self._prepare(request)
        return list(map(self._rolled, requests, self._throw(requests)))

    def pick(self, purpose: str, count: int) -> int:
        """An index below `count`, by the app's own chance."""
        request = RollRequest(purpose, Pool((count,)), by_app=True)
        self._prepare(request)
        return self.dice.faces([request])[0].natural - 1

    def log(
        self,
        event_type: EventType,
        actor: Character | None = None,
        target: Character | None = None,
        *,
        others: Sequence[Character] = (),
        rolls: Sequence[Roll] = (),
        within: Sequence[Encounter] = (),
        touching: Sequence[Record] = (),
        recording: Sequence[Record] = (),
        secret: bool = False,
        **facts: object,
    ) -> None:
        """Log an event, with what has changed so far in the records that it names.

        It joins the running fight's log by itself if it touches a fighter; `within` names other encounters.
        `recording` writes records into the log whole, as they stand.
        """
        if not self.tracker:
            return
        within = within or self._scenes
        event = Event(
            kind=event_type.kind,
            clock=self.now,
            night=self.world.night,
            actor=actor.id if actor else None,
            target=target.id if target else None,
            others=[other.id for other in others],
            encounters=[encounter.id for encounter in within],
            secret=secret or event_type.audience == "referee" or not all(e.public for e in within),
            facts=to_json(facts),
            rolls=list(rolls),
        )
        records = [record for record in (actor, target, *others, *within, *touching) if record]
        self.tracker.add(self, event_type, event, records, recording)

    @contextmanager
    def logged_in(self, scenes: Sequence[Encounter]) -> Iterator[None]:
        """A game's own rules know nothing of scenes. Put what they tell meanwhile in these scenes' logs."""
        outer, self._scenes = self._scenes, scenes
        try:
            yield
        finally:
            self._scenes = outer

    def add_to_next_roll(self, who: int, purpose: str, modifiers: list[Modifier]) -> None:
        self._extra[who, purpose] = modifiers

    def warn(self, message: str) -> None:
        """Go ahead, but say so to the author."""
        if message not in self.warnings:
            self.warnings.append(message)

    def confirm(self, question: str) -> None:
        if not self.confirmed:
            raise Unconfirmed(question)

    def _prepare(self, request: RollRequest) -> None:
        if self._extra:
            request.modifiers = request.modifiers + self._extra.pop((request.who, request.purpose), [])
        if self.dice.by_name:
            stem = f"{request.purpose}/{request.who}"
            self._named[stem] = count = self._named.get(stem, 0) + 1
            request.name = f"{stem}/{count}"
        self.roll_count += 1

    def _throw(self, requests: list[RollRequest]) -> list[Roll]:
        """One try at each. Their bonus dice are asked for at the same time."""
        bonuses = [_bonus_roll(each) for each in requests if each.bonus_die and not self.foreseeing]
        thrown, rolls = self.dice.faces(requests + bonuses), []
        bonus_faces = thrown[len(requests) :]
        for request, faces in zip(requests, thrown, strict=False):
            if request.bonus_die:
                gained = Modifier(request.bonus_label, bonus_faces.pop(0).natural)
                request = replace(
                    request, modifiers=[*request.modifiers, gained], bonus_die=0, bonus_label=""
                )
            natural = faces.natural
            rolls.append(Roll(request, faces, natural, natural + request.bonus))
        return rolls

    def _rolled(self, request: RollRequest, roll: Roll) -> Roll:
        if self.rerolls and request.rerollable:
            roll = self._reroll(request, roll)
        if request.binding and self.game.check_failure(self, roll, only_if_it_succeeds=True):
            roll.request = replace(roll.request, rerollable=False)
        if isinstance(roller := self.records.get(request.who or 0), Character) and roller.effects:
            for effect in [effect for effect in roller.effects.values() if effect.once]:
                if any(modifier.label == effect.name for modifier in roll.request.modifiers):
                    del roller.effects[effect.id]
        return roll

    def _reroll(self, request: RollRequest, kept: Roll) -> Roll:
        """Try again as often as was asked. The best try is kept, unless a binding failure ends the tries."""
        aside = []
        for n in range(1, self.rerolls.count(request.name) + 1):
            if request.binding and self.game.check_failure(self, kept):
                break
            again = replace(request, name=f"{request.name}/again {n}")
            if n > request.free_rerolls or self.game.failed_critically(kept):
                self.game.pay_for_reroll(self, self.get(Character, request.who))
                again.modifiers = request.modifiers + request.on_reroll
            (tried,) = self._throw([again])
            stands = request.binding and self.game.check_failure(self, tried)
            if stands or self.game.worth(tried) > self.game.worth(kept):
                kept, tried = tried, kept
            aside.append(tried)
        kept.request = replace(kept.request, name=request.name)
        kept.set_aside = [each.faces for each in aside]
        if request.on_reroll or request.bonus_die:
            kept.set_aside_bonuses = [each.request.bonus for each in aside]
        return kept

    def _loaded(self, record: Record) -> None:
        if self.tracker:
            self.tracker.before[record.id] = encode(record)


def _bonus_roll(request: RollRequest) -> RollRequest:
    return RollRequest(
        f"{request.bonus_label} for {request.purpose}",
        Pool((request.bonus_die,), aces=True),
        request.who,
        secret=request.secret,
        by_app=request.by_app,
        note=request.note,
        name=f"{request.bonus_label} for {request.name}",
    )
