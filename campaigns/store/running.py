"""Running one command: to an entry in the log, or to a draft if it has to wait for real dice."""

import secrets
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from campaigns.engine.changes import created
from campaigns.engine.characters import Character
from campaigns.engine.commands import WARNED, execute, load_command, require_of_game
from campaigns.engine.dice import Faces, RollRequest
from campaigns.engine.dice_sources import RollsWanted, TableDice
from campaigns.engine.errors import Refused, Unconfirmed
from campaigns.engine.events import AMENDED, Event
from campaigns.engine.games import GAMES
from campaigns.engine.play import Author, Play
from campaigns.engine.records import Json, Record, to_json
from campaigns.engine.validation.records import validate_parts
from campaigns.engine.validation.validator import RecordValidator
from campaigns.store import reach, undo
from campaigns.store.campaigns import read_campaign
from campaigns.store.log import events_of
from campaigns.store.models import Campaign, Draft, Entry, Membership, Seat, Standing
from campaigns.store.real_dice import DiceChoices
from campaigns.store.writing import UnitOfWork

SHOWN_WITH_A_DRAFT = 4


class Attempt(Struct, kw_only=True):
    """All that is needed to run a command again. A draft keeps it."""

    command: str
    inputs: Json
    author: Author
    confirmed: bool = True
    faces: dict[str, Faces] = {}
    rerolls: list[str] = []
    amends: int | None = None
    app_rolls_rest: bool = False
    drops: int = 0  # How many undone actions the referee has agreed to lose by it.


@dataclass
class Outcome:
    """An entry if the command was carried out; a draft if it is waiting for dice."""

    entry: Entry | None = None
    draft: Draft | None = None
    warnings: list[str] = field(default_factory=list)
    added: list[Record] = field(default_factory=list)
    events: list[Event] = field(default_factory=list)
    repeated: bool = False


class WouldEndRedo(Unconfirmed):
    def __init__(self, count: int, also: str = "") -> None:
        question = f"{count} undone actions can still be redone. Going on from here drops them for good."
        super().__init__(f"{also} {question}".strip())


def run(unit: UnitOfWork, member: Membership | None, attempt: Attempt, key: str, to_redo: int) -> Outcome:
    """Raises WouldEndRedo rather than drop more of the `to_redo` undone actions than has been agreed."""
    unagreed = to_redo > max(1, attempt.drops)
    trial = _Trial(unit, attempt)
    choices = DiceChoices(unit.campaign, member, trial.state)
    try:
        trial.execute(lambda request: not attempt.app_rolls_rest and choices.is_real(request))
    except Unconfirmed as question:
        # One "Go ahead" answers both, so both are asked.
        raise WouldEndRedo(to_redo, question.message) if unagreed else question from None
    except RollsWanted as wish:
        draft = trial.as_draft(member, key, wish.requests)
        if unagreed and draft.holds_play and (not trial.command.aside or attempt.rerolls):
            raise WouldEndRedo(to_redo) from None
        unit.clear()
        unit.on_save(draft.save)
        return Outcome(draft=draft)
    outcome = trial.commit(member, key)
    changed = trial.took_back_changes or any(event.changes for event in outcome.events)
    # An action asks whatever its dice showed, or only those that changed something would be thrown again.
    plays_on = changed or (bool(trial.dice.used) and not trial.command.aside)
    if plays_on and unagreed:
        raise WouldEndRedo(to_redo)
    if (changed and to_redo) or (plays_on and to_redo > 1):
        undo.end_redo(unit)
    return outcome


def rolls_made(campaign: Campaign, attempt: Attempt) -> dict[str, Faces]:
    """An attempt's rolls so far, in the order in which they were made, which stored JSON does not keep."""
    trial = _Trial(UnitOfWork(read_campaign(campaign.pk)), attempt)
    with suppress(RollsWanted, Refused):
        trial.execute(lambda _: True)
    return trial.dice.used


def attempt_again(entry: Entry, author: Author | None = None) -> Attempt:
    """What it takes to run an entry again in its own place, by default as its first author."""
    if author is None:
        # He was allowed the command in this very state, whoever is running it again now.
        author = Author(entry.author, reported=any(event.kind == WARNED.kind for event in events_of(entry)))
    return Attempt(
        command=entry.command,
        inputs=entry.inputs,
        author=author,
        faces=msgspec.convert(entry.faces, dict[str, Faces]),
        rerolls=list(entry.rerolls),
        amends=entry.number,
    )


