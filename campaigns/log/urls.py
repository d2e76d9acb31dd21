from django.urls import path

from campaigns.log import pages

urlpatterns = [
    path("encounters/<int:id>/log/", pages.log, name="encounter_log"),
    path("encounters/<int:id>/log.md", pages.download, {"kind": "md"}, name="encounter_log_markdown"),
    path("encounters/<int:id>/log.json", pages.download, {"kind": "json"}, name="encounter_log_json"),
    path("encounters/<int:id>/recap.txt", pages.recap, name="recap"),
    path("log/", pages.log, name="log"),
    path("log.md", pages.download, {"kind": "md"}, name="log_markdown"),
    path("log.json", pages.download, {"kind": "json"}, name="log_json"),
    path("log/<int:number>/rolls/", pages.rolls, name="event_rolls"),
]
