"""A referee's pages for one campaign's own equipment."""

import re
from functools import partial
from hashlib import sha256
from typing import Any

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from django.utils.text import slugify
from django.views.decorators.http import require_POST

from campaigns.engine.errors import Refused
from campaigns.equipment import services
from campaigns.equipment.forms import OwnEquipmentForm, SearchForm
from campaigns.equipment.history_views import history_page
from campaigns.equipment.layouts import LAYOUTS
from campaigns.equipment.models import Equipment, columns_of
from campaigns.equipment.selectors import listing, table_of
from campaigns.equipment.transfers import download, import_page
from campaigns.store.viewer import Viewer
from campaigns.web.access import campaign_view
from campaigns.web.frame import page
from campaigns.web.menus import Tab

ROWS_A_PAGE = 100
CHANGED_MEANWHILE = (
    "This item has been edited, offered or withdrawn since you opened it, so nothing was saved. "
    "Recent changes says how. Save again to replace it with what is here."
)

Tab("Equipment", "equipment", 110, referee=True)


def _show(request: HttpRequest, viewer: Viewer, name: str, context: dict[str, Any]) -> HttpResponse:
    return page(request, viewer, f"campaigns/equipment/{name}.html", context, live=False)


def _list_url(viewer: Viewer) -> str:
    return reverse("equipment", args=[viewer.campaign.pk])


@campaign_view(referee=True)
def equipment(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    form = SearchForm(request.GET)
    form.full_clean()
    found = listing(viewer.campaign, **form.cleaned_data)
    context = {
        "form": form,
        "page": Paginator(found, ROWS_A_PAGE).get_page(request.GET.get("page")),
        "kept": [each.row.pk for each in found if not each.row.public],
        "weight": LAYOUTS[viewer.campaign.system].label("encumbrance"),
    }
    return _show(request, viewer, "list", context)


@campaign_view(referee=True)
def add(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    return _form_page(
        request, viewer, Equipment(campaign=viewer.campaign, game=viewer.campaign.system), "New item"
    )


@campaign_view(referee=True)
def copy(request: HttpRequest, viewer: Viewer, row: int) -> HttpResponse:
    shared = get_object_or_404(table_of(None), pk=row, game=viewer.campaign.system)
    own = Equipment(campaign=viewer.campaign, game=shared.game, **columns_of(shared.gear()))
    return _form_page(request, viewer, own, f"Copy {shared.name}")


@campaign_view(referee=True)
def edit(request: HttpRequest, viewer: Viewer, row: int) -> HttpResponse:
    own = get_object_or_404(table_of(viewer.campaign), pk=row)
    return _form_page(request, viewer, own, f"Edit {own.name}")


def _form_page(request: HttpRequest, viewer: Viewer, row: Equipment, heading: str) -> HttpResponse:
    # Taken before the form writes the posted values onto the row.
    stored = sha256(repr(row.version()).encode()).hexdigest() if row.pk else ""
    context = {"row": row, "heading": heading, "copying": row.name and not row.pk, "stored": stored}
    form = OwnEquipmentForm(request.POST if request.method == "POST" else None, instance=row)
    if request.POST.get("seen", stored) != stored:
        form.add_error(None, CHANGED_MEANWHILE)
    if form.is_valid():
        try:
            services.save_row(row, viewer.author.name)
        except Refused as refusal:
            form.add_error(refusal.field, refusal.message)
        else:
            messages.success(
                request,
                f"Saved {row.name}." if row.offered else f"Saved {row.name}. It is not offered to players.",
            )
            return redirect(_list_url(viewer))
    return _show(request, viewer, "form", context | {"form": form})


@campaign_view(referee=True)
def delete(request: HttpRequest, viewer: Viewer, row: int) -> HttpResponse:
    own = get_object_or_404(table_of(viewer.campaign), pk=row)
    if request.method != "POST":
        return _show(request, viewer, "delete", {"row": own})
    services.delete_rows(viewer.campaign, [own.pk], viewer.author.name)
    messages.success(request, f"Deleted {own.name}.")
    return redirect(_list_url(viewer))


@campaign_view(referee=True)
@require_POST
def offer(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    """The button names its rows, so that one made since the list was shown is not offered unseen."""
    offered = "offer" in request.POST
    named = request.POST.get("offer" if offered else "withdraw", "")
    ids = [int(id) for id in re.findall(r"[0-9]{1,18}", named)]
    services.offer_rows(viewer.campaign, ids, viewer.author.name, offered=offered)
    return redirect(f"{_list_url(viewer)}?{request.GET.urlencode()}")


@campaign_view(referee=True)
def history(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    return history_page(
        request, viewer.campaign, partial(_show, request, viewer, "history"), _list_url(viewer)
    )


@campaign_view(referee=True)
def import_file(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    return import_page(request, viewer.campaign, partial(_show, request, viewer, "import"), _list_url(viewer))


@campaign_view(referee=True)
def export(request: HttpRequest, viewer: Viewer, extension: str) -> HttpResponse:
    campaign, shared = viewer.campaign, "shared" in request.GET
    rows = table_of(None if shared else campaign).filter(game=campaign.system)
    name = slugify(f"{campaign.system if shared else campaign.name} equipment", allow_unicode=True)
    return download(rows, name, extension, campaign.system)
