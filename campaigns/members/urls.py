from django.urls import path

from campaigns.members import arriving, pages

urlpatterns = [
    path("c/<int:campaign>/members/", pages.members, name="members"),
    path("c/<int:campaign>/members/<int:member>/code/", pages.sign_in_code, name="sign_in_code"),
    path("c/<int:campaign>/members/invitations/<int:pk>/", pages.invitation, name="invitation"),
    path("join/<slug:token>/", arriving.join, name="join"),
    path("back/<slug:token>/", arriving.come_back, name="come_back"),
]
