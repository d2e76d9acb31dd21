"""Who is in a campaign: inviting, joining, changing role and leaving."""

from datetime import timedelta

from django.utils import timezone

from campaigns.accounts.models import User
from campaigns.engine.errors import Missing, Refused, Stale
from campaigns.log.store import revising
from campaigns.members import returning
from campaigns.members.models import Invitation
from campaigns.members.selectors import find_member, on_offer, open_invitations
from campaigns.people.models import Campaign, Membership, Role


def invite(
    campaign: Campaign, role: str, lasts: timedelta, characters: list[int] | None = None, key: str = ""
) -> Invitation:
    """The same `key` again gives the invitation that it made the first time."""
    with revising(campaign):
        now = timezone.now()
        campaign.invitations.filter(expires_at__lte=now).delete()
        if key and (made := campaign.invitations.filter(key=key).first()):
            return made
        offered = characters if characters and role == Role.PLAYER else []
        return campaign.invitations.create(role=role, characters=offered, key=key, expires_at=now + lasts)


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
        if character:
            campaign.seats.create(character=character, member=member)
        if new and invitation.role == Role.REFEREE:
            campaign.invitations.filter(pk=invitation.pk).delete()
        return member


def change_role(campaign: Campaign, pk: int, role: str) -> None:
    with revising(campaign):
        member = find_member(campaign, pk)
        if member.role == role:
            return
        if member.role == Role.REFEREE:
            _step_down(member)
        else:
            # Whoever showed the code could have used it, and must not become a referee by it.
            returning.end(member.return_codes.all())
        member.role = role
        member.save(update_fields=["role"])


def remove(campaign: Campaign, pk: int, *, revoke_invitations: bool = False) -> None:
    """Their characters stay in the party, with nobody playing them."""
    with revising(campaign):
        member = find_member(campaign, pk)
        if member.role == Role.REFEREE:
            _step_down(member)
        if revoke_invitations:
            campaign.invitations.all().delete()
        campaign.sheet_links.filter(character__in=member.seats.values("character")).delete()
        returning.end(member.return_codes.all())
        member.delete()


def _step_down(referee: Membership) -> None:
    """Close each way back to a referee's sight that they could have kept."""
    campaign = referee.campaign
    others = campaign.memberships.filter(role=Role.REFEREE, user__is_active=True).exclude(pk=referee.pk)
    if not others.exists():
        raise Refused(f"{referee} is the only referee. Make someone else a referee first.")
    campaign.invitations.filter(role=Role.REFEREE).delete()
    campaign.sheet_links.all().delete()
    returning.end(referee.codes_shown.all())
