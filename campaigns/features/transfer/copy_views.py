"""The form that copies a campaign to another edition, and the list that the copy keeps."""

from collections import defaultdict
from collections.abc import Callable

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_http_methods, require_safe

from campaigns.accounts.models import User
from campaigns.accounts.services import may_start_campaigns
from campaigns.engine.conversions import Remarks, campaign_conversion
from campaigns.engine.errors import Refused
from campaigns.features.transfer import copies
from campaigns.features.transfer.conversion import Subject
from campaigns.features.transfer.forms import CopyForm
from campaigns.store.viewer import Viewer
from campaigns.web.access import campaign_view
from campaigns.web.frame import page
from campaigns.web.views import REFUSED


@campaign_view(referee=True, when_read_only=True)
@require_http_methods(["GET", "HEAD", "POST"])
def copy_campaign(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    """An archived campaign can be copied too, since nothing in it changes."""
    if (conversion := campaign_conversion(viewer.game)) is None:
        raise Http404("This campaign's game has no other edition to copy it to.")
    if not isinstance(request.user, User) or not may_start_campaigns(request):
        raise PermissionDenied("Only a referee's account can start a campaign. Ask the administrator.")
    name = f"{viewer.campaign.name[: 77 - len(conversion.suffix)]} ({conversion.suffix})"
    form = CopyForm(request.POST if request.method == "POST" else None, initial={"name": name})
    if form.is_valid():
        try:
            copy = copies.copy_campaign(viewer.campaign, conversion, request.user, **form.cleaned_data)
        except Refused as refusal:
            form.add_error(None, f"{refusal.message} Nothing was copied.")
        else:
            messages.success(request, f"This is the copy. {viewer.campaign.name} is as it was.")
            return redirect("conversion_list", copy.pk)
    context = {
        "form": form,
        "conversion": conversion,
        "hindrance": "" if form.errors else copies.hindrance_to_copying(viewer.campaign),
    }
    status = REFUSED if form.errors else 200
    return page(request, viewer, "campaigns/transfer/copy_campaign.html", context, live=False, status=status)


@campaign_view(referee=True)
@require_safe
def conversion_list(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    if (report := copies.report_of(viewer.campaign)) is None:
        raise Http404("This campaign is not a copy of another.")
    context = {
        "report": report,
        "checks": _together(report.subjects, lambda remarks: remarks.checks),
        "changes": _together(report.subjects, lambda remarks: remarks.changes),
    }
    return page(request, viewer, "campaigns/transfer/conversion_list.html", context)


def _together(
    subjects: list[Subject], part: Callable[[Remarks], list[str]]
) -> list[tuple[list[Subject], tuple[str, ...]]]:
    """Those of whom the same is said share their lines."""
    groups = defaultdict(list)
    for subject in subjects:
        if lines := tuple(part(subject.remarks)):
            groups[lines].append(subject)
    return [(alike, lines) for lines, alike in groups.items()]
