from django.urls import path

from campaigns.features.settings import views

urlpatterns = [
    path("c/<int:campaign>/settings/", views.settings, name="settings"),
    path("c/<int:campaign>/archive/", views.archive, {"archived": True}, name="archive_campaign"),
    path("c/<int:campaign>/restore/", views.archive, {"archived": False}, name="restore_campaign"),
]
