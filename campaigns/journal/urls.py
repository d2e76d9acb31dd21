from django.urls import path

from campaigns.journal import pages

urlpatterns = [
    path("journal/", pages.journal, name="journal"),
    path("journal/<int:pk>/", pages.entry, name="journal_entry"),
]
