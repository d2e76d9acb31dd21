from django.urls import path

from campaigns.encounters import pages

urlpatterns = [
    path("c/<int:campaign>/encounters/", pages.encounter_list, name="encounters"),
]
