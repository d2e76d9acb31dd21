from campaigns.characters.rules.inventory import AddItem
from campaigns.demo import Demo, step
from campaigns.equipment.selectors import catalogue
from campaigns.loot.rules.moves import STASH, Hand


@step(42)
def stash(demo: Demo) -> None:
    first = demo.party[0]
    demo.do(AddItem(who=first, gear=catalogue(demo.campaign)["medkit"], quantity=2))
    medkits = max(demo.viewer.state.party()[0].items)
    demo.do(Hand(source=first, to=STASH, item=medkits, money=100.0))
