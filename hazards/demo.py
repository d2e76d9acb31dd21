from campaigns.characters.rules.copies import CopyCharacter
from campaigns.characters.rules.inventory import AddItem, usual_place
from campaigns.demo.builder import Demo
from campaigns.engine.gametime import DAY, HOUR, MINUTE, ROUND
from campaigns.equipment.selectors import catalogue
from campaigns.features.clock.rules import MoveClock, SetStart
from campaigns.features.settings.rules import ChangeSettings
from hazards.core.rules.scenes import OpenScene
from hazards.environment.rules.exposure import Expose
from hazards.flares.rules.flares import ScheduleFlare
from hazards.flares.rules.shelters import AddShelter
from hazards.perils.rules.tables import GRAVITY
from hazards.radiation.rules.fields import ChangeField, CreateField, LeaveField
from hazards.radiation.rules.remedies import TakePill, UseRadCake
from hazards.radiation.rules.state import Field
from hazards.searches.rules.searches import MakeSearch

KIT = {"Radiation detector": 1, "Purge pill": 3, "RadCake": 2, "Breather mask": 1, "Suit patch kit": 1}


def on_the_moon(demo: Demo) -> None:
    demo.do(ChangeSettings(values={GRAVITY.key: "lunar"}))


def hazards(demo: Demo) -> None:
    """Some hours after a salvage run. No check has come yet, so the dice can have hurt nobody."""
    first, gear = demo.party[0], catalogue(demo.campaign)
    for name, quantity in KIT.items():
        row = gear[name.casefold()]
        demo.do(AddItem(who=first, gear=row, quantity=quantity, place=usual_place(row)))
    demo.do(SetStart(start=8 * HOUR))
    scene = demo.do(OpenScene(name="The wreck of the ore tug", members=demo.party)).added[0].id
    salvagers = demo.party[:2]
    made = demo.do(CreateField(name="Cracked reactor", points=4, scene=scene, targets=salvagers)).added
    demo.do(MoveClock(seconds=4 * ROUND))
    reactor = next(record.id for record in made if isinstance(record, Field))
    demo.do(LeaveField(field=reactor, targets=salvagers))
    demo.do(ChangeField(field=reactor, known="strength"))  # So that the players have their charts.
    demo.do(MoveClock(seconds=HOUR - 4 * ROUND))
    demo.do(UseRadCake(who=first))
    demo.do(MoveClock(seconds=HOUR))
    demo.do(TakePill(who=first))
    demo.do(MoveClock(seconds=80 * MINUTE))
    demo.do(Expose(hazard="Thin air", targets=salvagers, scene=scene))
    demo.do(MoveClock(seconds=40 * MINUTE))
    guards = demo.campaign.records.filter(shelf="library").order_by("number")
    guard = guards.filter(name__icontains="guard").first() or guards[0]
    officer = demo.do(CopyCharacter(who=guard.number, role="npc", name="Customs officer")).added[0].id
    demo.do(MakeSearch(who=officer, targets=demo.party, hiding=[first]))
    flare = demo.do(ScheduleFlare(starts_in=2 * DAY, party=True)).added[0].id
    demo.do(AddShelter(flare=flare, cover="vehicle", name="The crawler", capacity=5))
