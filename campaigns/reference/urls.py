from django.urls import path

from campaigns.reference import pages

urlpatterns = [
    path("rules/", pages.rules, name="rules_index"),
    path("rules/<slug:name>/", pages.rules, name="rules"),
]
