from axes.utils import reset as unlock
from django.contrib.auth import login
from django.db import IntegrityError, transaction
from django.http import HttpRequest

from campaigns.accounts.models import Policy, Purpose, User

ONLY_CAMPAIGN = "only_campaign"


class NameTakenError(Exception):
    pass


def create_account(name: str, password: str, *, referee: bool = False, administrator: bool = False) -> User:
    try:
        with transaction.atomic():
            return User.objects.create_user(
                name,
                password=password,
                is_referee=referee or administrator,
                is_staff=administrator,
                is_superuser=administrator,
            )
    except IntegrityError as error:
        raise NameTakenError(name) from error


def set_password(user: User, password: str) -> None:
    """Change a password, which ends the account's sessions, its reset links and any lockout."""
    user.set_password(password)
    user.save(update_fields=["password"])
    user.links.filter(purpose=Purpose.RESET).delete()
    unlock(username=user.folded_name)


def sign_in(request: HttpRequest, user: User, *, only_campaign: int | None = None) -> None:
    """Start a new session: a full one, or one that reaches a single campaign."""
    request.session.flush()
    login(request, user)
    if only_campaign is not None:
        request.session[ONLY_CAMPAIGN] = only_campaign


def is_confined(request: HttpRequest) -> bool:
    """Whether this session was opened without a password, for one campaign only."""
    return ONLY_CAMPAIGN in request.session


def sign_up_is_open() -> bool:
    return Policy.objects.filter(sign_up_open=True).exists()


def set_sign_up(*, is_open: bool) -> None:
    Policy.objects.update_or_create(pk=1, defaults={"sign_up_open": is_open})


def may_start_campaigns(request: HttpRequest) -> bool:
    return isinstance(request.user, User) and request.user.is_referee and not is_confined(request)
