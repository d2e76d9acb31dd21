from django.urls import path

from campaigns.features.approvals import views

urlpatterns = [
    path("c/<int:campaign>/characters/<int:id>/review/", views.build_review, name="build_review"),
]
