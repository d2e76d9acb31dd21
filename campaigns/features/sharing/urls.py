from django.urls import path

from campaigns.features.sharing import views

urlpatterns = [
    path("c/<int:campaign>/characters/<int:id>/link/", views.sheet_link, name="sheet_link"),
    path("s/<slug:token>/", views.shared_sheet, name="shared_sheet"),
    path(
        "s/<slug:token>/pictures/<slug:digest>/<slug:size>.webp", views.linked_picture, name="linked_picture"
    ),
]
