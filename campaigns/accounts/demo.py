"""The demo's three accounts. They have no passwords: only their links sign in."""

from django.db import transaction

from campaigns.accounts import links
from campaigns.accounts.models import Link, Purpose, User, fold
from campaigns.demo import stock

RIGHTS = {
    "Referee": {"is_referee": True},
    "Player": {},
    "Administrator": {"is_referee": True, "is_staff": True, "is_superuser": True},
}


@transaction.atomic
def open_demo() -> dict[str, str]:
    """Stock the demo if it is empty, and return a new link's path for each role."""
    accounts = {role: _account(role) for role in RIGHTS}
    if not accounts["Referee"].memberships.exists():
        stock(accounts["Referee"], accounts["Player"])
    Link.objects.filter(purpose=Purpose.DEMO).delete()
    return {role: links.issue(Purpose.DEMO, user) for role, user in accounts.items()}


def _account(role: str) -> User:
    user = User.objects.filter(folded_name=fold(role)).first() or User.objects.create_user(role)
    # A visitor may have taken these rights away in the admin.
    User.objects.filter(pk=user.pk).update(is_active=True, **RIGHTS[role])
    user.refresh_from_db()
    return user
