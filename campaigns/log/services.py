"""One path for every change: lock the campaign, run the rule, save the changes with their events."""

import secrets
from contextlib import nullcontext
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import msgspec
from django.db import transaction
from django.db.models import QuerySet
from msgspec import Struct

from campaigns.characters.rules.state import Character
from campaigns.engine.commands import COMMANDS, WARNED, Command, carry_out, load_command
from campaigns.engine.dice import Ask, Faces
from campaigns.engine.errors import NotAllowed, Refused, Stale
from campaigns.engine.events import Event
from campaigns.engine.play import Author, Play
from campaigns.engine.records import Json, Record, decode, encode, to_json
from campaigns.engine.sources import RollsWanted, TableDice
from campaigns.engine.state import State
from campaigns.engine.typed import read_faces
from campaigns.games.registry import GAMES
from campaigns.log import undo
from campaigns.log.compiled import compiled
from campaigns.log.models import Draft, Entry, Standing
from campaigns.log.store import DatabaseStore, append, drafts_of, events_of, revising, save_records, state_of
from campaigns.people.models import Campaign, Membership, Role, Seat
from campaigns.people.rules import REAL_DICE
from campaigns.people.viewer import Viewer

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


@dataclass
class Outcome:
    """An entry if the command was carried out; a draft if it is waiting for dice."""

    entry: Entry | None = None
    draft: Draft | None = None
    warnings: list[str] = field(default_factory=list)
    added: list[Record] = field(default_factory=list)
    events: list[Event] = field(default_factory=list)
    repeated: bool = False


def perform(viewer: Viewer, command: Command, key: str = "", *, confirmed: bool = True) -> Outcome:
    """Raises Refused, having changed nothing. A key that has been used before repeats nothing."""
    attempt = Attempt(
        command=command.code, inputs=to_json(command), author=viewer.author, confirmed=confirmed
    )
    with revising(viewer.campaign) as campaign:
        return _repeated(campaign, key) or _begin(campaign, viewer, attempt, key)


def amend(viewer: Viewer, number: int, command: Command, key: str = "", *, confirmed: bool = True) -> Outcome:
    """Undo the latest command and run this one, with the same faces for the same rolls."""
    if not viewer.referee:
        raise NotAllowed("Only the referee can amend an action.")
    with revising(viewer.campaign) as campaign:
        if repeat := _repeated(campaign, key):
            return repeat
        attempt = _again(undo.latest(campaign, number), viewer.author)
        attempt.command, attempt.inputs, attempt.confirmed = command.code, to_json(command), confirmed
        return _begin(campaign, viewer, attempt, key)


def reroll(viewer: Viewer, number: int, name: str, key: str = "") -> Outcome:
    """Run the latest command again, with one of its rolls made anew at the game's price."""
    with revising(viewer.campaign) as campaign:
        if repeat := _repeated(campaign, key):
            return repeat
        entry = undo.latest(campaign, number)
        events = events_of(entry)
        rolls = [(event, roll.ask) for event in events for roll in event.rolls]
        event, ask = next(((e, ask) for e, ask in rolls if ask.name == name and ask.rerollable), (None, None))
        secret = event is None or ask is None or ask.secret or event.secret
        if ask is None or not viewer.controls(ask.who) or (secret and not viewer.referee):
            raise NotAllowed("That is not a roll that you can make again.")
        attempt = _again(entry, _author_of(entry, events))
        attempt.rerolls.append(name)
        outcome = _begin(campaign, viewer, attempt, key)
        outcome.warnings = []
        return outcome


def supply_roll(viewer: Viewer, key: str, name: str, typed: str | None, *, rest: bool = False) -> Outcome:
    """Give a draft one roll from real dice or, with nothing typed, hand it to the app."""
    with revising(viewer.campaign) as campaign:
        draft = campaign.drafts.filter(key=key).select_related("member").first()
        ask = next((ask for ask in wanted(draft) if ask.name == name), None) if draft else None
        if draft is None or ask is None:
            raise Stale("That roll has already been made, or discarded.")
        if not may_roll(viewer, draft, ask) or (rest and not viewer.referee):
            raise NotAllowed("That roll is not yours to make.")
        attempt = msgspec.convert(draft.attempt, Attempt)
        attempt.app_rolls_rest |= rest
        if typed is None:
            (attempt.faces[name],) = TableDice(attempt.faces, lambda _: False).faces([ask])
        elif viewer.referee or state_of(campaign).setting(REAL_DICE):
            attempt.faces[name] = read_faces(typed, ask.pool)
        else:
            raise NotAllowed("The referee has turned off real dice for players. Let the app roll.")
        return _resume(campaign, viewer, draft, attempt)


