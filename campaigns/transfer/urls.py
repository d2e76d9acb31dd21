from django.urls import path

from campaigns.transfer import pages

urlpatterns = [
    path("export.json", pages.export_campaign, name="export_campaign"),
    path("characters/import/", pages.import_character, name="import_character"),
    path("characters/<int:id>/export.json", pages.export_character, name="export_character"),
]
outside_a_campaign = [path("campaigns/import/", pages.import_campaign, name="import_campaign")]
