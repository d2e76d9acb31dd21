from django import forms
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from campaigns.common.http import HtmxRequest
from campaigns.engine.records import Json
from campaigns.features.search.selectors import find, find_all
from campaigns.store.viewer import Viewer
from campaigns.web.access import campaign_view
from campaigns.web.fields import Text
from campaigns.web.frame import page
from campaigns.web.links import link
from campaigns.web.panels import panel


class FindAnythingForm(forms.Form):
    words = Text(label="A character, item, encounter, note, journal entry or rule", required=False)

    def __init__(self, viewer: Viewer, data: Json | None = None, place: str = "box") -> None:
        super().__init__(data, auto_id=f"find-{place}-%s")
        self.fields["words"].widget.attrs |= {
            "hx-get": link(viewer, "find") + ("?all=1" if place == "page" else ""),
            "hx-trigger": "input delay:100ms",
            "hx-target": "next .findings",
            "hx-sync": "this:replace",
            "enterkeyhint": "go",
        }


@panel("campaigns/search/_bar.html", "bar_fixtures")
def search_box(viewer: Viewer, subject: None) -> Json | None:
    return {"find_form": FindAnythingForm(viewer)} if viewer.member else None


@campaign_view()
@require_safe
def find_page(request: HtmxRequest, viewer: Viewer) -> HttpResponse:
    """Enter goes to the best match for what has been typed, even if the list has not caught up."""
    form = FindAnythingForm(viewer, request.GET, "page")
    words = form.cleaned_data["words"] if form.is_valid() else ""
    if "go" in request.GET and (hits := find(viewer, words).hits):
        return redirect(hits[0].url)
    context: Json = {"find_form": form, "words": words}
    if request.htmx and "all" not in request.GET:
        context |= vars(find(viewer, words))
    else:
        listed = find_all(viewer, words, request.GET.get("page"))
        context |= {"hits": listed, "page": listed}
    if request.htmx:
        return render(request, "campaigns/search/_found.html", context | {"viewer": viewer})
    return page(request, viewer, "campaigns/search/find.html", context, live=False)
