from django.apps import AppConfig, apps
from django.contrib.admin.apps import AdminConfig
from django.db.backends.signals import connection_created
from django.db.models.signals import pre_migrate


class VoidscreenConfig(AppConfig):
    name = "voidscreen"

    def ready(self) -> None:
        import voidscreen.features  # noqa: F401
        from voidscreen.backups import copy_before_migrating
        from voidscreen.database import remember_file

        # The signal comes once for each app that has models; any one of them will do.
        pre_migrate.connect(copy_before_migrating, sender=apps.get_app_config("accounts"))
        connection_created.connect(remember_file)


class VoidscreenAdminConfig(AdminConfig):
    default_site = "campaigns.accounts.site.Admin"
