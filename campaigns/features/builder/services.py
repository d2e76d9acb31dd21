"""Saving a draft, and finishing it. Only finishing raises the campaign's revision."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from django.db import transaction

from campaigns.characters.rules.building.creation import CONCEPT
from campaigns.engine.characters import Character
from campaigns.engine.errors import Refused, Unconfirmed
from campaigns.engine.records import to_json
from campaigns.features.builder import portraits, shop
from campaigns.features.builder.models import MOST_FINISHED, CharacterDraft
from campaigns.features.builder.rules.finish import BuildCharacter
from campaigns.features.builder.rules.making import sheet_of
from campaigns.features.builder.rules.plan import Plan
from campaigns.features.builder.selectors import blank_draft, drafts_of, open_draft, read_plan
from campaigns.features.builder.taps import Tap, change_plan
from campaigns.pictures.encoding import Encoded
from campaigns.store.campaigns import lock_campaign
from campaigns.store.models import Campaign
from campaigns.store.services import perform
from campaigns.store.viewer import Viewer

MOST_PAGES = 20  # Whose last taps a draft remembers.
CONFIRMED = "confirmed"


class Over(Exception):
    """The taps were for a draft that has since been finished or discarded."""

    def __init__(self, hero: int | None) -> None:
        self.hero = hero


@dataclass
class Saved:
    draft: CharacterDraft
    plan: Plan
    notices: list[str] = field(default_factory=list)
    hero: int | None = None  # Once it is finished.
    turn_to: str = ""  # The step at which a refusal can be put right.
    answer: str = ""  # What the Finish button sends next, if a question has just been put.


@contextmanager
def _locked(campaign: Campaign) -> Iterator[None]:
    """Finishing and pictures need this lock anyway, and a second one could deadlock with it."""
    with transaction.atomic():
        lock_campaign(campaign.pk)
        yield


def save_taps(viewer: Viewer, character: Character | None, taps: list[Tap], picture: Encoded | None) -> Saved:
    """Apply, in order, those that have not been heard before. One that is refused does not stop the rest."""
    with _locked(viewer.campaign):
        draft = open_draft(viewer, character.id if character else None) or blank_draft(viewer, character)
        taps = _meant_for(viewer, draft, taps)
        plan = read_plan(viewer, draft)
        saved = Saved(draft, plan, shop.bring_up_to_date(viewer, plan))
        if draft.pk is None:
            _make_room(viewer)
            draft.save()
        if picture:
            with _noting_refusal(saved):
                portraits.set_draft_picture(draft, picture)
        for tap in taps:
            if saved.hero is None and _is_news(draft, tap):
                with _noting_refusal(saved):
                    _apply(viewer, saved, tap)
        if draft.pk:
            draft.plan = to_json(plan)
            draft.save()
    return saved


@contextmanager
def _noting_refusal(saved: Saved) -> Iterator[None]:
    try:
        yield
    except Unconfirmed as question:
        saved.notices.append(f"{question.message} Finish again to go ahead.")
        saved.answer = CONFIRMED
    except Refused as refusal:
        saved.notices.append(refusal.message)


def _meant_for(viewer: Viewer, draft: CharacterDraft, taps: list[Tap]) -> list[Tap]:
    """The taps that are for this draft. A page that had seen no draft is known by its earlier taps."""
    others = list(drafts_of(viewer).filter(character=draft.character).exclude(pk=draft.pk or 0))
    began = {page: other.pk for other in others for page, _ in other.heard}
    meant = [tap for tap in taps if (tap.draft or began.get(tap.page, 0)) in (0, draft.pk)]
    if taps and not meant:
        was = taps[-1].draft or began[taps[-1].page]
        raise Over(next((other.hero for other in others if other.pk == was), None))
    return meant


def _is_news(draft: CharacterDraft, tap: Tap) -> bool:
    heard = dict(draft.heard)
    if tap.number <= heard.pop(tap.page, 0):
        return False
    draft.heard = [*heard.items(), (tap.page, tap.number)][-MOST_PAGES:]
    return True


def _apply(viewer: Viewer, saved: Saved, tap: Tap) -> None:
    if tap.name == "step":
        saved.draft.step = tap.value if tap.value.isidentifier() and len(tap.value) <= 40 else ""
    elif tap.name == "no_portrait":
        portraits.set_draft_picture(saved.draft, None)
    elif tap.name != "finish":
        change_plan(viewer, saved.plan, tap.name, tap.value)
    elif saved.notices:
        raise Refused("Nothing has been finished yet. Look it over, and finish again.")
    else:
        _finish(viewer, saved, confirmed=tap.value == CONFIRMED)


def _finish(viewer: Viewer, saved: Saved, *, confirmed: bool) -> None:
    draft, plan, state = saved.draft, saved.plan, viewer.state
    if not plan.values["name"]:
        saved.turn_to = draft.step = CONCEPT
        raise Refused("A character needs a name.")
    if plan.who and sheet_of(state, plan, viewer.referee) == state.get(Character, plan.who):
        portraits.hand_over_picture(draft, plan.who)
        portraits.discard(draft)
        saved.hero = plan.who
        return
    with transaction.atomic():
        outcome = perform(viewer, BuildCharacter(plan=plan), confirmed=confirmed)
        assert outcome.entry
        hero = plan.who or outcome.added[0].id
        portraits.hand_over_picture(draft, hero)
    draft.finished_by, draft.hero = outcome.entry.number, hero
    saved.hero = hero
    if plan.who:  # A new hero's are those that Review has just listed, and would cover his sheet.
        saved.notices = outcome.warnings


def _make_room(viewer: Viewer) -> None:
    """Unfinished ones always stay. They need no limit: each has a sheet of its own, but for a new hero's."""
    for spare in drafts_of(viewer).filter(finished=True)[MOST_FINISHED - 1 :]:  # type: ignore[misc]
        portraits.discard(spare)


def discard(viewer: Viewer, character: Character | None, number: int, *, afresh: bool) -> None:
    """Discard the draft that the page showed, so that sending it twice never takes a later one."""
    with _locked(viewer.campaign):
        draft = open_draft(viewer, character.id if character else None)
        if draft and draft.pk == number:
            portraits.discard(draft)
            if afresh:  # Or an older one, whose Finish was undone, would come up in its place.
                blank_draft(viewer, character).save()
