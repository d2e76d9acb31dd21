"""Moves between fights."""

from campaigns.characters.rules.money import stash_of
from campaigns.engine.characters import Character
from campaigns.equipment.selectors import catalogue
from campaigns.features.advancement.rules import Award, NewNight
from campaigns.features.calls.rules import CallForRoll
from campaigns.features.counters.rules import Count, Reload, SetCounter, UseShot
from campaigns.features.downtime.rules import ClearFatigue, PassDowntime, ResumeDowntime
from campaigns.features.loot.rules.moves import STASH, Hand, Haul, Loot, ShareOut
from campaigns.features.loot.rules.trade import Buy, Sell, Spend
from campaigns.features.reminders.rules import CancelReminder, NoteReminder, SetReminder, reminders
from tests.properties.play import move

SUMS = [0.01, 0.1, 0.29, 1.15, 19.99, 33.33, 1000.07]


@move(3)
def move_goods(table):
    """Only what must conserve items and money."""
    state = table.state
    source, to = (STASH if table.chance(0.3) else table.anyone().id for _ in range(2))
    held = stash_of(state) if source == STASH else state.get(Character, source)
    if table.chance(0.15):
        bodies = [table.anyone(), table.anyone()]
        hauls = [Haul(body=b.id, items=list(b.items)[:2], money=table.chance(0.5)) for b in bodies]
        return Loot(hauls=hauls, to=to)
    if table.chance(0.15):
        return ShareOut(money=table.pick(SUMS))
    if table.chance(0.4):
        return Hand(source=source, to=to, money=table.pick(SUMS))
    return Hand(source=source, to=to, item=table.pick(held.items), quantity=table.pick([None, 1, 1, 2]))


@move(2)
def trade_and_count(table):
    who = table.anyone()
    item, counter = next(iter(who.items), 0), next(iter(who.counters), None)
    return table.pick(
        [
            Award(
                targets=[who.id, table.anyone().id],
                **{table.state.game.progress.field: 2},
                money=1000.01,
                split=True,
            ),
            Buy(who=who.id, gear=table.pick(catalogue(table.campaign).values()), price=0.5),
            Sell(source=who.id, item=item, price=2.5),
            Spend(source=who.id, money=0.1),
            SetCounter(who=who.id, counter=counter, name="Air", maximum=table.pick([2, 6])),
            Count(who=who.id, counter=counter, by=-1),
            UseShot(who=who.id, item=item),
            Reload(who=who.id, item=item),
        ]
    )


@move(2)
def pass_the_evening(table):
    reminder = next((reminder.id for reminder in reminders(table.state)), 0)
    return table.pick(
        [
            CallForRoll(
                targets=[table.anyone().id, table.anyone().id],
                trait=table.referee.game.search_skill,
                secret=table.chance(0.5),
            ),
            SetReminder(name="Patrol", seconds=9, every=table.pick([None, 600]), secret=table.chance(0.5)),
            NoteReminder(reminder=reminder),
            CancelReminder(reminder=reminder),
            PassDowntime(seconds=900),
            ResumeDowntime(),
            ClearFatigue(),
            NewNight(),
        ]
    )
