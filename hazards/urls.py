from django.urls import include, path

from hazards import pages

in_a_campaign = [
    path("hazards/", pages.hazards, name="hazards"),
    path("hazards/<int:id>/", pages.scene_page, name="hazard_scene"),
    path("flares/<int:id>/", pages.flare_page, name="flare"),
    path("searches/", pages.search_list, name="searches"),
]

urlpatterns = [path("c/<int:campaign>/", include(in_a_campaign))]
