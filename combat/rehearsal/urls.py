from django.urls import path

from combat.rehearsal import views

urlpatterns = [
    path("c/<int:campaign>/fights/<int:id>/rehearsal/", views.rehearsal, name="rehearsal"),
    path("c/<int:campaign>/fights/<int:id>/rehearsal/progress/", views.progress, name="rehearsal_progress"),
    path(
        "c/<int:campaign>/fights/<int:id>/rehearsal/<int:run>/cancel/", views.cancel, name="cancel_rehearsal"
    ),
    path(
        "c/<int:campaign>/fights/<int:id>/rehearsal/<int:run>/forget/", views.forget, name="forget_rehearsal"
    ),
]
