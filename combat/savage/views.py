"""The public page of a Trait roll's odds."""

from typing import Any, NamedTuple

from django import forms
from django.http import HttpRequest, HttpResponse, QueryDict
from django.views.decorators.http import require_safe
from msgspec.structs import replace

from campaigns.engine.chances import percent
from campaigns.engine.dice import RollRequest, modifiers
from campaigns.engine.records import Json
from campaigns.engine.registry import Registry
from campaigns.games.savage.rules.traits import trait_dice
from campaigns.games.savage.statblocks.block import SIDES
from campaigns.web.fields import Number
from combat.odds.charts import charted, line_chart
from combat.odds.forms import OddsForm
from combat.odds.views import ODDS_PAGES, OddsPage, limited, show_odds
from combat.savage.rules.odds import critical_failure_chance, success_chance


class Rules(NamedTuple):
    """One way of playing a Trait roll that the page offers."""

    label: str
    binding: bool = False  # An Extra can fail critically too.
    bonus_die: int = 0


TRAIT_RULES: Registry[Rules] = Registry("way of playing a Trait roll", lambda rules: rules.bonus_die)
USUAL_RULES = "deluxe"  # Addresses that name none were shared before there was another.
TRAIT_RULES.add(USUAL_RULES, Rules("Deluxe"))


def _one_of(choices: dict[int, str], message: str, **options: Any) -> forms.TypedChoiceField:
    return forms.TypedChoiceField(
        choices=choices, coerce=int, error_messages={"invalid_choice": message}, **options
    )


class TraitForm(OddsForm):
    die = _one_of({sides: f"d{sides}" for sides in SIDES}, "A trait die is 4, 6, 8, 10 or 12.", initial=8)
    wild = _one_of(
        {1: "Wild Card", 0: "Extra"},
        "Give 1 for a Wild Card, or 0 for an Extra.",
        label="Rolled by",
        initial=1,
    )
    target = Number(1, 40, label="Target number", initial=4)
    modifier = Number(-20, 20, initial=0)
    rules = forms.ChoiceField(label="Edition", initial=USUAL_RULES)

    def __init__(self, query: QueryDict) -> None:
        super().__init__(query)
        field = self.fields["rules"]
        assert isinstance(field, forms.ChoiceField)
        field.choices = [(key, rules.label) for key, rules in TRAIT_RULES.items()]
        field.error_messages["invalid_choice"] = f"Give one of these: {', '.join(TRAIT_RULES)}."


def _figures(die: int, wild: int, target: int, modifier: int, rules: str) -> Json:
    roll = RollRequest("", trait_dice(die, bool(wild)), modifiers=modifiers(("", modifier)), against=target)
    _, roll.binding, roll.bonus_die = TRAIT_RULES[rules]
    results = {
        "Success or better": success_chance(roll),
        "A raise or better": success_chance(roll, 1),
        "Two raises or better": success_chance(roll, 2),
        "Failure": 1 - success_chance(roll),
    }
    if fumble := critical_failure_chance(roll):
        results["Of which, critical failure"] = fumble
    targets = charted(modifier + 2, target)
    lines = {
        name: [success_chance(replace(roll, against=n), raises) for n in targets]
        for raises, name in enumerate(["Success", "Raise"])
    }
    return {
        "pool": f"{roll.pool} plus a d{roll.bonus_die}" if roll.bonus_die else roll.pool,
        "results": [(label, percent(chance)) for label, chance in results.items()],
        "chart": line_chart("The chance of success", "Target number", targets, target, lines),
    }


ODDS_PAGES.add("savage", OddsPage("Savage Worlds roll", "trait_odds"))


@require_safe
@limited
def odds_page(request: HttpRequest) -> HttpResponse:
    return show_odds(request, "combat/savage/odds.html", TraitForm(request.GET), _figures)
