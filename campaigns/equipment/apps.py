from django.apps import AppConfig
from django.db.models.signals import post_migrate


class EquipmentConfig(AppConfig):
    name = "campaigns.equipment"

    def ready(self) -> None:
        from campaigns.equipment.starter import stock_after_migration

        post_migrate.connect(stock_after_migration, sender=self)
