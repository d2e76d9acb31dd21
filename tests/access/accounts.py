"""Signing in, the admin's account pages, the health check and the streams."""

from django.contrib.contenttypes.models import ContentType

from campaigns.accounts import links
from campaigns.accounts.models import Link, Purpose
from tests.access.world import EVERYONE, MEMBERS, SIGNED_IN, furnish, route

ADMINISTRATOR = {"administrator"}
NOBODY = set()


@furnish(20)
def account_links(world):
    world.account_token = links.issue(Purpose.REFEREE).split("/")[2]
    world.account_link = Link.objects.latest("pk").pk


def outside(name, allowed, arguments=lambda world: [], **options):
    route(name, allowed, arguments, in_campaign=False, **options)


route("stream", MEMBERS)
outside("sheet_stream", EVERYONE, lambda world: [world.sheet_token])
outside("account_link", EVERYONE, lambda world: [world.account_token])
for name in ("sheet_stream", "account_link"):
    outside(name, NOBODY, lambda world: ["not-a-token"])
outside("healthz", EVERYONE)
outside("sign_in", EVERYONE)
outside("sign_up", NOBODY)  # Until an administrator opens it.
outside("password_change", SIGNED_IN)
outside("sign_out", NOBODY)  # A link or an image must not sign anyone out. It takes a POST.
outside("admin:logout", EVERYONE - ADMINISTRATOR)  # The same, and it only sends the rest to the admin's door.

for page in ("index", "login", "jsi18n", "password_change", "password_change_done"):
    outside(f"admin:{page}", ADMINISTRATOR)
outside("admin:app_list", ADMINISTRATOR, lambda world: ["accounts"])
for page in ("invite_referee", "set_sign_up"):
    outside(f"admin:{page}", ADMINISTRATOR, method="post")
outside("admin:reset_password", ADMINISTRATOR, lambda world: [world.member.user_id], method="post")
for model in ("user", "link"):
    outside(f"admin:accounts_{model}_changelist", ADMINISTRATOR)
    outside(f"admin:accounts_{model}_add", NOBODY)
for page, allowed in {"change": ADMINISTRATOR, "history": ADMINISTRATOR, "delete": NOBODY}.items():
    outside(f"admin:accounts_user_{page}", allowed, lambda world: [world.member.user_id])
    outside(f"admin:accounts_link_{page}", ADMINISTRATOR, lambda world: [world.account_link])
outside("admin:autocomplete", NOBODY)
# Django's shortcut would send an administrator to any model's own address, and some of those are keys.
outside(
    "admin:view_on_site",
    NOBODY,
    lambda world: [ContentType.objects.get_for_model(world.invitation).pk, world.invitation.pk],
)
