from campaigns.engine.gametime import parse_span
from campaigns.features.clock.rules import MoveClock
from campaigns.store.log import events_of
from campaigns.store.viewer import Viewer
from campaigns.visibility import redact
from hazards.flares.rules.flares import ScheduleFlare
from hazards.radiation.rules.fields import CreateField
from hazards.radiation.rules.sickness import CorrectExposure
from hazards.radiation.rules.state import Field, exposures


def exposure(table, id):
    return exposures(table.state, [table[id]])[0]


def points(table, id):
    return exposure(table, id).points


def irradiate(table, id, points):
    table.do(CorrectExposure(who=id, points=points))


def move(table, span, dice=()):
    return table.do(MoveClock(seconds=parse_span(span)), dice)


def field(table, points=4, targets=(), dice=(), **values):
    command = CreateField(points=points, targets=list(targets), **{"name": "Leak"} | values)
    return next(record for record in table.do(command, dice).added if isinstance(record, Field))


def flare(table, *exposed, **values):
    return table.do(ScheduleFlare(targets=list(exposed), **values)).added[0].id


def events(table):
    return [event for entry in table.campaign.entries.order_by("number") for event in events_of(entry)]


def logged_in(table, encounter):
    return [event.kind for event in events(table) if encounter in event.encounters]


def lines(table, viewer):
    fresh = Viewer.of(viewer.member)
    return [line for event in events(table) if (line := redact(event, fresh))]
