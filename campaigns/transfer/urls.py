from django.urls import path

from campaigns.transfer import pages

urlpatterns = [
    path("c/<int:campaign>/export.json", pages.export_campaign, name="export_campaign"),
    path("c/<int:campaign>/characters/import/", pages.import_character, name="import_character"),
    path("c/<int:campaign>/characters/<int:id>/export.json", pages.export_character, name="export_character"),
    path("campaigns/import/", pages.import_campaign, name="import_campaign"),
]
