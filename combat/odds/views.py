"""The odds pages. They need no sign-in, and their addresses hold the whole question."""

from collections.abc import Callable
from http import HTTPStatus

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe
from msgspec.structs import replace

from campaigns.accounts.limits import rate_limit
from campaigns.engine.chances import percent
from campaigns.engine.dice import RollRequest, modifiers
from campaigns.engine.records import Json
from campaigns.games.savage.rules.traits import trait_dice
from campaigns.store.viewer import Viewer
from campaigns.web.access import campaign_view
from campaigns.web.menus import Tab
from combat.nomad.rules.duel import EFFORTS
from combat.odds.charts import line_chart
from combat.odds.forms import OddsForm, ParryForm, TraitForm
from combat.odds.rules.nomad import best_effort, parry_odds
from combat.odds.rules.savage import critical_failure_chance, success_chance

Tab("Odds", "odds", 150)

CHARTED = 13  # Totals along a chart's axis.

limited = rate_limit("odds", limit=240, minutes=1)


def _span(first: int, asked: int) -> range:
    """From `first`, or as near to it as takes in what was asked."""
    first = max(1, min(first, asked), asked - CHARTED + 2)
    return range(first, first + CHARTED)


def _parry(combat: int, attack: int, modifier: int) -> Json:
    bonus = combat + modifier
    efforts = [
        (effort, *map(percent, parry_odds(value, attack - bonus))) for value, effort in EFFORTS.items()
    ]
    best = [EFFORTS.get(best_effort(attack - bonus, dice, True)) for dice in (1, 2, 3)]
    totals = _span(bonus + 1, attack)
    lines = {e.name: [parry_odds(value, n - bonus).parry for n in totals] for value, e in EFFORTS.items()}
    chart = line_chart("The chance to parry", "Attack total", totals, attack, lines)
    return {"efforts": efforts, "best": best, "chart": chart}


def _trait(die: int, wild: int, target: int, modifier: int) -> Json:
    roll = RollRequest("", trait_dice(die, bool(wild)), modifiers=modifiers(("", modifier)), against=target)
    results = {
        "Success or better": success_chance(roll),
        "A raise or better": success_chance(roll, 1),
        "Two raises or better": success_chance(roll, 2),
        "Failure": 1 - success_chance(roll),
    }
    if wild:
        results["Of which, critical failure"] = critical_failure_chance(roll)
    targets = _span(modifier + 2, target)
    lines = {
        name: [success_chance(replace(roll, against=n), raises) for n in targets]
        for raises, name in enumerate(["Success", "Raise"])
    }
    return {
        "pool": roll.pool,
        "results": [(label, percent(chance)) for label, chance in results.items()],
        "chart": line_chart("The chance of success", "Target number", targets, target, lines),
    }


def _answer(request: HttpRequest, name: str, form: OddsForm, work_out: Callable[..., Json]) -> HttpResponse:
    context: Json = {"form": form, "name": name}
    if form.is_valid():
        context |= form.cleaned_data | work_out(**form.cleaned_data)
    status = HTTPStatus.BAD_REQUEST if form.errors else HTTPStatus.OK
    return render(request, f"combat/odds/{name}.html", context, status=status)


@require_safe
@limited
def parry(request: HttpRequest) -> HttpResponse:
    return _answer(request, "parry", ParryForm(request.GET), _parry)


@require_safe
@limited
def trait(request: HttpRequest) -> HttpResponse:
    return _answer(request, "trait", TraitForm(request.GET), _trait)


@require_safe
def index(request: HttpRequest) -> HttpResponse:
    return redirect("parry_odds")


@campaign_view()
@require_safe
def for_campaign(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    return redirect("trait_odds" if viewer.game.dice_ace else "parry_odds")
