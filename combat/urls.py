from django.urls import URLPattern, URLResolver, include, path

from campaigns.discovery import subject_urls
from combat import pages

in_a_campaign: list[URLPattern | URLResolver] = [
    path("fights/<int:id>/", pages.fight_page, name="fight"),
    path("table/", pages.table, name="table"),
    path("tv/", pages.tv, name="tv"),
    *(path("", include(module)) for module in subject_urls("combat")),
]

urlpatterns = [
    path("c/<int:campaign>/", include(in_a_campaign)),
    *(route for module in subject_urls("combat") for route in getattr(module, "outside_a_campaign", [])),
]
