from django.urls import path

from campaigns.equipment import pages

urlpatterns = [
    path("c/<int:campaign>/equipment/", pages.equipment, name="equipment"),
    path("c/<int:campaign>/equipment/new/", pages.add, name="equipment_add"),
    path("c/<int:campaign>/equipment/import/", pages.import_file, name="equipment_import"),
    path("c/<int:campaign>/equipment/offer/", pages.offer, name="equipment_offer"),
    path("c/<int:campaign>/equipment/history/", pages.history, name="equipment_history"),
    path("c/<int:campaign>/equipment/export.<slug:extension>", pages.export, name="equipment_export"),
    path("c/<int:campaign>/equipment/<int:row>/", pages.edit, name="equipment_edit"),
    path("c/<int:campaign>/equipment/<int:row>/copy/", pages.copy, name="equipment_copy"),
    path("c/<int:campaign>/equipment/<int:row>/delete/", pages.delete, name="equipment_delete"),
]
