from django.urls import path

from campaigns.discovery import routes
from campaigns.web import views

urlpatterns = routes(
    "campaigns",
    path("do/<slug:slug>/", views.act, name="act"),
    path("menu/<slug:name>/<int:id>/", views.menu, name="menu"),
    path("bar/", views.bar, name="bar"),
)
