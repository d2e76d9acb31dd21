from django.urls import path

from campaigns.sharing import pages

urlpatterns = [path("characters/<int:id>/link/", pages.sheet_link, name="sheet_link")]
outside_a_campaign = [path("s/<slug:token>/", pages.shared_sheet, name="shared_sheet")]
