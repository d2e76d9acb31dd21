from django.urls import path

from combat.odds import views

urlpatterns = [
    path("c/<int:campaign>/odds/", views.for_campaign, name="odds"),
    path("odds/", views.index, name="odds_index"),
]
