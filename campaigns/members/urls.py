from django.urls import path

from campaigns.members import arriving, pages

urlpatterns = [
    path("members/", pages.members, name="members"),
    path("members/<int:member>/code/", pages.sign_in_code, name="sign_in_code"),
    path("members/invitations/<int:pk>/", pages.invitation, name="invitation"),
]
outside_a_campaign = [
    path("join/<slug:token>/", arriving.join, name="join"),
    path("back/<slug:token>/", arriving.come_back, name="come_back"),
]
