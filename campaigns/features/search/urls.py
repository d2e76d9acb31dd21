from django.urls import path

from campaigns.features.search.views import find_page

urlpatterns = [path("c/<int:campaign>/find/", find_page, name="find")]
