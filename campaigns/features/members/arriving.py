"""The pages that someone outside a campaign reaches by its links. Opening one spends nothing."""

from http import HTTPStatus
from typing import cast

from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_http_methods

from campaigns.accounts.limits import rate_limit
from campaigns.accounts.models import User
from campaigns.accounts.refusals import refusal
from campaigns.accounts.services import ONLY_CAMPAIGN, is_confined, sign_in
from campaigns.engine.errors import Missing, Stale
from campaigns.engine.games import GAMES
from campaigns.features.members import returning, services
from campaigns.features.members.forms import NEW, JoinForm, NewcomerForm
from campaigns.features.members.models import Invitation
from campaigns.features.members.selectors import landing, on_offer, open_invitations, played_by
from campaigns.store.models import Membership
from campaigns.store.viewer import Viewer
from campaigns.web.links import link
from campaigns.web.removal import remember_browser


@sensitive_post_parameters()
@require_http_methods(["GET", "HEAD", "POST"])
@rate_limit("invitation", limit=200, minutes=5)
@rate_limit("join", limit=60, minutes=10, methods=["POST"])
def join(request: HttpRequest, token: str) -> HttpResponse:
    invitation = open_invitations().filter(token=token).select_related("campaign").first()
    if invitation is None:
        return _dead_invitation(request)
    campaign = invitation.campaign
    context = {"invitation": invitation, "campaign": campaign, "game": GAMES[campaign.game].title}
    if place := _place_already(request, invitation):
        return render(request, "campaigns/members/joined.html", context | {"place": place})
    # A sign-in by code may be a referee's doing, so it cannot take its account anywhere new.
    newcomer = not request.user.is_authenticated or is_confined(request)
    posted = request.POST if request.method == "POST" else None
    form = (NewcomerForm if newcomer else JoinForm)(invitation, posted)
    try:
        member = _admit(request, invitation, form) if form.is_valid() else None
    except Missing:
        return _dead_invitation(request)
    except Stale:
        member, form = None, type(form)(invitation, posted)  # Made anew, it lacks the character and says so.
    if member is None:
        status = HTTPStatus.UNPROCESSABLE_ENTITY if posted is not None else HTTPStatus.OK
        context |= {"form": form, "newcomer": newcomer}
        return render(request, "campaigns/members/join.html", context, status=status)
    if newcomer:
        sign_in(request, member.user)
    viewer = Viewer.of(member)
    if form.cleaned_data.get("character") == NEW:
        return redirect(link(viewer, "build"))
    return redirect(landing(viewer))


def _place_already(request: HttpRequest, invitation: Invitation) -> str:
    """Where a member belongs, unless they are a player with no character and one is on offer."""
    campaign = invitation.campaign
    member = campaign.memberships.filter(user_id=request.user.pk or 0).first()
    if member is None or request.session.get(ONLY_CAMPAIGN, campaign.pk) != campaign.pk:
        return ""
    viewer = Viewer.of(member)
    settled = viewer.referee or is_confined(request) or played_by(viewer) or not on_offer(invitation)
    return landing(viewer) if settled else ""


@transaction.atomic
def _admit(request: HttpRequest, invitation: Invitation, form: JoinForm) -> Membership | None:
    """A refusal takes the new account back with it."""
    user = form.create() if isinstance(form, NewcomerForm) else cast(User, request.user)
    if user is None:
        return None
    real_dice = form.cleaned_data.get("dice") == "real"
    return services.join(invitation, user, real_dice=real_dice, character=form.ready_made)


def _dead_invitation(request: HttpRequest) -> HttpResponse:
    reason = "It has expired, was revoked or was not copied whole. Ask your referee for a new one."
    return refusal(request, HTTPStatus.NOT_FOUND, "This invitation no longer works", reason)


@require_http_methods(["GET", "HEAD", "POST"])
@rate_limit("code", limit=100, minutes=5)
def come_back(request: HttpRequest, token: str) -> HttpResponse:
    code = returning.find(token)
    if code and request.method != "POST":
        return render(request, "campaigns/members/come_back.html", {"member": code.member})
    if code and returning.spend(request, code):
        response = redirect(landing(Viewer.of(code.member)))
        remember_browser(response, code.member)
        return response
    reason = "It has been used or has expired. Ask your referee to show a new one, or sign in."
    return refusal(request, HTTPStatus.NOT_FOUND, "This code no longer works", reason)
