"""The frame around a campaign page: navigation, the clock, undo, and whatever play is waiting for."""

from collections.abc import Callable
from functools import cached_property, wraps
from typing import TypeVar

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from campaigns.engine.clock import upcoming
from campaigns.engine.gametime import span
from campaigns.engine.records import Json
from campaigns.store import reach, undo
from campaigns.store.models import Entry
from campaigns.store.real_dice import drafts_for
from campaigns.store.recovery import contained
from campaigns.store.viewer import Viewer
from campaigns.visibility import redact
from campaigns.visibility.log import just_happened
from campaigns.visibility.rerolls import Reroll, rerolls
from campaigns.visibility.results import ShownResult, latest_result
from campaigns.visibility.waiting import ShownDraft, ShownPrompt
from campaigns.web.forms import ACTIONS, ActionForm
from campaigns.web.links import link
from campaigns.web.menus import TABS, Tab

T = TypeVar("T")

MOST_ROLLS_ASKED = 8
LINES_WITH_A_PROMPT = 3


def page(
    request: HttpRequest,
    viewer: Viewer,
    template: str,
    context: Json | None = None,
    *,
    live: bool = True,
    status: int = 200,
) -> HttpResponse:
    """A live page fetches itself again at each revision. Of any other, only the bar does."""
    update = "X-Live" in request.headers
    layout = "campaigns/web/_fragment.html" if update else "base.html"
    frame = {"viewer": viewer, "frame": Frame(viewer), "live": live, "update": update, "layout": layout}
    return render(request, template, frame | (context or {}), status=status)


def inline_form(viewer: Viewer, slug: str, inline: str = "page", **given: object) -> ActionForm | None:
    """An action's form, to sit in a page. Text typed into it outlasts updates while `inline` is the same."""
    action = ACTIONS.of(viewer.game).get(slug)
    if action is None or viewer.read_only or not (viewer.referee or action.players):
        return None
    return action(viewer, {"inline": inline, **given})


def _dispensable(what: str) -> Callable[[Callable[["Frame"], list[T]]], Callable[["Frame"], list[T]]]:
    """Mark a part of the frame that is left empty if it fails, so that Undo is always within reach."""

    def decorate(part: Callable[["Frame"], list[T]]) -> Callable[["Frame"], list[T]]:
        @wraps(part)
        def guarded(frame: "Frame") -> list[T]:
            with contained(what):
                return part(frame)
            frame.broken.append(what)
            return []

        return guarded

    return decorate


class Frame:
    def __init__(self, viewer: Viewer) -> None:
        self.viewer = viewer
        self.broken: list[str] = []  # The parts that could not be shown.

    @cached_property
    def tabs(self) -> list[tuple[Tab, str]]:
        shown = [tab for tab in TABS.values() if self.viewer.referee or not tab.referee]
        return [(tab, link(self.viewer, tab.route)) for tab in shown]

    def clock(self) -> str:
        return self.viewer.state.when(self.viewer.state.now)

    @cached_property
    def next_due(self) -> tuple[str, str] | None:
        """What, and how soon."""
        return next(iter(self._soonest()), None)

    @_dispensable("What is due on the clock")
    def _soonest(self) -> list[tuple[str, str]]:
        state = self.viewer.state
        for due in self.viewer.once("upcoming", lambda: upcoming(state)):
            if not due.routine and (shown := redact(due, self.viewer)):
                what = f"{shown.who}: {shown.what}" if shown.who else shown.what
                return [(what, span(max(0, shown.at - state.now)))]
        return []

    @cached_property
    def in_reach(self) -> list[Entry]:
        """What the referee could run again, newest first."""
        return reach.in_reach_for(self.viewer) if self.viewer.referee else []

    @property
    def top(self) -> Entry | None:
        return next(iter(self.in_reach), None)

    @cached_property
    def to_redo(self) -> Entry | None:
        return undo.next_to_redo(self.viewer.campaign) if self.viewer.referee else None

    @cached_property
    def rewinding(self) -> int:
        return undo.rewinding(self.viewer.campaign) if self.to_redo else 0

    @cached_property
    def amendable(self) -> list[tuple[Entry, str]]:
        """The entries in reach that can be amended, each with its form's slug."""
        actions = list(ACTIONS.of(self.viewer.game).values()) if self.in_reach else []
        slugs = {code: action.slug for action in actions[::-1] if action.amendable for code in action.codes()}
        return [(entry, slugs[entry.command]) for entry in self.in_reach if entry.command in slugs]

    @cached_property
    @_dispensable("The offer of a reroll")
    def rerolls(self) -> list[Reroll]:
        return [] if self.viewer.read_only or self._held_for_dice else rerolls(self.viewer)

    @property
    def of_a_player(self) -> bool:
        return self.viewer.member is not None and not self.viewer.referee

    @cached_property
    def result(self) -> ShownResult | None:
        with contained("A player's latest result"):
            return latest_result(self.viewer) if self.of_a_player else None
        return None

    @cached_property
    @_dispensable("The open prompt")
    def prompts(self) -> list[ShownPrompt]:
        if self._held_for_dice:
            return []
        prompts: list[ShownPrompt] = [redact(each, self.viewer) for each in self.viewer.state.world.prompts]
        mine = [prompt for prompt in prompts if prompt.options]
        lines = just_happened(self.viewer) if mine else []
        for prompt in mine:
            prompt.so_far = [line for line in lines if prompt.who in line.characters][-LINES_WITH_A_PROMPT:]
        return prompts

    @cached_property
    @_dispensable("The roll that is waiting")
    def drafts(self) -> list[tuple[ShownDraft, list[ActionForm]]]:
        drafts = [redact(draft, self.viewer) for draft in drafts_for(self.viewer)]
        return [(draft, self._roll_forms(draft)) for draft in drafts if draft]

    @property
    def held(self) -> bool:
        return bool(self.prompts) or self._held_for_dice

    @property
    def _held_for_dice(self) -> bool:
        return any(draft.holds_play for draft, _ in self.drafts)

    def _roll_forms(self, draft: ShownDraft) -> list[ActionForm]:
        forms = [
            inline_form(self.viewer, "type_roll", roll.id, draft=draft.key, name=roll.name, roll=roll)
            for roll in draft.rolls[:MOST_ROLLS_ASKED]
        ]
        return [form for form in forms if form]