def correct_roll(viewer: Viewer, of: int | str, name: str, typed: str, key: str = "") -> Outcome:
    """Run the latest entry, or a draft, again with other faces for one typed roll."""
    if not viewer.referee:
        raise NotAllowed("Only the referee can correct a roll.")
    with revising(viewer.campaign) as campaign:
        if repeat := _repeated(campaign, key):
            return repeat
        draft, attempt = attempt_at(campaign, of)
        known = attempt.faces.get(name)
        if known is None or not known.typed:
            raise Stale("That action has no such typed roll.")
        attempt.faces[name] = read_faces(typed, known.pool)
        return _resume(campaign, viewer, draft, attempt) if draft else _begin(campaign, viewer, attempt, key)


def attempt_at(campaign: Campaign, of: int | str) -> tuple[Draft | None, Attempt]:
    """What it would take to run the latest entry again, by its number; or a draft, by its key."""
    if isinstance(of, int):
        entry = undo.latest(campaign, of)
        return None, _again(entry, _author_of(entry, events_of(entry)))
    draft = next((draft for draft in drafts_of(campaign) if draft.key == of), None)
    if draft is None:
        raise Stale("That roll has already been made, or discarded.")
    return draft, msgspec.convert(draft.attempt, Attempt)


def _resume(campaign: Campaign, viewer: Viewer, draft: Draft, attempt: Attempt) -> Outcome:
    _refuse_to_bury(campaign, attempt)
    draft.delete()
    try:
        outcome = _run(campaign, draft.member, attempt, draft.key)
    except Refused as refusal:
        reason = refusal.message if viewer.referee else "Play has moved on."
        raise Refused(f"{reason} The referee can discard this roll.") from None
    if not viewer.referee and (draft.member != viewer.member or attempt.author.referee):
        outcome.warnings = []  # They were worded for the command's author.
    return outcome


def discard_draft(viewer: Viewer, key: str) -> None:
    if not viewer.referee:
        raise NotAllowed("Only the referee can discard a roll.")
    with revising(viewer.campaign) as campaign:
        if not campaign.drafts.filter(key=key).delete()[0]:
            raise Stale("That roll has already been made, or discarded.")


def wanted(draft: Draft) -> list[Ask]:
    return msgspec.convert(draft.wanted, list[Ask])


def may_roll(viewer: Viewer, draft: Draft, ask: Ask) -> bool:
    if viewer.referee or viewer.member is None:
        return viewer.referee
    return not ask.secret and (
        ask.who in viewer.characters if ask.who else draft.member_id == viewer.member.pk
    )


def _author_of(entry: Entry, events: list[Event]) -> Author:
    """He was allowed the command in this very state, whoever is running it again now."""
    return Author(entry.author, reported=any(event.kind == WARNED.kind for event in events))


def _again(entry: Entry, author: Author) -> Attempt:
    faces = msgspec.convert(entry.faces, dict[str, Faces])
    return Attempt(
        command=entry.command,
        inputs=entry.inputs,
        author=author,
        faces=faces,
        rerolls=entry.rerolls,
        amends=entry.number,
    )


@compiled
def _entry_with(campaign: int, key: str) -> QuerySet[Any, Any]:
    return Entry.objects.filter(campaign_id=campaign, key=key).values_list("number")


def _repeated(campaign: Campaign, key: str) -> Outcome | None:
    if key and (_entry_with(campaign.pk, key) or any(d.key == key for d in drafts_of(campaign))):
        return Outcome(repeated=True)
    return None


def _refuse_to_bury(campaign: Campaign, attempt: Attempt) -> None:
    """A reroll or an amendment that waits for dice can finish only while its original is the latest."""
    command = COMMANDS[attempt.command]
    slips_by = command.undoable and not command.waits and not attempt.amends
    if slips_by and any(draft.attempt.get("amends") for draft in drafts_of(campaign)):
        raise Refused("The latest action is being made again with real dice. That roll comes first.")


def _begin(campaign: Campaign, viewer: Viewer, attempt: Attempt, key: str) -> Outcome:
    if viewer.read_only or campaign.archived:
        raise NotAllowed(
            "Nothing can be changed from here: the campaign is archived, or the view is read-only."
        )
    if attempt.amends or load_command(attempt.command, attempt.inputs).waits:
        undo.refuse_while_a_roll_waits(campaign)
    _refuse_to_bury(campaign, attempt)
    outcome = _run(campaign, viewer.member, attempt, key or secrets.token_urlsafe(16))
    if outcome.draft and not viewer.referee:
        mine = campaign.drafts.filter(member=viewer.member, attempt__command=attempt.command)
        if mine.count() > 1:
            raise Refused("Finish the roll that you have begun first.")
    return outcome


