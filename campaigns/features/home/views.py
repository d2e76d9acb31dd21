from collections import Counter
from datetime import timedelta

from django.contrib.auth.decorators import login_required
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from campaigns.accounts.models import User
from campaigns.accounts.services import ONLY_CAMPAIGN, is_confined, may_start_campaigns
from campaigns.engine.games import GAMES
from campaigns.features.encounters.selectors import encounters
from campaigns.features.home.forms import CampaignForm
from campaigns.features.home.services import create_campaign
from campaigns.features.home.steps import first_steps
from campaigns.store.models import Membership, Removal, Role
from campaigns.store.viewer import Viewer
from campaigns.visibility.cards import cards
from campaigns.web.access import campaign_view, viewing_as_key
from campaigns.web.frame import page

REMOVAL_LISTED_FOR = timedelta(days=30)


@login_required
@require_safe
def home(request: HttpRequest) -> HttpResponse:
    memberships = Membership.objects.filter(user_id=request.user.pk or 0).select_related("campaign")
    removals = Removal.objects.filter(
        user_id=request.user.pk or 0, at__gt=timezone.now() - REMOVAL_LISTED_FOR
    )
    if is_confined(request):
        memberships = memberships.filter(campaign_id=request.session[ONLY_CAMPAIGN])
        removals = removals.none()
    ordered = memberships.order_by("campaign__archived", "-campaign__created_at")
    rows = [(member.campaign, GAMES[member.campaign.game].title, member.role) for member in ordered]
    twins = [name for name, count in Counter(campaign.name for campaign, *_ in rows).items() if count > 1]
    context = {
        "rows": rows,
        "twins": twins,
        "removals": removals.order_by("-at"),
        "may_start": may_start_campaigns(request),
    }
    return render(request, "campaigns/home/campaigns.html", context)


@login_required
@require_http_methods(["GET", "HEAD", "POST"])
def new_campaign(request: HttpRequest) -> HttpResponse:
    if not isinstance(request.user, User) or not may_start_campaigns(request):
        raise PermissionDenied("Only a referee's account can start a campaign. Ask the administrator.")
    form = CampaignForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        return redirect(create_campaign(request.user, **form.cleaned_data).campaign)
    return render(
        request, "campaigns/home/new_campaign.html", {"form": form}, status=422 if form.errors else 200
    )


@campaign_view()
@require_safe
def campaign(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    context = {
        "steps": first_steps(viewer),
        "party": cards(viewer.state.party(), viewer),
        "running": encounters(viewer, "running")[:8],
        "prepared": encounters(viewer, "prepared")[:5],
        "ended": encounters(viewer, "ended")[:5],
    }
    return page(request, viewer, "campaigns/home/home.html", context)


@campaign_view(referee=True, when_read_only=True)
@require_POST
def view_as(request: HttpRequest, viewer: Viewer, member: int) -> HttpResponse:
    player = get_object_or_404(viewer.campaign.memberships, pk=member, role=Role.PLAYER)
    request.session[viewing_as_key(viewer.campaign.pk)] = player.pk
    return redirect(viewer.campaign)


@campaign_view(when_read_only=True)
@require_POST
def stop_viewing_as(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    request.session.pop(viewing_as_key(viewer.campaign.pk), None)
    return redirect(viewer.campaign)
