"""The one-use code that signs a returning player in to one campaign.

The referee who shows a code could use it himself, so it must open nothing that he does not have already.
"""

import secrets
from datetime import timedelta

from django.contrib.sessions.models import Session
from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils import timezone

from campaigns.accounts.links import digest
from campaigns.accounts.services import is_confined, sign_in
from campaigns.engine.errors import NotAllowed
from campaigns.features.members.models import ReturnCode
from campaigns.store.models import Campaign, Membership, Role

LIFETIME = timedelta(minutes=10)


def may_have_code(member: Membership) -> bool:
    user = member.user
    if user.is_staff or user.is_superuser or user.is_referee or not user.is_active:
        return False
    return not user.memberships.filter(role=Role.REFEREE).exists()


@transaction.atomic
def issue(member: Membership, shown_by: Membership) -> str:
    """Make a code and return its path. It replaces the player's unused one."""
    if not may_have_code(member):
        raise NotAllowed("A referee or an administrator signs in with a password, never with a code.")
    member.return_codes.filter(session_key="").delete()
    token = secrets.token_urlsafe(24)
    member.return_codes.create(shown_by=shown_by, digest=digest(token), expires_at=timezone.now() + LIFETIME)
    return reverse("come_back", args=[token])


def _unused() -> QuerySet[ReturnCode]:
    return ReturnCode.objects.filter(session_key="", expires_at__gt=timezone.now())


def find(token: str) -> ReturnCode | None:
    code = _unused().filter(digest=digest(token)).select_related("member__user", "member__campaign").first()
    return code if code and may_have_code(code.member) else None


@transaction.atomic
def spend(request: HttpRequest, code: ReturnCode) -> bool:
    """Of two requests that race, one is told False."""
    member = code.member
    Campaign.objects.select_for_update().get(pk=member.campaign_id)  # As a change of role does.
    unused = _unused().filter(pk=code.pk)
    if not unused.exists():
        return False
    if request.user == member.user and not is_confined(request):
        unused.delete()  # Already signed in with the password, which opens more.
    else:
        sign_in(request, member.user, only_campaign=member.campaign_id)
        unused.update(session_key=request.session.session_key)
    return True


def end(codes: QuerySet[ReturnCode]) -> None:
    """Revoke codes, and sign out whoever has used them."""
    Session.objects.filter(pk__in=codes.values("session_key")).delete()
    codes.delete()
