"""The shared tables. A campaign's own rows belong to its referee, and cannot be reached from here."""

from typing import Any

from django.contrib import admin
from django.contrib.admin.options import IncorrectLookupParameters
from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import URLPattern, path, reverse

from campaigns.engine.text import fold, has_words
from campaigns.equipment import services
from campaigns.equipment.forms import SharedEquipmentForm
from campaigns.equipment.history_views import history_page
from campaigns.equipment.layouts import COLUMNS, LAYOUTS, system_choices
from campaigns.equipment.models import Equipment
from campaigns.equipment.selectors import table_of
from campaigns.equipment.transfers import Show, download, import_page
from campaigns.equipment.wording import shown, summary

TABLE = "admin:equipment_equipment_changelist"


class GameFilter(admin.SimpleListFilter):
    title = parameter_name = "game"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return list(system_choices())

    def queryset(self, request: HttpRequest, queryset: QuerySet[Equipment]) -> QuerySet[Equipment]:
        if self.value() not in (None, *LAYOUTS):
            raise IncorrectLookupParameters
        return queryset.filter(game=self.value()) if self.value() else queryset


@admin.register(Equipment)
class EquipmentAdmin(admin.ModelAdmin[Equipment]):
    form = SharedEquipmentForm
    list_display = ["name", "game", "kind", "figures", "price", "concealment"]
    list_filter = [GameFilter, "kind", "concealment", "special"]
    search_fields = ["name", "notes", "damage"]
    actions = ["export_csv", "export_xlsx"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Equipment]:
        return table_of(None).order_by("name", "game")

    def get_readonly_fields(self, request: HttpRequest, obj: Equipment | None = None) -> list[str]:
        return ["game_title"] if obj else []

    def get_fieldsets(self, request: HttpRequest, obj: Equipment | None = None) -> Any:
        common = [column for column in COLUMNS if all(column in game.columns for game in LAYOUTS.values())]
        fieldsets: list[Any] = [(None, {"fields": ["game_title" if obj else "game", *common]})]
        for game, title in system_choices():
            if not obj or obj.game == game:
                own = [column for column in LAYOUTS[game].columns if column not in common]
                fieldsets.append((f"{title} only", {"fields": own}))
        return fieldsets

    def save_model(self, request: HttpRequest, obj: Equipment, form: Any, change: bool) -> None:
        services.save_row(obj, request.user.get_username())

    def delete_model(self, request: HttpRequest, obj: Equipment) -> None:
        services.delete_rows(None, [obj.pk], request.user.get_username())

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[Equipment]) -> None:
        services.delete_rows(None, list(queryset.values_list("pk", flat=True)), request.user.get_username())

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Equipment], search_term: str
    ) -> tuple[QuerySet[Equipment], bool]:
        """Matched here, because neither database ignores accents."""
        if words := fold(search_term).replace('"', " ").split():
            rows = queryset.values_list("pk", *self.search_fields)
            queryset = queryset.filter(
                pk__in=[pk for pk, *texts in rows if has_words(" ".join(texts), words)]
            )
        return queryset, False

    @admin.display(description="game")
    def game_title(self, row: Equipment) -> str:
        return dict(system_choices())[row.game]

    @admin.display(description="figures")
    def figures(self, row: Equipment) -> str:
        return summary(row.gear(), LAYOUTS[row.game])

    @admin.display(description="cost", ordering="cost")
    def price(self, row: Equipment) -> str:
        return shown(row.gear(), "cost")

    @admin.action(description="Export selected items as CSV", permissions=["view"])
    def export_csv(self, request: HttpRequest, rows: QuerySet[Equipment]) -> HttpResponse:
        return download(rows, "equipment", "csv")

    @admin.action(description="Export selected items as XLSX", permissions=["view"])
    def export_xlsx(self, request: HttpRequest, rows: QuerySet[Equipment]) -> HttpResponse:
        return download(rows, "equipment", "xlsx")

    def get_urls(self) -> list[URLPattern]:
        guarded = self.admin_site.admin_view
        return [
            path("import/", guarded(self.import_view), name="equipment_equipment_import"),
            path("changes/", guarded(self.changes_view), name="equipment_equipment_changes"),
            path("export.<slug:extension>", guarded(self.export_view), name="equipment_equipment_export"),
            *super().get_urls(),
        ]

    def import_view(self, request: HttpRequest) -> HttpResponse:
        if not (self.has_add_permission(request) and self.has_change_permission(request)):
            raise PermissionDenied
        return import_page(request, None, self._frame(request, "import", "Import equipment"), reverse(TABLE))

    def changes_view(self, request: HttpRequest) -> HttpResponse:
        needed = (self.has_add_permission, self.has_change_permission, self.has_delete_permission)
        if not all(has_permission(request) for has_permission in needed):
            raise PermissionDenied
        return history_page(request, None, self._frame(request, "history", "Recent changes"), reverse(TABLE))

    def _frame(self, request: HttpRequest, template: str, title: str) -> Show:
        context = self.admin_site.each_context(request) | {"opts": self.opts, "title": title}
        return lambda step: render(request, f"admin/equipment/{template}.html", context | step)

    def export_view(self, request: HttpRequest, extension: str) -> HttpResponse:
        """The rows that the list's search and filters leave, from every page of it."""
        if not self.has_view_permission(request):
            raise PermissionDenied
        try:
            rows = self.get_changelist_instance(request).get_queryset(request)
        except IncorrectLookupParameters:
            return redirect(TABLE)
        return download(rows, "equipment", extension)
