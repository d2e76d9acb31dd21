from django.urls import path

from campaigns.loot.pages import wares

urlpatterns = [path("c/<int:campaign>/characters/<int:id>/wares/", wares, name="wares")]
