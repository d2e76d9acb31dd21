"""Who may watch a campaign, and whether they still may. All of the streams' queries are here."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

from django.conf import settings
from django.contrib.auth import get_user
from django.contrib.sessions.models import Session
from django.db.models import QuerySet
from django.http import HttpRequest, parse_cookie
from django.utils import timezone

from campaigns.accounts.services import ONLY_CAMPAIGN
from campaigns.accounts.sessions import SessionStore
from campaigns.common.queries import compiled
from campaigns.features.sharing.selectors import open_sheet_links
from campaigns.store.models import Campaign, Membership, ScreenLink


@dataclass(frozen=True, slots=True)
class MemberTicket:
    campaign_id: int
    revision: int
    user_id: int
    password_hash: str  # A new password ends the account's sessions.
    session_key: str | None


@dataclass(frozen=True, slots=True)
class ReaderTicket:
    campaign_id: int
    revision: int
    token: str


Ticket = MemberTicket | ReaderTicket


def admit_member(request: HttpRequest, campaign_id: int) -> Ticket | None:
    user = get_user(request)
    if not user.is_authenticated or request.session.get(ONLY_CAMPAIGN, campaign_id) != campaign_id:
        return None
    campaign = Campaign.objects.filter(pk=campaign_id, memberships__user=user.pk)
    revision = campaign.values_list("revision", flat=True).first()
    if revision is None:
        return None
    return MemberTicket(campaign_id, revision, user.pk, user.password, request.session.session_key)


def admit_cookie(header: str, campaign_id: int) -> Ticket | None:
    request = HttpRequest()
    request.session = SessionStore(parse_cookie(header).get(settings.SESSION_COOKIE_NAME))
    return admit_member(request, campaign_id)


def _links(*tokens: str) -> QuerySet[Any, Any]:
    """Those of the links, to a sheet or to a shared screen, that work now."""
    columns = ("campaign_id", "campaign__revision", "token")
    sheets = open_sheet_links().filter(token__in=tokens).values_list(*columns)
    return sheets.union(ScreenLink.objects.filter(token__in=tokens).values_list(*columns))


def admit_reader(token: str) -> Ticket | None:
    return next((ReaderTicket(*link) for link in _links(token)), None)


@compiled
def _revisions(*campaign_ids: int) -> QuerySet[Any, Any]:
    return Campaign.objects.filter(pk__in=campaign_ids).values_list("pk", "revision")


def revisions(campaign_ids: Collection[int]) -> dict[int, int]:
    return dict(_revisions(*campaign_ids)) if campaign_ids else {}


@compiled
def _places(*campaign_ids: int) -> QuerySet[Any, Any]:
    active = Membership.objects.filter(campaign_id__in=campaign_ids, user__is_active=True)
    return active.values_list("campaign_id", "user_id", "user__password")


def still_good(tickets: Collection[Ticket]) -> set[Ticket]:
    """Those that still admit, found in at most three queries however many there are."""
    members = [ticket for ticket in tickets if isinstance(ticket, MemberTicket)]
    readers = [ticket for ticket in tickets if isinstance(ticket, ReaderTicket)]
    good: set[Ticket] = set()
    if members:
        live = Session.objects.filter(pk__in={t.session_key for t in members}, expire_date__gt=timezone.now())
        sessions = set(live.values_list("pk", flat=True))
        places = set(_places(*{t.campaign_id for t in members}))
        good.update(
            t
            for t in members
            if t.session_key in sessions and (t.campaign_id, t.user_id, t.password_hash) in places
        )
    if readers:
        tokens = {token for _, _, token in _links(*{t.token for t in readers})}
        good.update(t for t in readers if t.token in tokens)
    return good
