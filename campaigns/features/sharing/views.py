"""A read-only link to one sheet, for someone with no account."""

from http import HTTPStatus

from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from campaigns.accounts.limits import rate_limit
from campaigns.accounts.phones import phone_link
from campaigns.accounts.refusals import refusal
from campaigns.characters.views import sheet_context
from campaigns.engine.characters import Character
from campaigns.engine.records import Json
from campaigns.features.sharing.selectors import open_sheet_links, why_closed
from campaigns.pictures.views import serve
from campaigns.store.cache import cache_for
from campaigns.store.models import ScreenLink
from campaigns.store.viewer import Viewer
from campaigns.visibility.cards import own_sheet
from campaigns.web.access import campaign_view
from campaigns.web.frame import page
from campaigns.web.panels import panel


@panel("campaigns/sharing/_menu.html", "sheet_menu", order=60)
def share_item(viewer: Viewer, character: Character) -> Json:
    return {"subject": character.id}


@campaign_view()
@require_safe
def sheet_link(request: HttpRequest, viewer: Viewer, id: int) -> HttpResponse:
    card, character = own_sheet(viewer, id)
    link = viewer.campaign.sheet_links.filter(character=id).first()
    phone = link and phone_link(request, link.get_absolute_url())
    context = {"card": card, "phone": phone, "closed": why_closed(character)}
    return page(request, viewer, "campaigns/sharing/link.html", context)


@require_safe
@rate_limit("sheet", limit=600, minutes=1)
def shared_sheet(request: HttpRequest, token: str) -> HttpResponse:
    link = open_sheet_links().filter(token=token).select_related("campaign").first()
    if link is None:
        # The same words for a hidden character, so that they do not tell of it.
        reason = "It was closed or was not copied whole. Ask whoever sent it for a new one."
        return refusal(request, HTTPStatus.NOT_FOUND, "This link no longer works", reason)
    viewer = Viewer(link.campaign, linked=link.character, token=token)
    context = sheet_context(viewer, link.character) | {"token": token}
    response = page(request, viewer, "campaigns/sharing/sheet.html", context)
    response["X-Robots-Tag"] = "noindex, nofollow"
    return response


@require_safe
def linked_picture(request: HttpRequest, token: str, digest: str, size: str) -> HttpResponse:
    """For the page of a sheet's link, or of the shared screen's."""
    sheet = open_sheet_links().filter(token=token).select_related("campaign").first()
    link = sheet or ScreenLink.objects.filter(token=token).select_related("campaign").first()
    if link is None:
        raise Http404
    viewer = Viewer(link.campaign, linked=sheet.character if sheet else None, cache=cache_for(link.campaign))
    response = serve(request, viewer, digest, size)
    response["X-Robots-Tag"] = "noindex, nofollow"
    return response
