from django.urls import path

from campaigns.characters import pages

urlpatterns = [
    path("c/<int:campaign>/characters/", pages.character_list, name="characters"),
    path("c/<int:campaign>/characters/<int:id>/", pages.sheet, name="sheet"),
    path("c/<int:campaign>/characters/<int:id>/stat-block.txt", pages.stat_block, name="stat_block"),
]
