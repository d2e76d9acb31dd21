from django.apps import AppConfig

from campaigns.discovery import discover


class HazardsConfig(AppConfig):
    name = "hazards"

    def ready(self) -> None:
        discover(self.name)
