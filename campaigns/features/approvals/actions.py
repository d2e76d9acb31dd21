"""The buttons that accept a sheet and answer a proposal. The form that edits a sheet makes one."""

from typing import Any

from django import forms

from campaigns.characters.actions.sheets import CharacterForm
from campaigns.characters.rules.building.acceptance import AcceptSheet, HandBackSheet
from campaigns.characters.rules.building.rights import edits_freely
from campaigns.characters.rules.proposals.commands import (
    AcceptProposal,
    DeclineProposal,
    DismissProposal,
    WithdrawProposal,
)
from campaigns.store.viewer import Viewer
from campaigns.web.fields import Id, Text


class AcceptSheetForm(CharacterForm):
    slug = "accept_sheet"
    title = submit = "Accept"
    makes = AcceptSheet
    instant = True

    shown = Text(widget=forms.HiddenInput)


class HandBackForm(CharacterForm):
    slug = "hand_back_sheet"
    title = submit = "Hand back to rework"
    makes = HandBackSheet
    menus = ("sheet",)
    order = 71
    instant = True

    @classmethod
    def offer(cls, viewer: Viewer, subject: Any) -> str:
        return "" if subject.npc or subject.archived or edits_freely(viewer.state, subject) else cls.title


class ProposalForm(CharacterForm):
    proposal = Id()


class AcceptProposalForm(ProposalForm):
    slug = "accept_proposal"
    title = submit = "Accept"
    makes = AcceptProposal
    players = instant = True

    shown = Text(widget=forms.HiddenInput)


class DeclineProposalForm(ProposalForm):
    slug = "decline_proposal"
    title = "Decline the change"
    submit = "Decline"
    makes = DeclineProposal

    reply = Text(label="Why", required=False, help_text="Optional. The player will read it.")


class WithdrawProposalForm(ProposalForm):
    slug = "withdraw_proposal"
    title = submit = "Withdraw"
    makes = WithdrawProposal
    players = instant = True


class DismissProposalForm(ProposalForm):
    slug = "dismiss_proposal"
    title = submit = "Got it"
    makes = DismissProposal
    players = instant = True
