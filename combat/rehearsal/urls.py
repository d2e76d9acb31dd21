from django.urls import path

from combat.rehearsal import pages

urlpatterns = [
    path("c/<int:campaign>/fights/<int:id>/rehearsal/", pages.rehearsal, name="rehearsal"),
    path("c/<int:campaign>/fights/<int:id>/rehearsal/progress/", pages.progress, name="rehearsal_progress"),
    path(
        "c/<int:campaign>/fights/<int:id>/rehearsal/<int:run>/cancel/", pages.cancel, name="cancel_rehearsal"
    ),
    path(
        "c/<int:campaign>/fights/<int:id>/rehearsal/<int:run>/forget/", pages.forget, name="forget_rehearsal"
    ),
]
