"""Rows and their history change as the owned copies of them do, in the step to format 5."""

from decimal import Decimal
from typing import Any

from django.db import migrations

from campaigns.store.upgrades.format_5 import upgrade_gear

SUMMARY = "Upgrade: sealed suits, spare air and patches"
NOT_COLUMNS = ("id", "game", "campaign_id", "offered")


def upgrade_history(changes: Any) -> None:
    for change in changes.iterator(chunk_size=10):
        for edit in change.edits:
            for version in filter(None, (edit["before"], edit["after"])):
                upgrade_gear(version["gear"])
        change.save(update_fields=["edits"])


def upgrade_rows(rows: Any) -> dict[int | None, list[Any]]:
    """Returns the edits that it made, by campaign."""
    edits: dict[int | None, list[Any]] = {}
    for row in list(rows.values()):
        before = {
            column: float(value) if isinstance(value, Decimal) else value
            for column, value in row.items()
            if column not in NOT_COLUMNS
        }
        upgrade_gear(after := dict(before))
        if changed := {column: value for column, value in after.items() if value != before[column]}:
            rows.filter(pk=row["id"]).update(**changed)
            version = {"game": row["game"], "offered": row["offered"]}
            edits.setdefault(row["campaign_id"], []).append(
                {"id": row["id"], "before": version | {"gear": before}, "after": version | {"gear": after}}
            )
    return edits


def upgrade(apps: Any, schema_editor: Any) -> None:
    using = schema_editor.connection.alias
    changes = apps.get_model("equipment", "TableChange").objects.using(using)
    upgrade_history(changes.all())
    rows = apps.get_model("equipment", "Equipment").objects.using(using)
    for campaign, edits in upgrade_rows(rows).items():
        changes.create(campaign_id=campaign, summary=SUMMARY, edits=edits)


def downgrade(apps: Any, schema_editor: Any) -> None:
    rows = apps.get_model("equipment", "Equipment").objects.using(schema_editor.connection.alias)
    rows.filter(special__in=["spare_air", "suit_patch"]).update(special="")


class Migration(migrations.Migration):
    dependencies = [("equipment", "0006_sealed_and_air")]

    operations = [migrations.RunPython(upgrade, downgrade)]
