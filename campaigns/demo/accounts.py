"""The demo's three accounts. They have no passwords: only their links sign in."""

from campaigns.accounts import links
from campaigns.accounts.models import Link, Purpose, User, fold

RIGHTS = {
    "Referee": {"is_referee": True},
    "Player": {},
    "Administrator": {"is_referee": True, "is_staff": True, "is_superuser": True},
}


def demo_accounts() -> dict[str, User]:
    """By role, made if need be."""
    return {role: _account(role) for role in RIGHTS}


def new_links(accounts: dict[str, User]) -> dict[str, str]:
    """The path of a new sign-in link for each role. The earlier ones stop working."""
    Link.objects.filter(purpose=Purpose.DEMO).delete()
    return {role: links.issue(Purpose.DEMO, user) for role, user in accounts.items()}


def _account(role: str) -> User:
    user = User.objects.filter(folded_name=fold(role)).first() or User.objects.create_user(role)
    # A visitor may have taken these rights away in the admin.
    User.objects.filter(pk=user.pk).update(is_active=True, **RIGHTS[role])
    user.refresh_from_db()
    return user
