from django.urls import path

from campaigns.characters import views

urlpatterns = [
    path("c/<int:campaign>/characters/", views.character_list, name="characters"),
    path("c/<int:campaign>/characters/<int:id>/", views.sheet, name="sheet"),
    path("c/<int:campaign>/characters/<int:id>/stat-block.txt", views.stat_block, name="stat_block"),
]
