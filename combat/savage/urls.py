from django.urls import path

from combat.savage import views

urlpatterns = [path("odds/trait/", views.odds_page, name="trait_odds")]
