"""The forecast page. Its tallies travel with it, signed, so that any server process can carry on."""

import msgspec
from django.core import signing
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_POST, require_safe

from campaigns.engine.characters import Character
from campaigns.engine.clock import MOST_ROLLS
from campaigns.engine.records import Json
from campaigns.store.viewer import Viewer
from campaigns.visibility import redact
from campaigns.web.access import campaign_view
from campaigns.web.frame import page
from campaigns.web.links import link
from campaigns.web.views import REFUSED
from hazards.forecasts import pacing
from hazards.forecasts.forms import ForecastForm
from hazards.forecasts.report import Report
from hazards.forecasts.rules.runs import Forecast, Tally
from hazards.forecasts.selectors import npcs_at_risk, party_of

NOT_YET, UNCHANGED, MOVED_ON = 202, 204, 205


def _chosen(viewer: Viewer, id: int | None) -> list[Character]:
    if id is None:
        return party_of(viewer)
    character = viewer.state.get(Character, id)
    if not (viewer.controls(id) and character.in_play):
        raise Http404
    return [character] if character.active else []


def _signer(viewer: Viewer, forecast: Forecast) -> signing.Signer:
    """Its signatures hold only while nothing that the forecast depends on has changed."""
    return signing.Signer(salt=f"forecast/{viewer.campaign.pk}/{forecast.fingerprint()}")


def _results(viewer: Viewer, forecast: Forecast, form: ForecastForm) -> Json:
    tallies = msgspec.to_builtins([track.tally for track in forecast.tracks])
    return {
        "viewer": viewer,
        "report": Report(forecast),
        "finished": forecast.finished,
        "tallies": _signer(viewer, forecast).sign_object(tallies, compress=True),
        "query": form.query(),
        "most_rolls": MOST_ROLLS,
    }


@campaign_view()
@require_safe
def forecast_page(request: HttpRequest, viewer: Viewer, id: int | None = None) -> HttpResponse:
    form = ForecastForm(viewer, _chosen(viewer, id), request.GET)
    party, where = party_of(viewer), () if id is None else (id,)
    context: Json = {
        "form": form,
        "who": None if id is None else redact(viewer.state.get(Character, id), viewer),
        "several": len(party) > 1,
        "people": [(each.id, each.name) for each in party + npcs_at_risk(viewer)],
        "sharpen": link(viewer, "sharpen_forecast", *where),
    }
    if forecast := form.forecast():
        pacing.work(forecast, pacing.FIRST_SECONDS)
        context |= _results(viewer, forecast, form)
    status = REFUSED if form.situations and not forecast else 200
    return page(request, viewer, "hazards/forecasts/forecast.html", context, live=False, status=status)


@campaign_view(when_read_only=True)
@require_POST
def sharpen(request: HttpRequest, viewer: Viewer, id: int | None = None) -> HttpResponse:
    """Play on for one slice, from the tallies that the page holds."""
    assert viewer.member
    characters = _chosen(viewer, id)
    if "finished" in request.POST:
        return HttpResponse(status=UNCHANGED if _resumed(request, viewer, characters) else MOVED_ON)
    with pacing.QUEUE.turn(viewer.campaign.pk, viewer.member.pk) as his_turn:
        if not his_turn:
            return HttpResponse(status=NOT_YET)
        if (resumed := _resumed(request, viewer, characters)) is None:
            return HttpResponse(status=MOVED_ON)
        form, forecast = resumed
        pacing.work(forecast, pacing.SLICE_SECONDS, patient=True)
        return render(request, "hazards/forecasts/_results.html", _results(viewer, forecast, form))


def _resumed(
    request: HttpRequest, viewer: Viewer, characters: list[Character]
) -> tuple[ForecastForm, Forecast] | None:
    form = ForecastForm(viewer, characters, request.GET)
    if (forecast := form.forecast()) is None:
        return None
    try:
        tallies = _signer(viewer, forecast).unsign_object(request.POST.get("tallies", ""))
    except signing.BadSignature:
        return None
    for track, tally in zip(
        forecast.tracks, msgspec.convert(tallies, list[Tally], str_keys=True), strict=True
    ):
        track.tally = tally
    return form, forecast
