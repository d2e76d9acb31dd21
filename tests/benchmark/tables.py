"""Campaigns for a real server to be loaded with. Import this once Django is set up."""

from django.conf import settings
from django.db import connection, transaction

from campaigns.games.nomad.rules.starters import MINOR
from campaigns.log.models import Entry, Mention, StoredEvent
from combat.nomad.rules.attack import Attack
from combat.rules.roster import Join
from tests.duel import start
from tests.table import Table, signed_in

# Nobody falls, and nobody is asked anything, so that a load can go on for as long as it likes.
TIRELESS = {"combat": 2, "stamina_override": 9999, "standing": MINOR}


def cookie(member):
    return f"{settings.SESSION_COOKIE_NAME}={signed_in(member.user).session.session_key}"


@transaction.atomic
def fighting_table(players=6, foes=6, attacks=6):
    """A running fight with some log behind it. Returns what a client needs, as plain data."""
    table = Table("nomad", real_dice=False)
    gear = ["Cutlass", "Shield", "Pistol", "Bulletproof vest", "Commlink"]
    heroes = [table.add(f"Hero {n}", gear, **TIRELESS) for n in range(1, players + 1)]
    members = [table.player(hero, real_dice=False).member for hero in heroes]
    fight = start(table, *heroes)
    rows = [item.gear for item in table[heroes[0]].items.values()]
    added = table.do(Join(fight=fight, values={"name": "Pirate", **TIRELESS}, gear=rows, count=foes)).added
    for n in range(attacks):
        table.do(Attack(who=heroes[n % players], target=added[n % foes].id))
    return {
        "campaign": table.campaign.pk,
        "fight": fight,
        "heroes": heroes,
        "foes": [foe.id for foe in added],
        "referee": cookie(table.member),
        "players": [cookie(member) for member in members],
    }


@transaction.atomic
def lengthen_log(campaign, events):
    """Repeat the fight's latest attacks in the log until it holds this many events. Only its size is real."""
    while (missing := events - campaign.last_event) > 0:
        first = campaign.entries.filter(command=Attack.code).earliest("number")
        start = first.events.earliest("number").number
        last = min(campaign.last_event, start + missing - 1)
        rows = campaign.events.filter(number__range=(start, last))
        entries = campaign.entries.filter(number__range=(first.number, rows.latest("number").entry.number))
        entry_step, event_step = campaign.last_entry - first.number + 1, campaign.last_event - start + 1
        entry_ids = Entry.objects.latest("pk").pk - first.pk + 1
        event_ids = StoredEvent.objects.latest("pk").pk - rows.earliest("number").pk + 1
        campaign.last_entry += entries.count()
        campaign.last_event += rows.count()
        mentions = Mention.objects.filter(event__in=rows)
        _copy(
            entries,
            id=f"id + {entry_ids}",
            number=f"number + {entry_step}",
            key=f"'copy' || (id + {entry_ids})",
        )
        _copy(
            rows, id=f"id + {event_ids}", number=f"number + {event_step}", entry_id=f"entry_id + {entry_ids}"
        )
        _copy(mentions, id="NULL", event_id=f"event_id + {event_ids}")
    campaign.save()


def _copy(rows, **changed):
    table, columns = rows.model._meta.db_table, [field.column for field in rows.model._meta.fields]
    chosen, parameters = rows.values("pk").query.sql_with_params()
    names = ", ".join(f'"{column}"' for column in columns)
    values = ", ".join(changed.get(column, f'"{column}"') for column in columns)
    with connection.cursor() as cursor:
        cursor.execute(
            f"INSERT INTO {table} ({names}) SELECT {values} FROM {table} WHERE id IN ({chosen})", parameters
        )
