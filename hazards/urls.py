from django.urls import path

from campaigns.discovery import routes
from hazards import pages

urlpatterns = routes(
    "hazards",
    path("hazards/", pages.hazards, name="hazards"),
    path("hazards/<int:id>/", pages.scene_page, name="hazard_scene"),
    path("flares/<int:id>/", pages.flare_page, name="flare"),
    path("searches/", pages.search_list, name="searches"),
)
