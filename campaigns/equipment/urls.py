from django.urls import path

from campaigns.equipment import views

urlpatterns = [
    path("c/<int:campaign>/equipment/", views.equipment, name="equipment"),
    path("c/<int:campaign>/equipment/new/", views.add, name="equipment_add"),
    path("c/<int:campaign>/equipment/import/", views.import_file, name="equipment_import"),
    path("c/<int:campaign>/equipment/offer/", views.offer, name="equipment_offer"),
    path("c/<int:campaign>/equipment/history/", views.history, name="equipment_history"),
    path("c/<int:campaign>/equipment/export.<slug:extension>", views.export, name="equipment_export"),
    path("c/<int:campaign>/equipment/<int:row>/", views.edit, name="equipment_edit"),
    path("c/<int:campaign>/equipment/<int:row>/copy/", views.copy, name="equipment_copy"),
    path("c/<int:campaign>/equipment/<int:row>/delete/", views.delete, name="equipment_delete"),
]
