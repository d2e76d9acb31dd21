from django.urls import path

from campaigns.features.journal import views

urlpatterns = [
    path("c/<int:campaign>/journal/", views.journal, name="journal"),
    path("c/<int:campaign>/journal/<int:pk>/", views.entry, name="journal_entry"),
]
