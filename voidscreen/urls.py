from django.contrib import admin
from django.urls import include, path

from voidscreen import errors, views

urlpatterns = [
    path("healthz", views.healthz, name="healthz"),
    path("c/<int:campaign_id>/stream/", views.stream, name="stream"),
    path("s/<slug:token>/stream/", views.sheet_stream, name="sheet_stream"),
    path("", include("campaigns.urls")),
    path("", include("combat.urls")),
    path("", include("hazards.urls")),
    path("", include("campaigns.accounts.urls")),
    path("admin/", admin.site.urls),
]

handler400 = errors.bad_request
handler403 = errors.forbidden
handler404 = errors.not_found
handler500 = errors.server_error
