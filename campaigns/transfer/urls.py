from django.urls import path

from campaigns.transfer import views

urlpatterns = [
    path("export.json", views.export_campaign, name="export_campaign"),
    path("characters/import/", views.import_character, name="import_character"),
    path("characters/<int:id>/export.json", views.export_character, name="export_character"),
]
outside_a_campaign = [path("campaigns/import/", views.import_campaign, name="import_campaign")]
