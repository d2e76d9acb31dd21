from django.urls import path

from campaigns.features.history import views

urlpatterns = [
    path("c/<int:campaign>/encounters/<int:id>/log/", views.log, name="encounter_log"),
    path(
        "c/<int:campaign>/encounters/<int:id>/log.md",
        views.download,
        {"kind": "md"},
        name="encounter_log_markdown",
    ),
    path(
        "c/<int:campaign>/encounters/<int:id>/log.json",
        views.download,
        {"kind": "json"},
        name="encounter_log_json",
    ),
    path("c/<int:campaign>/encounters/<int:id>/recap.txt", views.recap, name="recap"),
    path("c/<int:campaign>/log/", views.log, name="log"),
    path("c/<int:campaign>/log.md", views.download, {"kind": "md"}, name="log_markdown"),
    path("c/<int:campaign>/log.json", views.download, {"kind": "json"}, name="log_json"),
    path("c/<int:campaign>/log/<int:number>/rolls/", views.rolls, name="event_rolls"),
]
