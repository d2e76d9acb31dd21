"""Telling someone that he was removed from a campaign. Nobody else can tell that it exists."""

from http import HTTPStatus

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from campaigns.accounts.refusals import refusal
from campaigns.accounts.services import ONLY_CAMPAIGN
from campaigns.common.http import HtmxRequest
from campaigns.store.models import Membership, Removal

COOKIE = f"{settings.SESSION_COOKIE_NAME}_by_code"


def _salt(campaign: int) -> str:
    return f"campaign {campaign}"


def remember_browser(response: HttpResponse, member: Membership) -> None:
    """Removal signs out whoever came in by a code. This cookie opens nothing, but lets him be told why."""
    response.set_signed_cookie(
        COOKIE,
        str(member.user_id),
        _salt(member.campaign_id),
        max_age=settings.SESSION_COOKIE_AGE,
        path=member.campaign.get_absolute_url(),
        secure=settings.SESSION_COOKIE_SECURE,
        httponly=True,
        samesite="Lax",
    )


def _removal(request: HttpRequest, campaign: int) -> Removal | None:
    if request.session.get(ONLY_CAMPAIGN, campaign) != campaign:
        return None
    user = request.user.pk or request.get_signed_cookie(COOKIE, None, _salt(campaign))
    return Removal.objects.filter(campaign_id=campaign, user_id=user).first() if user else None


def removal_notice(request: HtmxRequest, campaign: int) -> HttpResponse | None:
    """In place of any of the campaign's addresses, whether or not there is anything there."""
    removal = _removal(request, campaign)
    if removal is None:
        return None
    if request.htmx:
        reason = f"A referee has removed you from {removal.name}, so nothing was done."
        return refusal(request, HTTPStatus.NOT_FOUND, "", reason)
    return render(request, "campaigns/web/removed.html", {"removal": removal}, status=HTTPStatus.NOT_FOUND)
