"""Makes a table for each case named, and prints them as JSON. Each checkout runs its own."""

import json
import os
import sys

import django

os.environ["DJANGO_SETTINGS_MODULE"] = "voidscreen.settings"
django.setup()

from django.core.management import call_command  # noqa: E402
from django.db import transaction  # noqa: E402

from campaigns.accounts.models import User  # noqa: E402
from campaigns.features.journal.services import write_entry  # noqa: E402
from campaigns.store.models import Campaign  # noqa: E402
from combat.nomad.rules.attack import Attack  # noqa: E402
from combat.rules.lifecycle import EndFight  # noqa: E402
from hazards.radiation.rules.fields import CreateField, GiveDose  # noqa: E402
from tests.benchmark.tables import fighting_table, lengthen_log  # noqa: E402
from tests.table import Table  # noqa: E402

LONGEST_ENTRY = 20_000
UNDONE = 500


def brackets(table, facts):
    for n in range(6):  # Each is different, or one's rendering would serve for all.
        write_entry(table.referee, f"Entry {n}", "[" * (LONGEST_ENTRY - 1) + str(n))


def long_journal(table, facts):
    """It makes a live page of 200 kB, and an export of 6 MB that takes no time to write."""
    for n in range(300):
        write_entry(table.referee, f"Entry {n}", ("They walk on. " * LONGEST_ENTRY)[:LONGEST_ENTRY])


def long_log(table, facts):
    lengthen_log(Campaign.objects.get(pk=table.campaign.pk), 5_000)


def irradiated(table, facts):
    table.do(EndFight(fight=facts["fight"]))
    table.do(GiveDose(targets=facts["heroes"], points=8))
    table.do(CreateField(name="Cracked reactor", points=2, targets=facts["heroes"]))


def sickening(table, facts):
    table.do(EndFight(fight=facts["fight"]))
    table.do(GiveDose(targets=facts["heroes"], points=12))


def long_fight(table, facts):
    attacks = [Attack(who=facts["heroes"][n % 6], target=facts["foes"][n // 6 % 6]) for n in range(UNDONE)]
    numbers = [table.do(attack).entry.number for attack in attacks]
    facts["back_to"], facts["latest"] = numbers[0], numbers[-1]


def may_import(table, facts):
    User.objects.filter(memberships__campaign=table.campaign, memberships__role="referee").update(
        is_referee=True
    )


PREPARATIONS = {
    "journal": brackets,
    "exports": long_journal,
    "logs": long_log,
    "reader": long_journal,
    "clock": irradiated,
    "undo": long_fight,
    "forecast": sickening,
    "upload": may_import,
}


@transaction.atomic
def stock(case):
    facts = fighting_table()
    if case in PREPARATIONS:
        PREPARATIONS[case](Table.at(Campaign.objects.get(pk=facts["campaign"])), facts)
    return facts


if __name__ == "__main__":
    call_command("migrate", verbosity=0)
    print(json.dumps({case: stock(case) for case in ("bystanders", *sys.argv[1:])}))
