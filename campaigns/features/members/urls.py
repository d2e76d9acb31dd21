from django.urls import path

from campaigns.features.members import arriving, views

urlpatterns = [
    path("c/<int:campaign>/members/", views.members, name="members"),
    path("c/<int:campaign>/members/<int:member>/code/", views.sign_in_code, name="sign_in_code"),
    path("c/<int:campaign>/members/invitations/<int:pk>/", views.invitation, name="invitation"),
    path("join/<slug:token>/", arriving.join, name="join"),
    path("back/<slug:token>/", arriving.come_back, name="come_back"),
]
