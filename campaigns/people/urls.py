from django.urls import path

from campaigns.people import pages

urlpatterns = [
    path("", pages.campaign, name="campaign"),
    path("settings/", pages.settings, name="settings"),
    path("archive/", pages.archive, {"archived": True}, name="archive_campaign"),
    path("restore/", pages.archive, {"archived": False}, name="restore_campaign"),
    path("view-as/<int:member>/", pages.view_as, name="view_as"),
    path("view-as/stop/", pages.stop_viewing_as, name="stop_viewing_as"),
]

outside_a_campaign = [
    path("", pages.home, name="home"),
    path("campaigns/new/", pages.new_campaign, name="new_campaign"),
]
