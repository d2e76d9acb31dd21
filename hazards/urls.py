from django.urls import path

from hazards import pages

urlpatterns = [
    path("c/<int:campaign>/hazards/", pages.hazards, name="hazards"),
    path("c/<int:campaign>/hazards/<int:id>/", pages.scene_page, name="hazard_scene"),
    path("c/<int:campaign>/flares/<int:id>/", pages.flare_page, name="flare"),
    path("c/<int:campaign>/searches/", pages.search_list, name="searches"),
]
