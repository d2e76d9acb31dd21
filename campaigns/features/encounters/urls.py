from django.urls import path

from campaigns.features.encounters import views

urlpatterns = [
    path("c/<int:campaign>/encounters/", views.encounter_list, name="encounters"),
]
