from django.urls import path

from campaigns.encounters import pages

urlpatterns = [
    path("encounters/", pages.encounter_list, name="encounters"),
]
