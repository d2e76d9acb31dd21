from django.urls import path

from campaigns.features.loot.views import wares

urlpatterns = [path("c/<int:campaign>/characters/<int:id>/wares/", wares, name="wares")]
