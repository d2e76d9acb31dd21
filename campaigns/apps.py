from django.apps import AppConfig
from django.db.models.signals import post_migrate


class CampaignsConfig(AppConfig):
    name = "campaigns"

    def ready(self) -> None:
        from campaigns.store.upgrades.database import upgrade_after_migration

        post_migrate.connect(upgrade_after_migration, sender=self)
