from django.urls import path

from campaigns.web import views

urlpatterns = [
    path("c/<int:campaign>/do/<slug:slug>/", views.act, name="act"),
    path("c/<int:campaign>/bar/", views.bar, name="bar"),
]
