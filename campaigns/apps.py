from django.apps import AppConfig

from campaigns.discovery import discover


class CampaignsConfig(AppConfig):
    name = "campaigns"

    def ready(self) -> None:
        discover(self.name)
