from django.urls import path

from campaigns.loot.pages import wares

urlpatterns = [path("characters/<int:id>/wares/", wares, name="wares")]
