from django.urls import path

from campaigns.features.home import views

urlpatterns = [
    path("c/<int:campaign>/", views.campaign, name="campaign"),
    path("c/<int:campaign>/view-as/<int:member>/", views.view_as, name="view_as"),
    path("c/<int:campaign>/view-as/stop/", views.stop_viewing_as, name="stop_viewing_as"),
    path("", views.home, name="home"),
    path("campaigns/new/", views.new_campaign, name="new_campaign"),
]
