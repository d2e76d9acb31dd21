from django.urls import path

from campaigns.features.clock import views

urlpatterns = [path("c/<int:campaign>/clock/", views.clock, name="clock")]
