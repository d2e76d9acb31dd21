from django.urls import path

from combat.rehearsal import pages

urlpatterns = [
    path("fights/<int:id>/rehearsal/", pages.rehearsal, name="rehearsal"),
    path("fights/<int:id>/rehearsal/progress/", pages.progress, name="rehearsal_progress"),
    path("fights/<int:id>/rehearsal/<int:run>/cancel/", pages.cancel, name="cancel_rehearsal"),
    path("fights/<int:id>/rehearsal/<int:run>/forget/", pages.forget, name="forget_rehearsal"),
]
