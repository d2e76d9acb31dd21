"""The clock, radiation, flares and searches: words that mean the same in both games."""

from campaigns.characters.rules.inventory import AddItem
from campaigns.engine.gametime import HOUR, MINUTE
from campaigns.engine.gear import Gear
from campaigns.features.clock.rules import MoveClock
from hazards.flares.rules.flares import ScheduleFlare
from hazards.radiation.rules.fields import ChangeField, CreateField, GiveDose, LeaveField
from hazards.radiation.rules.remedies import HealByMagic, TakePill, UseRadCake
from hazards.radiation.rules.sickness import SetCare
from hazards.radiation.rules.state import Field, Mutation, exposures
from hazards.searches.rules.searches import MakeSearch
from hazards.searches.rules.state import Search
from tests.runner.stage import CHARACTER_READERS, DRESSERS, READERS, SETTINGS, STEPS, word

SETTINGS["mutations"] = (None, False)
SEARCHABLE = "One of the scenario's items"


def dress(stage, id, keys):
    if bonus := keys.pop("suit", 0):
        special = "radiation_screen" if stage[id].mechanoid else "suit"
        suit = Gear(name="suit", radiation=bonus, special=special)
        stage.do(AddItem(who=id, gear=suit, listed=False, place="worn"))
    if keys.pop("cared_for", False):
        stage.do(SetCare(who=id, cared_for=True))
    for name, modifier in keys.pop("items", {}).items():
        stage.do(AddItem(who=id, gear=Gear(name=name, concealment=modifier, notes=SEARCHABLE), listed=False))


DRESSERS.append(dress)


def the_field(stage):
    """It is made by the first step that enters it, so undoing that step takes it away again."""
    return next((field.id for field in stage.state.all(Field)), 0)


@word(STEPS, "dose")
def dose(stage, who, points):
    return GiveDose(targets=[stage.ids[who]], points=points)


@word(STEPS, "enter")
def enter(stage, who, points):
    if field := the_field(stage):
        return ChangeField(field=field, points=points, entering=[stage.ids[who]])
    return CreateField(name="Field", points=points, targets=[stage.ids[who]])


@word(STEPS, "leave")
def leave(stage, who):
    return LeaveField(field=the_field(stage), targets=[stage.ids[who]])


@word(STEPS, "pill")
def pill(stage, who, good=False):
    return TakePill(who=stage.ids[who], good=good)


@word(STEPS, "radcake")
def radcake(stage, who):
    return UseRadCake(who=stage.ids[who])


@word(STEPS, "greater_healing")
def greater_healing(stage, who):
    return HealByMagic(who=stage.ids[who], greater=True)


@word(STEPS, "flare")
def flare(stage, exposed=(), **length):
    assert length.keys() <= {"hours"}, f"Unknown keys: {sorted(length)}"
    return ScheduleFlare(starts_in=2 * HOUR, targets=[stage.ids[name] for name in exposed], **length)


@word(STEPS, "advance")
def advance(stage, hours=0, minutes=0, seconds=0):
    return MoveClock(seconds=round(hours * HOUR + minutes * MINUTE + seconds))


@word(STEPS, "search")
def search(stage, who, target, hidden=False):
    carrier = stage[stage.ids[target]]
    return MakeSearch(
        who=stage.ids[who],
        targets=[carrier.id],
        hiding=[carrier.id] if hidden else [],
        items=[item.id for item in carrier.items.values() if item.gear.notes == SEARCHABLE],
    )


@word(READERS, "found")
def found(stage):
    added = stage.outcome.added if stage.outcome else []
    searches = stage.state.many(Search, [record.id for record in added])
    return sorted(finding.name for search in searches for finding in search.findings if finding.found)


@word(CHARACTER_READERS, "points")
def points(stage, character):
    return exposures(stage.state, [character])[0].points


@word(CHARACTER_READERS, "mutations")
def mutations(stage, character):
    return [mutation.grade for mutation in stage.state.all(Mutation, str(character.id))]
