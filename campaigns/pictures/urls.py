from django.urls import path

from campaigns.pictures import views

urlpatterns = [
    path("c/<int:campaign>/pictures/<slug:digest>/<slug:size>.webp", views.picture, name="picture"),
]
