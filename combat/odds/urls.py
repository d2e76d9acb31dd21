from django.urls import path

from combat.odds import views

urlpatterns = [
    path("c/<int:campaign>/odds/", views.for_campaign, name="odds"),
    path("odds/", views.index, name="odds_index"),
    path("odds/parry/", views.parry, name="parry_odds"),
    path("odds/trait/", views.trait, name="trait_odds"),
]
