from django.urls import path

from campaigns.equipment import views

urlpatterns = [
    path("equipment/", views.equipment, name="equipment"),
    path("equipment/new/", views.add, name="equipment_add"),
    path("equipment/import/", views.import_file, name="equipment_import"),
    path("equipment/export.<slug:extension>", views.export, name="equipment_export"),
    path("equipment/<int:row>/", views.edit, name="equipment_edit"),
    path("equipment/<int:row>/copy/", views.copy, name="equipment_copy"),
    path("equipment/<int:row>/delete/", views.delete, name="equipment_delete"),
]
