"""Who is in a campaign: inviting, joining, changing role and leaving."""

from datetime import timedelta

from django.dispatch import receiver
from django.utils import timezone

from campaigns.accounts.deactivation import sign_ins_ended
from campaigns.accounts.models import User
from campaigns.engine.errors import KeyReused, Missing, Refused, Stale
from campaigns.features.members import returning
from campaigns.features.members.models import Invitation
from campaigns.features.members.selectors import find_member, on_offer, open_invitations
from campaigns.pictures.services import delete_unused
from campaigns.store.campaigns import revising
from campaigns.store.models import Campaign, Membership, Role, ScreenLink


def invite(
    campaign: Campaign, role: str, lasts: timedelta, characters: list[int] | None = None, key: str = ""
) -> Invitation:
    """The same `key` again gives the invitation that it made the first time."""
    with revising(campaign):
        now = timezone.now()
        campaign.invitations.filter(expires_at__lte=now).delete()
        offered = characters if characters and role == Role.PLAYER else []
        if key and (made := campaign.invitations.filter(key=key).first()):
            if (made.role, made.lasts, made.characters) != (role, lasts, offered):
                raise KeyReused
            return made
        return campaign.invitations.create(
            role=role, characters=offered, key=key, lasts=lasts, expires_at=now + lasts
        )


def revoke(campaign: Campaign, invitation: int) -> None:
    with revising(campaign):
        campaign.invitations.filter(pk=invitation).delete()


def join(
    invitation: Invitation, user: User, *, real_dice: bool = False, character: int | None = None
) -> Membership:
    """A member who joins again keeps the role that they had. An invitation for a referee works once."""
    with revising(invitation.campaign) as campaign:
        if not open_invitations().filter(pk=invitation.pk).exists():
            raise Missing("This invitation no longer works.")
        if character and character not in [hero.id for hero in on_offer(invitation)]:
            raise Stale("Someone has just taken that character. Choose again.", "character")
        member, new = campaign.memberships.update_or_create(
            user=user,
            defaults={"real_dice": real_dice},
            create_defaults={"real_dice": real_dice, "role": invitation.role},
        )
        campaign.removals.filter(user=user).delete()
        if character:
            campaign.seats.create(character=character, member=member)
        if new and invitation.role == Role.REFEREE:
            campaign.invitations.filter(pk=invitation.pk).delete()
        return member


def change_role(campaign: Campaign, pk: int, role: str) -> None:
    with revising(campaign) as locked:
        member = find_member(campaign, pk)
        if member.role == role:
            return
        if role == Role.REFEREE and locked.archived:
            raise Refused("This campaign is archived. Restore it to make someone a referee.")
        if member.role == Role.REFEREE:
            _step_down(member)
        else:
            # Whoever showed the code could have used it, and must not become a referee by it.
            returning.end(member.return_codes.all())
        member.role = role
        member.save(update_fields=["role"])


def end_codes(campaign: Campaign, pk: int) -> None:
    """Revoke a player's unused sign-in code, and sign out the browsers that came in by one."""
    with revising(campaign):
        returning.end(find_member(campaign, pk).return_codes.all())


def remove(
    campaign: Campaign,
    pk: int,
    *,
    leaving: bool = False,
    revoke_invitations: bool = False,
    revoke_screen: bool = False,
) -> None:
    """Their characters stay in the party, with nobody playing them. Unless `leaving`, they are told."""
    with revising(campaign) as locked:
        member = find_member(campaign, pk)
        if member.role == Role.REFEREE:
            _step_down(member)
        if revoke_invitations:
            campaign.invitations.all().delete()
        if revoke_screen:
            ScreenLink.objects.filter(campaign=campaign).delete()
        _revoke_own_links(member)
        member.delete()
        delete_unused(campaign)  # The pictures of his drafts.
        locked.removals.filter(user=member.user).delete()
        if not leaving:
            locked.removals.create(user=member.user, name=locked.name)


@receiver(sign_ins_ended)
def shut_out(user: User, **signal: object) -> None:
    """End an account's sign-in codes and, as it is deactivated, the links that need no sign-in."""
    for member in user.memberships.order_by("campaign"):
        with revising(member.campaign):
            # A referee could have used a code that he showed.
            returning.end(member.return_codes.all() | member.codes_shown.all())
            if not user.is_active:
                if member.role == Role.REFEREE:
                    _revoke_referees_links(member)
                ScreenLink.objects.filter(campaign=member.campaign).delete()
                _revoke_own_links(member)


def _step_down(referee: Membership) -> None:
    referees = referee.campaign.memberships.filter(role=Role.REFEREE, user__is_active=True)
    if not referees.exclude(pk=referee.pk).exists():
        raise Refused(f"{referee} is the only referee. Make someone else a referee first.")
    _revoke_referees_links(referee)


def _revoke_own_links(member: Membership) -> None:
    member.campaign.sheet_links.filter(character__in=member.seats.values("character")).delete()
    returning.end(member.return_codes.all())


def _revoke_referees_links(referee: Membership) -> None:
    """Close each way back in that a referee could have kept."""
    campaign = referee.campaign
    campaign.invitations.filter(role=Role.REFEREE).delete()
    campaign.sheet_links.all().delete()
    ScreenLink.objects.filter(campaign=campaign).delete()
    returning.end(referee.codes_shown.all())
