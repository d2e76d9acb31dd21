"""The rules reference and the About page."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from campaigns.accounts.limits import rate_limit
from campaigns.engine.games import GAMES
from campaigns.features.reference.pages import FIRST, game_of, page_html, rule_url, rules_pages


@require_safe
@rate_limit("rules", limit=600, minutes=1)
def rules(request: HttpRequest, name: str = "") -> HttpResponse:
    if not name:
        return redirect("rules", FIRST)
    game = game_of(name) or request.GET.get("game", "")
    if (game and game not in GAMES) or name not in rules_pages(game):
        raise Http404
    pages = rules_pages(game)
    listed = [(page, rule_url(page.name, game)) for page in pages.values()]
    context = {"pages": listed, "shown": pages[name], "html": page_html(name, game), "game": game}
    return render(request, "campaigns/reference/rules.html", context)
