from django.urls import path

from campaigns.features.random_tables import views

urlpatterns = [
    path("c/<int:campaign>/adventures/tables/", views.table_list, name="random_tables"),
    path("c/<int:campaign>/adventures/tables/<int:id>/", views.table_page, name="random_table"),
]
