from django.urls import path

from campaigns.clock import pages

urlpatterns = [path("clock/", pages.clock, name="clock")]
