from django.urls import path

from campaigns.features.builder import views

urlpatterns = [
    path("c/<int:campaign>/characters/build/", views.build, name="build"),
    path("c/<int:campaign>/characters/build/discard/", views.discard, name="discard_build"),
    path("c/<int:campaign>/characters/<int:id>/build/", views.build, name="rebuild"),
    path("c/<int:campaign>/characters/<int:id>/build/discard/", views.discard, name="discard_rebuild"),
]
