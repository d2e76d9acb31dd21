"""One path for every change: check who asks, run the rule, save the changes with their events.

Each of these raises Refused having changed nothing. `confirmed` says that the author has agreed to whatever
the command would ask. A one-time `key` that has been used before repeats nothing.
"""

import secrets
from collections.abc import Callable
from typing import Any

import msgspec
from django.db.models import QuerySet

from campaigns.common.queries import compiled
from campaigns.engine.commands import COMMANDS, Command
from campaigns.engine.dice import Faces
from campaigns.engine.dice_sources import TableDice, left_unused
from campaigns.engine.errors import KeyReused, NotAllowed, NotYet, Refused, Stale
from campaigns.engine.records import to_json
from campaigns.engine.typed_dice import read_faces
from campaigns.store import reach, undo
from campaigns.store.campaigns import revising
from campaigns.store.log import drafts_of, events_of
from campaigns.store.models import Campaign, Draft, Entry, Membership
from campaigns.store.real_dice import REAL_DICE, may_roll, wanted
from campaigns.store.records import state_of
from campaigns.store.running import Attempt, Outcome, WouldEndRedo, attempt_again, run
from campaigns.store.viewer import Viewer
from campaigns.store.writing import UnitOfWork, write

ROLL_GONE = "That roll has already been made, or discarded."
REWINDING = "The referee is rewinding play, so nothing was done. Try again when it goes on."


def perform(viewer: Viewer, command: Command, key: str = "", *, confirmed: bool = True) -> Outcome:
    inputs = to_json(command)

    def work(unit: UnitOfWork) -> Outcome:
        if _repeated(unit.campaign, key, lambda done: (done.command, done.inputs) == (command.code, inputs)):
            return Outcome(repeated=True)
        attempt = Attempt(command=command.code, inputs=inputs, author=viewer.author, confirmed=confirmed)
        if command.answers:
            attempt.faces = _handed_on(unit.campaign)
        return _begin(unit, viewer, attempt, key, confirmed)

    return write(viewer.campaign, work)


def amend(viewer: Viewer, number: int, command: Command, key: str = "", *, confirmed: bool = True) -> Outcome:
    """Take back an entry that is in reach and run this command, with the same faces for the same rolls."""
    if not viewer.referee:
        raise NotAllowed("Only the referee can amend an action.")
    inputs = to_json(command)

    def work(unit: UnitOfWork) -> Outcome:
        if _repeated(unit.campaign, key, lambda done: (done.command, done.inputs) == (command.code, inputs)):
            return Outcome(repeated=True)
        attempt = attempt_again(reach.reached(unit.campaign, number), viewer.author)
        attempt.command, attempt.inputs, attempt.confirmed = command.code, inputs, confirmed
        return _begin(unit, viewer, attempt, key, confirmed)

    return write(viewer.campaign, work)


def reroll(viewer: Viewer, number: int, name: str, key: str = "", *, confirmed: bool = True) -> Outcome:
    """Run an entry that is in reach again, with one of its rolls made anew at the game's price."""

    def work(unit: UnitOfWork) -> Outcome:
        if _repeated(unit.campaign, key, lambda done: done.rerolls[-1:] == [name]):
            return Outcome(repeated=True)
        entry = reach.reached(unit.campaign, number)
        rolls = [(event, roll.request) for event in events_of(entry) for roll in event.rolls]
        event, request = next(
            ((e, request) for e, request in rolls if request.name == name and request.rerollable),
            (None, None),
        )
        secret = event is None or request is None or request.secret or event.secret
        if request is None or not viewer.controls(request.who) or (secret and not viewer.referee):
            raise NotAllowed("That is not a roll that you can make again.")
        attempt = attempt_again(entry)
        attempt.rerolls.append(name)
        outcome = _begin(unit, viewer, attempt, key, confirmed)
        outcome.warnings = []
        return outcome

    return write(viewer.campaign, work)


def supply_roll(
    viewer: Viewer, key: str, name: str, typed: str | None, *, rest: bool = False, confirmed: bool = True
) -> Outcome:
    """Give a draft one roll from real dice or, with nothing typed, hand it to the app."""

    def work(unit: UnitOfWork) -> Outcome:
        draft = unit.campaign.drafts.filter(key=key).select_related("member").first()
        request = (
            next((request for request in wanted(draft) if request.name == name), None) if draft else None
        )
        if draft is None or request is None:
            raise Stale(ROLL_GONE)
        if not may_roll(viewer, draft, request) or (rest and not viewer.referee):
            raise NotAllowed("That roll is not yours to make.")
        attempt = msgspec.convert(draft.attempt, Attempt)
        attempt.app_rolls_rest |= rest
        if typed is None:
            dice = TableDice(attempt.faces, lambda _: False)
            dice.faces([request])
            attempt.faces = dice.known | dice.used
        elif viewer.referee or state_of(unit.campaign).setting(REAL_DICE):
            attempt.faces[name] = read_faces(typed, request.pool)
        else:
            raise NotAllowed("The referee has turned off real dice for players. Let the app roll.")
        return _resume(unit, viewer, draft, attempt, confirmed)

    return write(viewer.campaign, work)


