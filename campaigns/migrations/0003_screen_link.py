import django.db.models.deletion
from django.db import migrations, models

import campaigns.store.models.campaigns


class Migration(migrations.Migration):
    dependencies = [
        ("campaigns", "0002_members_and_journal"),
    ]

    operations = [
        migrations.CreateModel(
            name="ScreenLink",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "token",
                    models.CharField(
                        default=campaigns.store.models.campaigns.new_screen_token, max_length=64, unique=True
                    ),
                ),
                (
                    "campaign",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="screen_link",
                        to="campaigns.campaign",
                    ),
                ),
            ],
        ),
    ]
