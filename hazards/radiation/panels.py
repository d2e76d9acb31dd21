"""What radiation adds to other pages."""

from collections.abc import Iterator

from campaigns.characters.views import InventoryRow
from campaigns.engine.characters import Character
from campaigns.engine.encounters import Encounter
from campaigns.engine.records import Json
from campaigns.features.search.query import Query
from campaigns.features.search.selectors import SOURCES, Hit
from campaigns.store.viewer import Viewer
from campaigns.web.links import link
from campaigns.web.panels import panel
from hazards.core.selectors import Lists
from hazards.radiation.rules.remedies import PILLS
from hazards.radiation.rules.state import exposed, exposures
from hazards.radiation.secrets import carried_remedies
from hazards.radiation.selectors import patients, shown_fields


@panel("hazards/_sheet.html", "sheet_health", order=60)
def radiation(viewer: Viewer, character: Character) -> Json | None:
    if character.role == "library":
        return None
    lists = Lists(viewer)
    return {"patients": patients(lists, [character]), "broken": lists.broken}


@panel("hazards/_dosed.html", "under_conditions", order=5)
def dosed(viewer: Viewer, character: Character) -> Json | None:
    """A sign above the sheet's tabs that its Health tab has radiation to read."""
    if not character.active:
        return None
    card = Lists(viewer).one(exposures(viewer.state, [character])[0], f"{character.name}'s radiation")
    return {"rad": card} if card and (card.points or card.check or card.unmeasured) else None


@panel("hazards/_remedy.html", "item", order=51)
def remedy(viewer: Viewer, row: InventoryRow) -> Json | None:
    character, item = row.character, row.item
    if item.gear.special not in (*PILLS, "radcake"):
        return None
    remedies = carried_remedies(viewer, character, exposures(viewer.state, [character])[0])
    usable = next((each for each in remedies if each.item == item.id and not each.why_not), None)
    return {"who": character.id, "remedy": usable} if usable else None


@panel("hazards/_fight.html", "fight")
def fight(viewer: Viewer, encounter: Encounter) -> Json | None:
    lists = Lists(viewer)
    fields = shown_fields(lists)
    dosed = [e for character, e in exposed(viewer.state) if e.points and character.id in encounter.members]
    # To list him at all would tell his player that a dose got through.
    cards = [card for card in lists.shown(dosed) if viewer.referee or not card.unmeasured]
    return (
        {"fields": fields, "cards": cards, "broken": lists.broken}
        if fields or cards or lists.broken
        else None
    )


@panel("hazards/_fight.html", "aftermath")
def aftermath(viewer: Viewer, encounter: Encounter) -> Json | None:
    """A field outlasts the fight, and would dose its fighters through a rest."""
    fields = [f for f in shown_fields(Lists(viewer)) if any(p.id in encounter.members for p in f.inside)]
    return {"fields": fields, "cards": []} if fields else None


@panel("hazards/_fighter_menu.html", "fighter_hazards", order=60)
def fighter_menu(viewer: Viewer, character: Character) -> Json | None:
    if not character.active:
        return None
    fields = [
        (field, any(p.id == character.id for p in field.inside)) for field in shown_fields(Lists(viewer))
    ]
    return {"who": character.id, "fields": fields}


@SOURCES.register
def _found_fields(viewer: Viewer, query: Query) -> Iterator[Hit]:
    for field in shown_fields(Lists(viewer)):
        if query.matches(field.name):
            url = link(viewer, "hazard_scene", field.scene)
            yield Hit("Radiation field", field.name, field.strength, url, query.rank(field.name))
