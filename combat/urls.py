from django.urls import path

from combat import views

urlpatterns = [
    path("c/<int:campaign>/fights/<int:id>/", views.fight_page, name="fight"),
    path("c/<int:campaign>/fights/library/", views.library_npc, name="library_preview"),
    path("c/<int:campaign>/table/", views.table, name="table"),
]
