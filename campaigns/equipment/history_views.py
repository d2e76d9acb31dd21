"""The history pages' common part, for the admin and for a referee."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from campaigns.engine.errors import Refused
from campaigns.equipment import history
from campaigns.equipment.models import TableChange
from campaigns.equipment.transfers import MOST_LISTED, Show
from campaigns.store.models import Campaign


def history_page(request: HttpRequest, campaign: Campaign | None, show: Show, back: str) -> HttpResponse:
    """List the latest changes, preview taking one back, and do it. `back` is the table's own page."""
    changes = history.changes_of(campaign)
    if "change" not in request.GET:
        return show({"changes": changes, "kept": history.CHANGES_KEPT})
    try:
        change = changes.get(pk=request.GET["change"])
    except (ValueError, TableChange.DoesNotExist):
        messages.info(request, "That change is not among this table's latest.")
        return redirect(request.path)
    if request.method != "POST":
        return show({"change": change, "reversal": history.preview_reversal(change), "most": MOST_LISTED})
    previewed, author = request.POST.get("previewed", ""), request.user.get_username()
    try:
        history.take_back(change, previewed, author, overwrite="overwrite" in request.POST)
    except Refused as refusal:
        messages.error(request, refusal.message)
        return redirect(request.get_full_path())
    messages.success(request, f"Took back: {change.summary}.")
    return redirect(back)
