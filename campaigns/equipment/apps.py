from django.apps import AppConfig


class EquipmentConfig(AppConfig):
    name = "campaigns.equipment"
