from django.urls import path

from combat import pages

urlpatterns = [
    path("c/<int:campaign>/fights/<int:id>/", pages.fight_page, name="fight"),
    path("c/<int:campaign>/table/", pages.table, name="table"),
]
