from campaigns.characters.rules.fatigue import levels_of
from campaigns.engine.gametime import parse_span
from campaigns.features.clock.rules import MoveClock
from hazards.environment.rules.exposure import Expose
from hazards.environment.rules.state import surroundings_of


def expose(table, hazard, *targets, dice=(), **values):
    return table.do(Expose(hazard=hazard, targets=list(targets), **values), dice)


def move(table, span, dice=()):
    return table.do(MoveClock(seconds=parse_span(span)), dice)


def exposed_to(table, id):
    return [stay.row.name for stay in surroundings_of(table.state, table[id]).stays]


def causes(table, id):
    return [level.cause for level in levels_of(table[id])]


def page(table, route, *arguments, by=None):
    response = table.client(by).get(table.url(route, *arguments))
    assert response.status_code == 200
    return " ".join(response.content.decode().split())
