from django.urls import URLPattern, URLResolver, include, path

from campaigns.characters import pages as characters
from campaigns.discovery import subject_urls
from campaigns.encounters import pages as encounters
from campaigns.log import views as log
from campaigns.people import views as people
from campaigns.reference import pages as reference
from campaigns.web import views as web

in_a_campaign: list[URLPattern | URLResolver] = [
    path("", people.campaign, name="campaign"),
    path("settings/", people.settings, name="settings"),
    path("archive/", people.archive, {"archived": True}, name="archive_campaign"),
    path("restore/", people.archive, {"archived": False}, name="restore_campaign"),
    path("view-as/<int:member>/", people.view_as, name="view_as"),
    path("view-as/stop/", people.stop_viewing_as, name="stop_viewing_as"),
    path("do/<slug:slug>/", web.act, name="act"),
    path("menu/<slug:name>/<int:id>/", web.menu, name="menu"),
    path("bar/", web.bar, name="bar"),
    path("characters/", characters.character_list, name="characters"),
    path("characters/<int:id>/", characters.sheet, name="sheet"),
    path("characters/<int:id>/stat-block.txt", characters.stat_block, name="stat_block"),
    path("encounters/", encounters.encounter_list, name="encounters"),
    path("encounters/<int:id>/log/", log.log, name="encounter_log"),
    path("encounters/<int:id>/log.md", log.download, {"kind": "md"}, name="encounter_log_markdown"),
    path("encounters/<int:id>/log.json", log.download, {"kind": "json"}, name="encounter_log_json"),
    path("encounters/<int:id>/recap.txt", log.recap, name="recap"),
    path("log/", log.log, name="log"),
    path("log.md", log.download, {"kind": "md"}, name="log_markdown"),
    path("log.json", log.download, {"kind": "json"}, name="log_json"),
    path("log/<int:number>/rolls/", log.rolls, name="event_rolls"),
]
in_a_campaign += [path("", include(module)) for module in subject_urls()]

urlpatterns = [
    path("", people.home, name="home"),
    path("campaigns/new/", people.new_campaign, name="new_campaign"),
    path("rules/", reference.rules, name="rules_index"),
    path("rules/<slug:name>/", reference.rules, name="rules"),
    path("c/<int:campaign>/", include(in_a_campaign)),
    *(route for module in subject_urls() for route in getattr(module, "outside_a_campaign", [])),
]
