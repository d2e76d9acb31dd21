from tempfile import TemporaryFile
from typing import Any

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.exceptions import PermissionDenied
from django.http import FileResponse, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.views.decorators.http import require_http_methods, require_safe

from campaigns.accounts.models import User
from campaigns.accounts.services import may_start_campaigns
from campaigns.characters.sources import SOURCES, source_names
from campaigns.engine.errors import KeyReused, Refused
from campaigns.features.transfer import exports, imports
from campaigns.features.transfer.character_files import foreign_file
from campaigns.features.transfer.forms import CampaignFileForm, CharacterFileForm
from campaigns.store.running import Outcome
from campaigns.store.undo import rewinding
from campaigns.store.viewer import Viewer
from campaigns.web.access import campaign_view
from campaigns.web.frame import page
from campaigns.web.links import link
from campaigns.web.views import REFUSED


def _file_name(name: str, fallback: str) -> str:
    return f"{slugify(name, allow_unicode=True) or fallback}-{timezone.localdate()}.json"


def _sent(request: HttpRequest) -> tuple[Any, ...]:
    return (request.POST, request.FILES) if request.method == "POST" else ()


@campaign_view(referee=True)
@require_safe
def export_campaign(request: HttpRequest, viewer: Viewer) -> FileResponse:
    # Written whole before it is sent, so that a failure is an error page and never half a file.
    file = TemporaryFile()  # noqa: SIM115 (the response closes it)
    exports.write_campaign(viewer.campaign, file)
    file.seek(0)
    response = FileResponse(file, as_attachment=True, filename=_file_name(viewer.campaign.name, "campaign"))
    response.block_size = 2**18
    return response


@login_required
@require_http_methods(["GET", "HEAD", "POST"])
def import_campaign(request: HttpRequest) -> HttpResponse:
    if not isinstance(request.user, User) or not may_start_campaigns(request):
        raise PermissionDenied("Only a referee's account can import a campaign. Ask the administrator.")
    form = CampaignFileForm(*_sent(request))
    if form.is_valid():
        try:
            campaign = imports.import_campaign(
                form.cleaned_data["file"], request.user, form.cleaned_data["key"]
            )
        except Refused as refusal:
            form.add_error("file", f"{refusal.message} Nothing was imported.")
        else:
            messages.success(
                request, f"Imported {campaign.name}. Invite your players to take their characters."
            )
            return redirect(campaign)
    status = REFUSED if form.errors else 200
    return render(request, "campaigns/transfer/import_campaign.html", {"form": form}, status=status)


@campaign_view()
@require_safe
def export_character(request: HttpRequest, viewer: Viewer, id: int) -> HttpResponse:
    file = exports.character_file(viewer, id)
    disposition = content_disposition_header(True, _file_name(file.character["name"], "character")) or ""
    return HttpResponse(
        exports.as_text(file), "application/json", headers={"Content-Disposition": disposition}
    )


@campaign_view()
@require_http_methods(["GET", "HEAD", "POST"])
def import_character(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    """Our own file is saved at once. Another program's comes back as a form, to be checked first."""
    others = source_names(SOURCES.of(viewer.game).values())
    undone = rewinding(viewer.campaign)
    form = CharacterFileForm(*_sent(request), referee=viewer.referee, others=others, undone=undone)
    valid = form.is_valid()
    if form.is_bound and "file" in (values := form.cleaned_data):
        role = values.get("role") or None
        try:
            if foreign := foreign_file(values["file"], viewer.game):
                preview = {"form": foreign.preview(viewer, role)}
                return page(request, viewer, "campaigns/web/action.html", preview, live=False)
            if valid:
                key, confirmed = values["key"], "confirmed" in values
                outcome = imports.import_character(viewer, values["file"], role, key, confirmed=confirmed)
                return _imported(request, viewer, outcome)
        except KeyReused as refusal:
            form.add_error("file", refusal.message)
            form.renew_key()
        except Refused as refusal:
            form.add_error("file", f"{refusal.message} Nothing was imported.")
    template, status = "campaigns/transfer/import_character.html", REFUSED if form.errors else 200
    return page(request, viewer, template, {"form": form, "others": others}, live=False, status=status)


def _imported(request: HttpRequest, viewer: Viewer, outcome: Outcome) -> HttpResponse:
    if outcome.repeated:
        messages.info(request, "That form had already been sent, so nothing was imported again.")
        return redirect(link(viewer, "characters"))
    messages.success(request, f"Imported {outcome.added[0].name}.")
    for warning in outcome.warnings:
        messages.warning(request, warning)
    return redirect(link(viewer, "sheet", outcome.added[0].id))