class _Trial:
    """A command, run on a unit of work from which whatever it amends has been taken back."""

    def __init__(self, unit: UnitOfWork, attempt: Attempt) -> None:
        self.unit, self.attempt = unit, attempt
        self.command = load_command(attempt.command, attempt.inputs)
        require_of_game(self.command, GAMES[unit.campaign.game])
        validate_parts(self.command, RecordValidator(GAMES[unit.campaign.game], unit.last_id))
        self.took_back_changes = attempt.amends is not None and self._take_back(attempt.amends)
        self.dice = TableDice(attempt.faces, lambda _: False)
        self.state = Play(
            GAMES[unit.campaign.game],
            self.dice,
            store=unit.store,
            last_id=unit.last_id,
            author=attempt.author,
            confirmed=attempt.confirmed,
            rerolls=attempt.rerolls,
        )

    def execute(self, is_real: Callable[[RollRequest], bool]) -> None:
        self.dice.is_real = is_real
        self.title = self.command.title(self.state)[:200]
        execute(self.command, self.state)

    def commit(self, member: Membership | None, key: str) -> Outcome:
        unit, play, attempt, events = self.unit, self.state, self.attempt, self._events()
        if not events:
            raise Refused("Nothing was changed.")
        entry = Entry(
            key=key,
            command=attempt.command,
            inputs=attempt.inputs,
            faces=to_json(self.dice.to_keep()),
            rerolls=attempt.rerolls,
            title=self.title,
            author=attempt.author.name,
            standing=Standing.DONE if self.command.undoable else Standing.FIXED,
            continues=self.command.answers,
        )
        changes = undo.changes_of(events)
        unit.store.put(play.records[id] for id in {change["id"] for change in changes})
        unit.append(entry, events)
        unit.last_id = play.last_id
        added = [play.records[id] for id in sorted(created(changes))]
        if member and not play.author.referee:
            for character in added:
                if isinstance(character, Character):
                    unit.on_save(Seat(campaign=unit.campaign, character=character.id, member=member).save)
        return Outcome(entry=entry, warnings=play.warnings, added=added, events=events)

    def as_draft(self, member: Membership | None, key: str, wanted: list[RollRequest]) -> Draft:
        events = self._events()
        earlier = [event for event in events[:-SHOWN_WITH_A_DRAFT] if event.tallied]
        so_far = earlier + events[-SHOWN_WITH_A_DRAFT:]
        for event in so_far:
            event.changes, event.rolls = [], event.rolls[-SHOWN_WITH_A_DRAFT:]
        attempt = replace(self.attempt, faces=self.dice.known | self.dice.used, confirmed=True)
        return Draft(
            campaign=self.unit.campaign,
            key=key,
            member=member,
            title=self.title,
            holds_play=self.command.waits or attempt.amends is not None,
            attempt=to_json(attempt),
            wanted=to_json(wanted),
            so_far=to_json(so_far),
            after=self.unit.campaign.last_entry,
        )

    def _events(self) -> list[Event]:
        assert self.state.tracker
        return self.state.tracker.events(self.state)

    def _take_back(self, number: int) -> bool:
        """Take an entry back, and make again any asides that were in its way. True if a record changed."""
        original, asides = reach.to_run_again(self.unit.campaign, number)
        author = self.attempt.author.name
        note = undo.replay(self.unit, [*asides, original], author, AMENDED.kind, Standing.DROPPED)
        for aside in reversed(asides):
            trial = _Trial(self.unit, replace(attempt_again(aside), amends=None))
            trial.execute(lambda _: False)
            outcome = trial.commit(None, secrets.token_urlsafe(16))
            if _totals(outcome.events) != _totals(events_of(aside)):
                raise Refused(
                    "That would change a roll that has been made since. The referee can undo it first."
                )
        return any(event.changes for event in note)


def _totals(events: list[Event]) -> list[tuple[int, int | None]]:
    return [(roll.total, roll.request.against) for event in events for roll in event.rolls]
