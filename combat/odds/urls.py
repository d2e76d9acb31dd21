from django.urls import path

from combat.odds import pages

urlpatterns = [path("odds/", pages.for_campaign, name="odds")]

outside_a_campaign = [
    path("odds/", pages.index, name="odds_index"),
    path("odds/parry/", pages.parry, name="parry_odds"),
    path("odds/trait/", pages.trait, name="trait_odds"),
]
