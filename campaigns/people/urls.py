from django.urls import path

from campaigns.people import pages

urlpatterns = [
    path("c/<int:campaign>/", pages.campaign, name="campaign"),
    path("c/<int:campaign>/settings/", pages.settings, name="settings"),
    path("c/<int:campaign>/archive/", pages.archive, {"archived": True}, name="archive_campaign"),
    path("c/<int:campaign>/restore/", pages.archive, {"archived": False}, name="restore_campaign"),
    path("c/<int:campaign>/view-as/<int:member>/", pages.view_as, name="view_as"),
    path("c/<int:campaign>/view-as/stop/", pages.stop_viewing_as, name="stop_viewing_as"),
    path("", pages.home, name="home"),
    path("campaigns/new/", pages.new_campaign, name="new_campaign"),
]
