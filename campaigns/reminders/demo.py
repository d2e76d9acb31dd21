from campaigns.demo import Demo, step
from campaigns.engine.gametime import DAY
from campaigns.reminders.rules import SetReminder


@step(46)
def reminders(demo: Demo) -> None:
    demo.do(SetReminder(name="Ship payment", seconds=12 * DAY, every=30 * DAY))
    demo.do(SetReminder(name="The bounty hunter docks", seconds=9 * DAY, secret=True))
