from django.urls import path

from campaigns.features.links.views import link_names

urlpatterns = [path("c/<int:campaign>/link-names/", link_names, name="link_names")]
