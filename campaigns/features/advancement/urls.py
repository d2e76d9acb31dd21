from django.urls import path

from campaigns.features.advancement.views import career_page

urlpatterns = [path("c/<int:campaign>/characters/<int:id>/career/", career_page, name="career")]
