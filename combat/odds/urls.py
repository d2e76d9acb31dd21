from django.urls import path

from combat.odds import pages

urlpatterns = [
    path("c/<int:campaign>/odds/", pages.for_campaign, name="odds"),
    path("odds/", pages.index, name="odds_index"),
    path("odds/parry/", pages.parry, name="parry_odds"),
    path("odds/trait/", pages.trait, name="trait_odds"),
]
