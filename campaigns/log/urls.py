from django.urls import path

from campaigns.log import pages

urlpatterns = [
    path("c/<int:campaign>/encounters/<int:id>/log/", pages.log, name="encounter_log"),
    path(
        "c/<int:campaign>/encounters/<int:id>/log.md",
        pages.download,
        {"kind": "md"},
        name="encounter_log_markdown",
    ),
    path(
        "c/<int:campaign>/encounters/<int:id>/log.json",
        pages.download,
        {"kind": "json"},
        name="encounter_log_json",
    ),
    path("c/<int:campaign>/encounters/<int:id>/recap.txt", pages.recap, name="recap"),
    path("c/<int:campaign>/log/", pages.log, name="log"),
    path("c/<int:campaign>/log.md", pages.download, {"kind": "md"}, name="log_markdown"),
    path("c/<int:campaign>/log.json", pages.download, {"kind": "json"}, name="log_json"),
    path("c/<int:campaign>/log/<int:number>/rolls/", pages.rolls, name="event_rolls"),
]
