"""What hazards add to other pages."""

from collections.abc import Iterator

from campaigns.characters.views import InventoryRow
from campaigns.engine.characters import Character
from campaigns.engine.dice import signed
from campaigns.engine.encounters import Encounter
from campaigns.engine.records import Json
from campaigns.features.search.query import Query
from campaigns.features.search.selectors import SOURCES, Hit
from campaigns.store.viewer import Viewer
from campaigns.web.links import link
from campaigns.web.panels import panel
from hazards.rules.remedies import PILLS
from hazards.rules.searches import concealment, covered
from hazards.rules.state import exposed, exposures
from hazards.secrets import carried_remedies
from hazards.selectors import Hazards


@panel("hazards/_sheet.html", "sheet", order=20)
def radiation(viewer: Viewer, character: Character) -> Json | None:
    if character.role == "library":
        return None
    hazards = Hazards(viewer)
    return {"patients": hazards.patients([character]), "broken": hazards.broken}


@panel("hazards/_item.html", "item")
def item(viewer: Viewer, row: InventoryRow) -> Json | None:
    character, item = row.character, row.item
    if item.gear.special in (*PILLS, "radcake"):
        remedies = carried_remedies(viewer, character, exposures(viewer.state, [character])[0])
        remedy = next((remedy for remedy in remedies if remedy.item == item.id and not remedy.why_not), None)
    else:
        remedy = None
    held = item.id if viewer.referee and item.place == "confiscated" else None
    if not (remedy or item.concealed or held):
        return None
    to_spot = signed(concealment(character, item)) if covered(character, item) else ""
    return {
        "who": character.id,
        "remedy": remedy,
        "concealed": item.concealed,
        "to_spot": to_spot,
        "held": held,
    }


@panel("hazards/_fight.html", "fight")
def fight(viewer: Viewer, encounter: Encounter) -> Json | None:
    hazards = Hazards(viewer)
    fields = hazards.fields()
    dosed = [e for character, e in exposed(viewer.state) if e.points and character.id in encounter.members]
    # To list him at all would tell his player that a dose got through.
    cards = [card for card in hazards.shown(dosed) if viewer.referee or not card.unmeasured]
    return (
        {"fields": fields, "cards": cards, "broken": hazards.broken}
        if fields or cards or hazards.broken
        else None
    )


@panel("hazards/_fight.html", "aftermath")
def aftermath(viewer: Viewer, encounter: Encounter) -> Json | None:
    """A field outlasts the fight, and would dose its fighters through a rest."""
    fields = [f for f in Hazards(viewer).fields() if any(p.id in encounter.members for p in f.inside)]
    return {"fields": fields, "cards": []} if fields else None


@panel("hazards/_fighter_menu.html", "fighter_menu", order=60)
def fighter_menu(viewer: Viewer, character: Character) -> Json | None:
    if not character.active:
        return None
    fields = [(field, any(p.id == character.id for p in field.inside)) for field in Hazards(viewer).fields()]
    return {"who": character.id, "fields": fields}


@panel("hazards/_countdowns.html", "home", "table", "tv", "fight", "clock", order=15)
def countdowns(viewer: Viewer, subject: object) -> Json | None:
    hazards = Hazards(viewer)
    flares = [flare for flare in hazards.flares() if flare.public]
    return {"flares": flares, "broken": hazards.broken} if flares or hazards.broken else None


@SOURCES.register
def _found_fields(viewer: Viewer, query: Query) -> Iterator[Hit]:
    for field in Hazards(viewer).fields():
        if query.matches(field.name):
            url = link(viewer, "hazard_scene", field.scene)
            yield Hit("Radiation field", field.name, field.strength, url, query.rank(field.name))
