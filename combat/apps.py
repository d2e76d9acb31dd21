from django.apps import AppConfig

from campaigns.discovery import discover


class CombatConfig(AppConfig):
    name = "combat"

    def ready(self) -> None:
        discover(self.name)
