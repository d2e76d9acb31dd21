from django.urls import path

from combat.nomad import views

urlpatterns = [path("odds/parry/", views.odds_page, name="parry_odds")]
