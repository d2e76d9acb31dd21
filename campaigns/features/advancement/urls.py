from django.urls import path

from campaigns.features.advancement.spending_views import advance_page
from campaigns.features.advancement.views import career_page

urlpatterns = [
    path("c/<int:campaign>/characters/<int:id>/career/", career_page, name="career"),
    path("c/<int:campaign>/characters/<int:id>/advance/", advance_page, name="advance"),
]