def correct_roll(
    viewer: Viewer, of: int | str, name: str, typed: str, key: str = "", *, confirmed: bool = True
) -> Outcome:
    """Run an entry that is in reach, or a draft, again with other faces for one typed roll."""
    if not viewer.referee:
        raise NotAllowed("Only the referee can correct a roll.")

    def same(done: Attempt) -> bool:
        return name in done.faces and done.faces[name] == read_faces(typed, done.faces[name].pool)

    def work(unit: UnitOfWork) -> Outcome:
        if _repeated(unit.campaign, key, same):
            return Outcome(repeated=True)
        draft, attempt = attempt_at(unit.campaign, of)
        known = attempt.faces.get(name)
        if known is None or not known.typed:
            raise Stale("That action has no such typed roll.")
        attempt.faces[name] = read_faces(typed, known.pool)
        if draft:
            return _resume(unit, viewer, draft, attempt, confirmed)
        return _begin(unit, viewer, attempt, key, confirmed)

    return write(viewer.campaign, work)


def discard_draft(viewer: Viewer, key: str) -> None:
    if not viewer.referee:
        raise NotAllowed("Only the referee can discard a roll.")
    with revising(viewer.campaign) as campaign:
        if not campaign.drafts.filter(key=key).delete()[0]:
            raise Stale(ROLL_GONE)


def attempt_at(campaign: Campaign, of: int | str) -> tuple[Draft | None, Attempt]:
    """What it would take to run an entry again, by its number; or a draft, by its key."""
    if isinstance(of, int):
        return None, attempt_again(reach.reached(campaign, of))
    draft = next((draft for draft in drafts_of(campaign) if draft.key == of), None)
    if draft is None:
        raise Stale(ROLL_GONE)
    return draft, msgspec.convert(draft.attempt, Attempt)


def _begin(unit: UnitOfWork, viewer: Viewer, attempt: Attempt, key: str, confirmed: bool) -> Outcome:
    campaign = unit.campaign
    if viewer.read_only or campaign.archived:
        raise NotAllowed(
            "Nothing can be changed from here: the campaign is archived, or the view is read-only."
        )
    if attempt.amends or COMMANDS[attempt.command].waits:
        undo.refuse_while_a_roll_waits(campaign)
    _require_no_pending_amendment(campaign, attempt)
    outcome = _run(unit, viewer, viewer.member, attempt, key or secrets.token_urlsafe(16), confirmed)
    if outcome.draft and not viewer.referee:
        begun = campaign.drafts.filter(member=viewer.member, attempt__command=attempt.command)
        if begun.exists():
            raise Refused("Finish the roll that you have begun first.")
    return outcome


def _resume(unit: UnitOfWork, viewer: Viewer, draft: Draft, attempt: Attempt, confirmed: bool) -> Outcome:
    _require_no_pending_amendment(unit.campaign, attempt)
    try:
        outcome = _run(unit, viewer, draft.member, attempt, draft.key, confirmed)
    except (WouldEndRedo, NotYet):
        raise
    except Refused as refusal:
        reason = refusal.message if viewer.referee else "Play has moved on."
        raise Refused(f"{reason} The referee can discard this roll.") from None
    if outcome.draft:
        outcome.draft.pk = draft.pk
    else:
        unit.on_save(draft.delete)
    if not viewer.referee and (draft.member != viewer.member or attempt.author.referee):
        outcome.warnings = []  # They were worded for the command's author.
    return outcome


def _run(
    unit: UnitOfWork, viewer: Viewer, member: Membership | None, attempt: Attempt, key: str, confirmed: bool
) -> Outcome:
    to_redo = undo.count_to_redo(unit.campaign)
    if confirmed and viewer.referee:
        attempt.drops = to_redo
    try:
        return run(unit, member, attempt, key, to_redo)
    except WouldEndRedo:
        if viewer.referee:
            raise
        raise NotYet(REWINDING) from None


def _handed_on(campaign: Campaign) -> dict[str, Faces]:
    """Dice that an amendment set aside, for the answer to the prompt that it led to instead."""
    action = next(reversed(reach.in_reach(campaign)), None)
    if action is None or action.continues:
        return {}
    return left_unused(msgspec.convert(action.faces, dict[str, Faces]))


@compiled
def _entry_with(campaign: int, key: str) -> QuerySet[Any, Any]:
    return Entry.objects.filter(campaign_id=campaign, key=key)


def _repeated(campaign: Campaign, key: str, same: Callable[[Attempt], bool]) -> bool:
    """Whether the key has been used. Raises KeyReused if that was for anything but the `same`."""
    if not key:
        return False
    earlier = [attempt_again(entry) for entry in _entry_with(campaign.pk, key)]
    earlier += [msgspec.convert(d.attempt, Attempt) for d in drafts_of(campaign) if d.key == key]
    if not all(map(same, earlier)):
        raise KeyReused
    return bool(earlier)


def _require_no_pending_amendment(campaign: Campaign, attempt: Attempt) -> None:
    """A reroll or an amendment that waits for dice can finish only while its original is in reach."""
    command = COMMANDS[attempt.command]
    slips_by = command.undoable and not command.waits and not attempt.amends
    if slips_by and any(draft.attempt.get("amends") for draft in drafts_of(campaign)):
        raise Refused("The latest action is being made again with real dice. That roll comes first.")
