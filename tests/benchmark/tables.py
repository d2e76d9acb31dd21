"""Campaigns for a real server to be loaded with. Import this once Django is set up."""

from django.conf import settings
from django.contrib.auth import BACKEND_SESSION_KEY, HASH_SESSION_KEY, SESSION_KEY
from django.db import connection, transaction

from campaigns.accounts.models import User
from campaigns.accounts.sessions import SessionStore
from campaigns.games.nomad.rules.starters import MINOR
from campaigns.store.models import Campaign, Entry, Mention, Role, StoredEvent
from combat.nomad.rules.attack import Attack
from combat.rules.roster import Join
from tests.duel import start
from tests.table import Table

# Nobody falls, and nobody is asked anything, so that a load can go on for as long as it likes.
TIRELESS = {"combat": 2, "stamina_override": 9999, "standing": MINOR}


def _seated(campaign, role, hero=None):
    """A new member's cookie. Signing hundreds in through a client would take seconds."""
    user = User.objects.create(username=f"{role}-{campaign.pk}-{hero}")
    member = campaign.memberships.create(user=user, role=role)
    if hero:
        campaign.seats.create(member=member, character=hero)
    session = SessionStore()
    session.update(
        {
            SESSION_KEY: str(user.pk),
            BACKEND_SESSION_KEY: settings.AUTHENTICATION_BACKENDS[0],
            HASH_SESSION_KEY: user.get_session_auth_hash(),
        }
    )
    session.create()
    return f"{settings.SESSION_COOKIE_NAME}={session.session_key}"


@transaction.atomic
def fighting_table(players=6, foes=6, attacks=6):
    """A running fight with some log behind it. Returns what a client needs, as plain data."""
    table = Table("nomad", real_dice=False)
    gear = ["Cutlass", "Shield", "Pistol", "Bulletproof vest", "Commlink"]
    heroes = [table.add(f"Hero {n}", gear, **TIRELESS) for n in range(1, players + 1)]
    fight = start(table, *heroes)
    rows = [item.gear for item in table[heroes[0]].items.values()]
    added = table.do(Join(fight=fight, values={"name": "Pirate", **TIRELESS}, gear=rows, count=foes)).added
    for n in range(attacks):
        table.do(Attack(who=heroes[n % players], target=added[n % foes].id))
    return _filled(table.campaign, {"fight": fight, "heroes": heroes, "foes": [foe.id for foe in added]})


def _filled(campaign, table):
    return table | {
        "campaign": campaign.pk,
        "referee": _seated(campaign, Role.REFEREE),
        "players": [_seated(campaign, Role.PLAYER, hero) for hero in table["heroes"]],
    }


@transaction.atomic
def twin_of(table):
    """Another campaign in the same state, much sooner than by playing it. It needs SQLite."""
    original, twin = (Campaign.objects.get(pk=table["campaign"]) for _ in range(2))
    twin.pk = None
    twin.save()
    entry_ids, event_ids = Entry.objects.latest("pk").pk, StoredEvent.objects.latest("pk").pk
    own = {"campaign_id": str(twin.pk)}
    _copy(original.records.all(), id="NULL", **own)
    _copy(original.entries.all(), id=f"id + {entry_ids}", **own)
    _copy(original.events.all(), id=f"id + {event_ids}", entry_id=f"entry_id + {entry_ids}", **own)
    _copy(Mention.objects.filter(campaign=original), id="NULL", event_id=f"event_id + {event_ids}", **own)
    return _filled(twin, table)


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
