"""The public page of a parry's odds."""

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from campaigns.engine.chances import percent
from campaigns.engine.records import Json
from campaigns.web.fields import Number
from combat.nomad.rules.duel import EFFORTS
from combat.nomad.rules.odds import best_effort, parry_odds
from combat.odds.charts import charted, line_chart
from combat.odds.forms import OddsForm
from combat.odds.views import ODDS_PAGES, OddsPage, limited, show_odds


class ParryForm(OddsForm):
    combat = Number(0, 20, label="Defender's Combat", initial=2)
    attack = Number(1, 40, label="Attack total", initial=9)
    modifier = Number(-20, 20, initial=0)


def _figures(combat: int, attack: int, modifier: int) -> Json:
    bonus = combat + modifier
    efforts = [
        (effort, *map(percent, parry_odds(value, attack - bonus))) for value, effort in EFFORTS.items()
    ]
    best = [EFFORTS.get(best_effort(attack - bonus, dice, True)) for dice in (1, 2, 3)]
    totals = charted(bonus + 1, attack)
    lines = {e.name: [parry_odds(value, n - bonus).parry for n in totals] for value, e in EFFORTS.items()}
    chart = line_chart("The chance to parry", "Attack total", totals, attack, lines)
    return {"efforts": efforts, "best": best, "chart": chart}


ODDS_PAGES.add("nomad", OddsPage("Nomad parry", "parry_odds"))


@require_safe
@limited
def odds_page(request: HttpRequest) -> HttpResponse:
    return show_odds(request, "combat/nomad/odds.html", ParryForm(request.GET), _figures)
