from campaigns.characters.views import InventoryRow
from campaigns.engine.characters import Character
from campaigns.engine.encounters import Encounter
from campaigns.engine.records import Json
from campaigns.store.viewer import Viewer
from campaigns.web.panels import panel


@panel("campaigns/counters/_sheet.html", "build", order=70)
def on_the_sheet(viewer: Viewer, character: Character) -> Json | None:
    return {"owner": character} if character.counters or not viewer.read_only else None


@panel("campaigns/counters/_fight.html", "fight", order=60)
def in_the_fight(viewer: Viewer, fight: Encounter) -> Json | None:
    fighters = viewer.state.many(Character, filter(viewer.controls, fight.members))
    owners = [fighter for fighter in fighters if fighter.counters and fighter.up]
    return {"owners": owners} if owners else None


@panel("campaigns/counters/_shots.html", "item", order=20)
def shots(viewer: Viewer, row: InventoryRow) -> Json | None:
    return {"row": row} if row.item.gear.shots and row.item.place != "confiscated" else None
