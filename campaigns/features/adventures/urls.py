from django.urls import path

from campaigns.features.adventures import views

urlpatterns = [
    path("c/<int:campaign>/adventures/", views.adventure_list, name="adventures"),
    path("c/<int:campaign>/adventures/<int:pk>/", views.adventure_page, name="adventure"),
    path("c/<int:campaign>/adventures/scenes/<int:pk>/", views.scene_page, name="adventure_scene"),
]
