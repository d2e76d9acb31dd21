from django.urls import path

from campaigns.clock import pages

urlpatterns = [path("c/<int:campaign>/clock/", pages.clock, name="clock")]
