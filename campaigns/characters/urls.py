from django.urls import path

from campaigns.characters import pages

urlpatterns = [
    path("characters/", pages.character_list, name="characters"),
    path("characters/<int:id>/", pages.sheet, name="sheet"),
    path("characters/<int:id>/stat-block.txt", pages.stat_block, name="stat_block"),
]
