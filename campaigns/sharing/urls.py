from django.urls import path

from campaigns.sharing import pages

urlpatterns = [
    path("c/<int:campaign>/characters/<int:id>/link/", pages.sheet_link, name="sheet_link"),
    path("s/<slug:token>/", pages.shared_sheet, name="shared_sheet"),
]
