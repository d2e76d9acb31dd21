from django.urls import path

from campaigns.features.transfer import copy_views, views

urlpatterns = [
    path("c/<int:campaign>/export.json", views.export_campaign, name="export_campaign"),
    path("c/<int:campaign>/characters/import/", views.import_character, name="import_character"),
    path("c/<int:campaign>/characters/<int:id>/export.json", views.export_character, name="export_character"),
    path("c/<int:campaign>/copy/", copy_views.copy_campaign, name="copy_campaign"),
    path("c/<int:campaign>/converted/", copy_views.conversion_list, name="conversion_list"),
    path("campaigns/import/", views.import_campaign, name="import_campaign"),
]
