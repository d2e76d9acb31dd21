"""Every address. Those of play come first, since Django tries them in order."""

from django.contrib import admin
from django.urls import include, path

from voidscreen import errors, views

urlpatterns = [
    path("healthz", views.healthz, name="healthz"),
    path("c/<int:campaign_id>/stream/", views.stream, name="stream"),
    path("s/<slug:token>/stream/", views.sheet_stream, name="sheet_stream"),
    path("", include("campaigns.web.urls")),
    path("", include("combat.urls")),
    path("", include("campaigns.accounts.urls")),
    path("", include("campaigns.features.advancement.urls")),
    path("", include("campaigns.characters.urls")),
    path("", include("campaigns.features.approvals.urls")),
    path("", include("campaigns.features.builder.urls")),
    path("", include("campaigns.features.clock.urls")),
    path("", include("campaigns.features.encounters.urls")),
    path("", include("campaigns.equipment.urls")),
    path("", include("campaigns.abilities.urls")),
    path("", include("campaigns.features.journal.urls")),
    path("", include("campaigns.features.history.urls")),
    path("", include("campaigns.features.loot.urls")),
    path("", include("campaigns.features.members.urls")),
    path("", include("campaigns.features.home.urls")),
    path("", include("campaigns.features.settings.urls")),
    path("", include("campaigns.features.reference.urls")),
    path("", include("campaigns.features.search.urls")),
    path("", include("campaigns.features.sharing.urls")),
    path("", include("campaigns.features.transfer.urls")),
    path("", include("combat.odds.urls")),
    path("", include("combat.nomad.urls")),
    path("", include("combat.savage.urls")),
    path("", include("combat.rehearsal.urls")),
    path("", include("combat.screen.urls")),
    path("", include("hazards.urls")),
    path("", include("campaigns.pictures.urls")),
    path("", include("campaigns.features.links.urls")),
    path("", include("campaigns.features.adventures.urls")),
    path("", include("campaigns.features.random_tables.urls")),
    path("", include("hazards.forecasts.urls")),
    path("admin/", admin.site.urls),
]

handler400 = errors.bad_request
handler403 = errors.forbidden
handler404 = errors.not_found
handler500 = errors.server_error
