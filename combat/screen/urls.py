from django.urls import path

from combat.screen import views

urlpatterns = [
    path("c/<int:campaign>/tv/", views.tv, name="tv"),
    # Under s/, as a sheet's link is: it shares that stream's route, and logs mask what follows s/.
    path("s/<slug:token>/tv/", views.shared_screen, name="shared_screen"),
]
