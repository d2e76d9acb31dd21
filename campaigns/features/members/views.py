"""The referee's Members page, the codes that it shows, and a player's way to their own sheet."""

from dataclasses import dataclass

from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_POST, require_safe

from campaigns.accounts.phones import phone_link
from campaigns.engine.characters import Character
from campaigns.engine.errors import NotAllowed
from campaigns.engine.records import Json
from campaigns.features.members import returning
from campaigns.features.members.selectors import (
    find_member,
    on_offer,
    open_invitations,
    played_by,
    unexpired_invitations,
)
from campaigns.features.sharing.selectors import screen_link_of, why_closed
from campaigns.store.models import Membership, Role
from campaigns.store.viewer import Viewer
from campaigns.visibility.cards import cards
from campaigns.web.access import campaign_view
from campaigns.web.frame import page
from campaigns.web.menus import Tab
from campaigns.web.panels import panel

Tab("Members", "members", 120, referee=True)


@dataclass
class MemberRow:
    member: Membership
    plays: list[Character]
    may_have_code: bool
    has_codes: bool


def _members(viewer: Viewer) -> list[Membership]:
    return list(viewer.campaign.memberships.select_related("user").order_by("-role", "user__folded_name"))


@campaign_view(referee=True)
@require_safe
def members(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    campaign, state = viewer.campaign, viewer.state
    seats, party = dict(campaign.seats.values_list("character", "member")), state.party()
    people = {member.pk: member for member in _members(viewer)}
    linked = (state.find(Character, id) for id in campaign.sheet_links.values_list("character", flat=True))
    with_codes = set(campaign.memberships.filter(return_codes__isnull=False).values_list("pk", flat=True))
    context = {
        "rows": [
            MemberRow(
                member,
                plays=[hero for hero in party if seats.get(hero.id) == pk],
                may_have_code=returning.may_have_code(member) and not viewer.read_only,
                has_codes=pk in with_codes,
            )
            for pk, member in people.items()
        ],
        "party": [(hero, people.get(seats.get(hero.id, 0))) for hero in party],
        "invitations": [
            (each, phone_link(request, each.get_absolute_url()), on_offer(each))
            for each in unexpired_invitations(campaign).order_by("-pk")
        ],
        "linked": [(character, why_closed(character)) for character in linked if character],
        "screen_link": screen_link_of(campaign),
    }
    return page(request, viewer, "campaigns/members/members.html", context)


@campaign_view(referee=True)
@require_safe
def invitation(request: HttpRequest, viewer: Viewer, pk: int) -> HttpResponse:
    """The screen is turned to the players for this, so the page has no bar to give a secret away."""
    context: Json = {"members": _members(viewer)}
    if found := open_invitations().filter(campaign=viewer.campaign, pk=pk).first():
        link = phone_link(request, found.get_absolute_url())
        context |= {"invitation": found, "phone": link, "offered": on_offer(found)}
    return page(request, viewer, "campaigns/members/invitation.html", context)


@campaign_view(referee=True)
@require_POST
def sign_in_code(request: HttpRequest, viewer: Viewer, member: int) -> HttpResponse:
    assert viewer.member
    player = find_member(viewer.campaign, member)
    try:
        link = phone_link(request, returning.issue(player, viewer.member))
    except NotAllowed as refusal:
        raise PermissionDenied(refusal.message) from None
    context = {"viewer": viewer, "player": player, "phone": link, "minutes": returning.LIFETIME.seconds // 60}
    return render(request, "campaigns/members/code.html", context)


@panel("campaigns/members/_own_sheets.html", "bar", order=10)
def own_sheets(viewer: Viewer, subject: None) -> Json | None:
    if viewer.referee:
        return None
    own = cards(played_by(viewer), viewer)
    return {"own": [card for card in own if card.state != "dead"] or own[:1]}


@panel("campaigns/members/_welcome.html", "home", "table", order=0)
def welcome(viewer: Viewer, subject: None) -> Json | None:
    return None if viewer.referee or viewer.campaign.archived or played_by(viewer) else {}


@panel("campaigns/members/_no_players.html", "home", order=10)
def no_players(viewer: Viewer, subject: None) -> Json | None:
    alone = viewer.referee and not viewer.campaign.memberships.filter(role=Role.PLAYER).exists()
    return {} if alone and not viewer.read_only else None
