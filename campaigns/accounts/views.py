from http import HTTPStatus
from typing import Any, cast

from django.contrib import messages
from django.contrib.auth import logout, update_session_auth_hash
from django.contrib.auth.decorators import login_required
from django.contrib.auth.views import redirect_to_login
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.forms import BaseForm
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect, QueryDict
from django.shortcuts import redirect, render
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_POST
from django_htmx.http import HttpResponseClientRedirect

from campaigns.accounts import links, services
from campaigns.accounts.forms import NewAccountForm, NewPasswordForm, PasswordChangeForm, SignInForm
from campaigns.accounts.limits import rate_limit
from campaigns.accounts.models import Link, Purpose, User
from campaigns.accounts.refusals import refusal
from campaigns.common.http import HtmxRequest

HOME = "/"


def _posted(request: HttpRequest) -> QueryDict | None:
    return request.POST if request.method == "POST" else None


def _form_page(request: HttpRequest, name: str, form: BaseForm, **context: Any) -> HttpResponse:
    status = HTTPStatus.UNPROCESSABLE_ENTITY if form.errors else HTTPStatus.OK
    return render(request, f"accounts/{name}.html", {"form": form, **context}, status=status)


@sensitive_post_parameters()
@rate_limit("sign-in", limit=100, minutes=5, methods=["POST"])
def sign_in(request: HtmxRequest) -> HttpResponse:
    if htmx := request.htmx:
        # A live page's session has ended. Take the whole page here, rather than put this form in a panel.
        return HttpResponseClientRedirect(redirect_to_login(htmx.current_url_abs_path or HOME).url)
    form = SignInForm(request, _posted(request))
    if form.is_valid():
        services.sign_in(request, form.get_user())
        wanted = request.POST.get("next") or request.GET.get("next", "")
        here = wanted.startswith("/") and url_has_allowed_host_and_scheme(wanted, allowed_hosts=None)
        return HttpResponseRedirect(wanted if here else HOME)
    response = _form_page(
        request, "sign_in", form, sign_up_open=services.sign_up_is_open(), set_up=links.has_administrator()
    )
    if form.locked_out:
        response.status_code = HTTPStatus.TOO_MANY_REQUESTS
    return response


@require_POST
def sign_out(request: HttpRequest) -> HttpResponse:
    logout(request)
    return redirect("sign_in")


@sensitive_post_parameters()
@rate_limit("sign-up", limit=40, minutes=10, methods=["POST"])
def sign_up(request: HttpRequest) -> HttpResponse:
    if not services.sign_up_is_open():
        reason = "Ask your referee for an invitation, or this server's administrator for an account."
        return refusal(request, HTTPStatus.NOT_FOUND, "Sign-up is closed", reason)
    form = NewAccountForm(_posted(request))
    if user := form.create(referee=True):
        services.sign_in(request, user)
        return redirect(HOME)
    return _form_page(request, "new_referee", form)


@sensitive_post_parameters()
@login_required
@rate_limit("password", limit=40, minutes=10, methods=["POST"])
def password_change(request: HttpRequest) -> HttpResponse:
    if services.is_confined(request):
        raise PermissionDenied("This sign-in is for one campaign only. Sign in with your password first.")
    user = cast(User, request.user)
    form = PasswordChangeForm(user, _posted(request))
    if form.is_valid():
        services.set_password(user, form.cleaned_data["password"])
        update_session_auth_hash(request, user)
        messages.success(request, "Your password is changed, and your other devices are signed out.")
        return redirect(HOME)
    return _form_page(request, "password_change", form)


@sensitive_post_parameters()
@rate_limit("link", limit=100, minutes=5)
def account_link(request: HttpRequest, token: str) -> HttpResponse:
    """Opening a link spends nothing, since chat apps open links to preview them. Sending its form does."""
    link = links.find(token)
    if link is None or link.purpose == Purpose.DEMO:
        return _dead_link(request)
    return _reset_password(request, link, link.user) if link.user else _create_account(request, link)


def _create_account(request: HttpRequest, link: Link) -> HttpResponse:
    first = link.purpose == Purpose.SET_UP
    form = NewAccountForm(_posted(request))
    if form.is_valid():
        with transaction.atomic():
            if not links.spend(link):
                return _dead_link(request)
            if user := form.create(referee=True, administrator=first):
                services.sign_in(request, user)
                return redirect(HOME)
            transaction.set_rollback(True)
    return _form_page(request, "set_up" if first else "new_referee", form)


def _reset_password(request: HttpRequest, link: Link, user: User) -> HttpResponse:
    form = NewPasswordForm(_posted(request))
    if not form.is_valid():
        return _form_page(request, "password_reset", form, account=user)
    with transaction.atomic():
        if not links.spend(link):
            return _dead_link(request)
        services.set_password(user, form.cleaned_data["password"])
    services.sign_in(request, user)
    messages.success(request, "Your new password is set.")
    return redirect(HOME)


def demo_link(request: HttpRequest, token: str) -> HttpResponse:
    link = links.find(token)
    if link is None or link.purpose != Purpose.DEMO or link.user is None:
        reason = "The demo's links change each time it starts. Use one that the terminal shows now."
        return refusal(request, HTTPStatus.NOT_FOUND, "This link no longer works", reason)
    services.sign_in(request, link.user)
    if link.user.is_superuser:
        return redirect("admin:index")
    membership = link.user.memberships.order_by("campaign_id").first()
    return redirect(membership.campaign if membership else HOME)


def _dead_link(request: HttpRequest) -> HttpResponse:
    reason = "It has been used, has expired or was not copied whole. Ask for a new one, or sign in."
    return refusal(request, HTTPStatus.NOT_FOUND, "This link no longer works", reason)
