from typing import Any

from django import forms
from django.conf import settings
from django.contrib.auth.forms import AuthenticationForm, UsernameField
from django.contrib.auth.password_validation import validate_password
from django.core.exceptions import ValidationError

from campaigns.accounts import services
from campaigns.accounts.models import NAME_LENGTH, NAME_TAKEN, User, fold, validate_name


def new_password_field(label: str) -> forms.CharField:
    return forms.CharField(
        label=label,
        strip=False,
        max_length=200,
        validators=[validate_password],
        widget=forms.PasswordInput({"autocomplete": "new-password"}),
        help_text="At least 8 characters. A few words are easy to type on a phone.",
    )


class NewAccountForm(forms.Form):
    """A name and a password. Subclass it to ask for more."""

    username = UsernameField(
        label="Your name",
        max_length=NAME_LENGTH,
        validators=[validate_name],
        help_text="You sign in with it, and your table sees it.",
        widget=forms.TextInput({"autofocus": True}),
    )
    password = new_password_field("Password")

    def clean_username(self) -> str:
        name = " ".join(self.cleaned_data["username"].split())
        if User.objects.filter(folded_name=fold(name)).exists():
            raise ValidationError(NAME_TAKEN)
        return name

    def create(self, *, referee: bool = False, administrator: bool = False) -> User | None:
        """The new account, or None with the reasons on the form."""
        if not self.is_valid():
            return None
        name, password = self.cleaned_data["username"], self.cleaned_data["password"]
        try:
            return services.create_account(name, password, referee=referee, administrator=administrator)
        except services.NameTakenError:
            self.add_error("username", NAME_TAKEN)
            return None


class SignInForm(AuthenticationForm):
    @property
    def locked_out(self) -> bool:
        return getattr(self.request, "axes_locked_out", False)

    def get_invalid_login_error(self) -> ValidationError:
        if self.locked_out:
            minutes = settings.AXES_COOLOFF_TIME.seconds // 60
            return ValidationError(f"Too many wrong passwords for this name. Try again in {minutes} minutes.")
        return ValidationError("That name and password do not match. Capitals matter in the password.")


class NewPasswordForm(forms.Form):
    password = new_password_field("New password")


class PasswordChangeForm(NewPasswordForm):
    old_password = forms.CharField(
        label="Current password",
        strip=False,
        widget=forms.PasswordInput({"autocomplete": "current-password", "autofocus": True}),
    )
    field_order = ["old_password", "password"]

    def __init__(self, user: User, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.user = user

    def clean_old_password(self) -> None:
        if not self.user.check_password(self.cleaned_data["old_password"]):
            raise ValidationError("That is not your current password.")
