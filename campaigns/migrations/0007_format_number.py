"""Each campaign has a format number. Its data is upgraded once every migration has run: see store/upgrades/."""

from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("campaigns", "0006_words_without_accents")]

    operations = [
        migrations.RemoveField("storedevent", "version"),  # It was always 1.
        migrations.AddField(
            "campaign", "format", models.PositiveSmallIntegerField(default=1, editable=False)
        ),
        migrations.AlterField(
            "campaign", "format", models.PositiveSmallIntegerField(default=3, editable=False)
        ),
    ]
