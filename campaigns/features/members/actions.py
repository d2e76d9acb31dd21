from datetime import timedelta
from typing import Any

from django import forms
from django.urls import reverse

from campaigns.engine.records import Record
from campaigns.features.members import services
from campaigns.features.members.selectors import find_member, unexpired_invitations, unplayed
from campaigns.features.sharing.selectors import screen_link_of
from campaigns.store.models import Role
from campaigns.store.running import Outcome
from campaigns.store.viewer import Viewer
from campaigns.web.fields import Id, Pick, Picks, chips
from campaigns.web.forms import ActionForm

HOURS = {1: "An hour", 24: "A day", 7 * 24: "A week", 30 * 24: "30 days"}
STEPPING_DOWN = (
    "Every sheet link, the shared screen's link and every invitation for a referee is revoked, "
    "and anyone who came in by a sign-in code of theirs is signed out."
)


class InviteForm(ActionForm):
    slug = "invite"
    title = "Invite players"
    submit = "Make the invitation"

    role = forms.ChoiceField(
        label="Joins as",
        choices=Role,
        initial=Role.PLAYER,
        widget=forms.RadioSelect,
        help_text="One invitation serves all of your players. One for a referee works once.",
    )
    hours = Pick(label="Works for", choices=HOURS, initial=24, widget=forms.RadioSelect)
    characters = Picks(
        label="Ready-made characters", required=False, help_text="Each can be taken by one player."
    )

    def prepare(self) -> None:
        self.free = {hero.id: hero.name for hero in unplayed(self.viewer.campaign)}
        self.choose("characters", self.free.items())
        self.initial["characters"] = list(self.free)

    def layout(self) -> list[Any]:
        return [chips("role"), chips("hours"), chips("characters") if self.free or self.errors else None]

    def perform(self) -> Outcome:
        values, lasts = self.cleaned_data, timedelta(hours=self.cleaned_data["hours"])
        self.made = services.invite(
            self.viewer.campaign, values["role"], lasts, values["characters"], values["key"]
        )
        return Outcome()

    def success_url(self, outcome: Outcome) -> str:
        return self.url("invitation", self.made.pk)


class RevokeInvitationForm(ActionForm):
    slug = "revoke_invitation"
    title = submit = "Revoke"
    instant = when_archived = True

    invitation = Id()

    def perform(self) -> Outcome:
        services.revoke(self.viewer.campaign, self.cleaned_data["invitation"])
        return Outcome(warnings=["The invitation is revoked. Those who have joined stay."])


class MemberForm(ActionForm):
    """Each of these can take access away."""

    when_archived = True

    member = Id()

    def prepare(self) -> None:
        self.subject = find_member(self.viewer.campaign, self.number("member"))


class ChangeRoleForm(MemberForm):
    slug = "change_role"
    title = "Change role"

    role = forms.ChoiceField(choices=Role, widget=forms.RadioSelect)

    def prepare(self) -> None:
        super().prepare()
        self.title, self.initial["role"] = f"Role of {self.subject}", self.subject.role
        self.intro = (
            f"A player sees no secrets. {STEPPING_DOWN}"
            if self.subject.role == Role.REFEREE
            else "A referee sees every secret, can change anything, and must sign in with a password."
        )

    def layout(self) -> list[Any]:
        return [chips("role")]

    def perform(self) -> Outcome:
        services.change_role(self.viewer.campaign, self.subject.pk, self.cleaned_data["role"])
        return Outcome()

    def success_url(self, outcome: Outcome) -> str | None:
        return self.url("campaign") if self.subject == self.viewer.member else None


class EndCodesForm(MemberForm):
    slug = "end_codes"
    title = submit = "Revoke their sign-in codes"
    instant = True

    def perform(self) -> Outcome:
        services.end_codes(self.viewer.campaign, self.subject.pk)
        return Outcome(warnings=[f"Whoever came in by a code as {self.subject} is signed out."])


class RemoveMemberForm(MemberForm):
    slug = "remove_member"
    title = submit = "Remove"

    revoke = forms.BooleanField(
        label="Also revoke the open invitations, so that they cannot join again", required=False, initial=True
    )
    revoke_screen = forms.BooleanField(
        label="Also revoke the shared screen's link, which they may have copied", required=False, initial=True
    )

    def prepare(self) -> None:
        super().prepare()
        self.title = f"Remove {self.subject}"
        self.intro = (
            "Their access ends at once, and they are told. "
            "Their characters stay, and links to those sheets stop."
        )
        if self.subject.role == Role.REFEREE:
            self.intro += f" {STEPPING_DOWN}"
        if not unexpired_invitations(self.viewer.campaign).exists():
            del self.fields["revoke"]
        if self.subject.role == Role.REFEREE or not screen_link_of(self.viewer.campaign):
            del self.fields["revoke_screen"]

    def perform(self) -> Outcome:
        services.remove(
            self.viewer.campaign,
            self.subject.pk,
            leaving=self.subject == self.viewer.member,
            revoke_invitations=bool(self.cleaned_data.get("revoke")),
            revoke_screen=bool(self.cleaned_data.get("revoke_screen")),
        )
        return Outcome()

    def success_url(self, outcome: Outcome) -> str | None:
        return reverse("home") if self.subject == self.viewer.member else None


class LeaveCampaignForm(ActionForm):
    slug = "leave_campaign"
    title = submit = "Leave the campaign"
    intro = "Your characters stay in the party. To come back, you will need an invitation."
    players = when_archived = True
    menus = ("account",)
    order = 90

    @classmethod
    def offer(cls, viewer: Viewer, subject: Record | None) -> str:
        return "" if viewer.referee else cls.title  # A referee leaves from the Members page.

    def prepare(self) -> None:
        if self.viewer.referee:
            self.intro += f" {STEPPING_DOWN}"

    def perform(self) -> Outcome:
        assert self.viewer.member
        services.remove(self.viewer.campaign, self.viewer.member.pk, leaving=True)
        return Outcome()

    def success_url(self, outcome: Outcome) -> str:
        return reverse("home")
