from django.urls import path

from hazards import views

urlpatterns = [
    path("c/<int:campaign>/hazards/", views.hazards, name="hazards"),
    path("c/<int:campaign>/hazards/<int:id>/", views.scene_page, name="hazard_scene"),
    path("c/<int:campaign>/flares/<int:id>/", views.flare_page, name="flare"),
    path("c/<int:campaign>/searches/", views.search_list, name="searches"),
]