def _run(campaign: Campaign, member: Membership | None, attempt: Attempt, key: str) -> Outcome:
    command = load_command(attempt.command, attempt.inputs)
    choices = _DiceChoices(campaign, member, attempt)
    dice = TableDice(attempt.faces, choices.is_real)
    counters = campaign.last_entry, campaign.last_event
    try:
        # An amendment that has to wait for dice must leave its original standing.
        with transaction.atomic() if attempt.amends else nullcontext():
            if attempt.amends:
                original = undo.latest(campaign, attempt.amends)
                undo.take_back(campaign, original, attempt.author.name, amending=True)
            choices.state = play = Play(
                GAMES[campaign.game],
                dice,
                store=DatabaseStore(campaign),
                last_id=campaign.last_id,
                author=attempt.author,
                confirmed=attempt.confirmed,
                rerolls=attempt.rerolls,
            )
            title = command.title(play)[:200]
            carry_out(command, play)
    except RollsWanted as wish:
        campaign.last_entry, campaign.last_event = counters
        attempt.faces, attempt.confirmed = attempt.faces | dice.used, True
        draft = campaign.drafts.create(
            key=key,
            member=member,
            title=title,
            holds_play=command.waits or attempt.amends is not None,
            attempt=to_json(attempt),
            wanted=to_json(wish.asks),
            so_far=to_json(_story_so_far(play)),
        )
        return Outcome(draft=draft)
    entry = Entry(
        key=key,
        command=attempt.command,
        inputs=attempt.inputs,
        faces=to_json(dice.used),
        rerolls=attempt.rerolls,
        title=title,
        author=attempt.author.name,
        standing=Standing.DONE if command.undoable else Standing.FIXED,
        continues=command.answers,
    )
    return _commit(campaign, member, play, entry)


def _story_so_far(play: Play) -> list[Event]:
    events = _events(play)[-SHOWN_WITH_A_DRAFT:]
    for event in events:
        event.changes, event.rolls = [], event.rolls[-SHOWN_WITH_A_DRAFT:]
    return events


def _events(play: Play) -> list[Event]:
    assert play.chronicle
    return play.chronicle.events(play)


def _commit(campaign: Campaign, member: Membership | None, play: Play, entry: Entry) -> Outcome:
    events = _events(play)
    if not events:
        raise Refused("Nothing was changed.")
    changes = [change for event in events for change in event.changes]
    changed = [play.records[id] for id in {change["id"] for change in changes}]
    try:
        for record in changed:
            decode(encode(record))  # One that could not be read back would break every page, undo too.
    except msgspec.ValidationError as error:
        raise Refused(f"That would take a value past its limit: {error}.") from None
    save_records(campaign, changed)
    if entry.standing == Standing.DONE and undo.next_to_redo(campaign):
        campaign.entries.filter(standing=Standing.UNDONE).update(standing=Standing.DROPPED)
    append(campaign, entry, events)
    campaign.last_id = play.last_id
    added = [
        play.records[id] for id in sorted({c["id"] for c in changes if not c["field"] and "before" not in c})
    ]
    if member and not play.author.referee:
        for character in added:
            if isinstance(character, Character):
                Seat.objects.create(campaign=campaign, character=character.id, member=member)
    return Outcome(entry=entry, warnings=play.warnings, added=added, events=events)


@compiled
def _choices(campaign: int) -> QuerySet[Any, Any]:
    members = Membership.objects.filter(campaign_id=campaign).order_by("pk")
    return members.values_list("pk", "role", "seats__character", "real_dice")


@dataclass
class _DiceChoices:
    """A roll is real if the person who makes it has chosen real dice."""

    campaign: Campaign
    member: Membership | None
    attempt: Attempt
    state: State = field(init=False)

    @cached_property
    def real(self) -> list[tuple[int, str, int | None, bool]]:
        return _choices(self.campaign.pk)

    def is_real(self, ask: Ask) -> bool:
        if self.attempt.app_rolls_rest:
            return False
        author = self.member.pk if self.member else None
        owners = [row for row in self.real if (row[2] == ask.who if ask.who else row[0] == author)]
        referees = sorted(
            (row for row in self.real if row[1] == Role.REFEREE), key=lambda row: row[0] != author
        )
        for _, role, _, real_dice in referees if ask.secret or not owners else owners:
            return real_dice and (role == Role.REFEREE or self.state.setting(REAL_DICE))
        return False
