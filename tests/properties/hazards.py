"""Moves with the clock and with hazards, in any game."""

from campaigns.engine.gametime import DAY, HOUR
from campaigns.features.clock.rules import MoveClock, MoveToNextDue, SetStart
from hazards.core.rules import scenes
from hazards.core.rules.scenes import Scene
from hazards.flares.rules import flares, shelters
from hazards.flares.rules.state import Flare
from hazards.radiation.rules import fields, mutations, remedies, sickness
from hazards.radiation.rules.state import Field, Mutation, inside
from hazards.searches.rules import searches
from hazards.searches.rules.state import Search
from tests.properties.play import move


@move(4)
def pass_time(table):
    state = table.state
    in_a_field = any(inside(state, field) for field in state.all(Field))
    seconds = table.pick([6, 30] if in_a_field else [6, HOUR, 7 * HOUR, 30 * DAY])
    return table.pick(
        [MoveClock(seconds=seconds), MoveClock(seconds=seconds), MoveToNextDue(), SetStart(start=seconds)]
    )


@move(4)
def radiate(table):
    who, state = table.anyone().id, table.state
    if not state.all(Field) or table.chance(0.1):
        return table.pick(
            [
                scenes.OpenScene(name="Wreck", members=[who], prepared=table.chance(0.5)),
                fields.CreateField(name="Leak", points=3, targets=[who]),
            ]
        )
    field, scene = table.pick(state.all(Field)).id, table.pick(state.all(Scene)).id
    return table.pick(
        [
            fields.EnterField(field=field, targets=[who, table.anyone().id]),
            fields.LeaveField(field=field, targets=[who]),
            fields.HandSource(field=field, who=who),
            fields.DropSource(field=field),
            fields.ChangeField(field=field, points=2, known="strength"),
            fields.ClearField(field=field),
            fields.GiveDose(targets=[who], points=table.pick([4, 14]), scene=scene),
            scenes.EndScene(scene=scene),
        ]
    )


@move(3)
def treat_radiation(table):
    who, grown = table.anyone().id, table.state.all(Mutation)
    mutation = table.pick(grown).id if grown else 0
    return table.pick(
        [
            remedies.TakePill(who=who, good=table.chance(0.5)),
            remedies.UseRadCake(who=who),
            remedies.HealByMagic(who=who, greater=True),
            sickness.SetCare(who=who, cared_for=table.chance(0.7)),
            sickness.CorrectExposure(who=who, points=table.pick([0, 12])),
            mutations.Mutate(who=who),
            mutations.RevealMutation(mutation=mutation, at_once=table.chance(0.5)),
            mutations.CutMutation(mutation=mutation),
        ]
    )


@move(2)
def weather_a_flare(table):
    who, coming = table.anyone().id, table.state.all(Flare, timed=True)
    if not coming:
        return flares.ScheduleFlare(starts_in=table.pick([2, 5]) * HOUR, hours=2, points=3, party=True)
    flare = table.pick(coming)
    shelter = next(iter(flare.shelters), None)
    return table.pick(
        [
            shelters.AddShelter(flare=flare.id, cover="vehicle", capacity=1),
            shelters.TakeCover(flare=flare.id, targets=[who], shelter=shelter),
            shelters.LeaveCover(flare=flare.id, targets=[who]),
            shelters.RemoveShelter(flare=flare.id, shelter=shelter or 0),
            flares.EndFlare(flare=flare.id),
        ]
    )


@move(2)
def frisk(table):
    earlier = table.state.all(Search)
    if not earlier or table.chance(0.3):
        carrier = table.anyone().id
        return searches.MakeSearch(
            who=table.anyone().id, targets=[carrier], hiding=[carrier] * table.chance(0.5)
        )
    search = table.pick(earlier)
    items = [finding.item for finding in search.findings if finding.found]
    return table.pick(
        [
            searches.RevealSearch(search=search.id),
            searches.Confiscate(search=search.id, items=items),
            searches.GiveBack(search=search.id, items=items),
        ]
    )
