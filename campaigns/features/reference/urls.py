from django.urls import path

from campaigns.features.reference import views

urlpatterns = [
    path("rules/", views.rules, name="rules_index"),
    path("rules/<slug:name>/", views.rules, name="rules"),
]
