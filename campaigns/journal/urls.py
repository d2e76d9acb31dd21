from django.urls import path

from campaigns.journal import pages

urlpatterns = [
    path("c/<int:campaign>/journal/", pages.journal, name="journal"),
    path("c/<int:campaign>/journal/<int:pk>/", pages.entry, name="journal_entry"),
]
