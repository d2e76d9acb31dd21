"""Forms about a whole character. Each game adds its own sheet's fields to the first two."""

from typing import Any, ClassVar

from crispy_forms.helper import FormHelper
from django import forms

from campaigns.characters.rules.building.creation import creation_rules
from campaigns.characters.rules.building.rights import edits_freely
from campaigns.characters.rules.copies import CopyCharacter
from campaigns.characters.rules.proposals.commands import Propose
from campaigns.characters.rules.proposals.merging import merge
from campaigns.characters.rules.proposals.records import proposal_for
from campaigns.characters.rules.sheets import ArchiveCharacter, CreateCharacter, EditCharacter, Hide
from campaigns.engine.bounds import bounds_of
from campaigns.engine.characters import Character
from campaigns.engine.commands import Command
from campaigns.engine.errors import KeyReused, Refused
from campaigns.engine.prompts import QUESTIONS
from campaigns.engine.records import Json, encode
from campaigns.pictures.services import copy_portrait
from campaigns.store.campaigns import assign
from campaigns.store.running import Outcome
from campaigns.store.viewer import Viewer
from campaigns.web.editing import EditingForm
from campaigns.web.fields import Id, Pick, Text
from campaigns.web.forms import ActionForm
from campaigns.web.menus import Section

ROLES = {"pc": "Player character", "npc": "NPC", "library": "Library NPC, to copy into fights"}


class NewCharacterForm(ActionForm):
    """Fields that share a name with one of the sheet's become its values."""

    title = "New character"
    submit = "Create"
    players = wide = True

    name = Text()
    role = forms.ChoiceField(label="Kind", choices=ROLES)

    def prepare(self) -> None:
        self.initial["role"] = self.given.get("role", "pc")
        if not self.viewer.referee:
            self.fields["role"] = forms.ChoiceField(choices={"pc": ""}, widget=forms.HiddenInput)
            if creation_rules(self.state):
                money, self.initial["money"] = self.fields["money"], None
                money.required, money.help_text = False, "Blank for the starting funds."

    def sheet(self, values: Json) -> Json:
        known = encode(self.viewer.game.character_type())
        return {name: value for name, value in values.items() if name in known and value is not None}

    def command(self, values: Json) -> Command:
        return CreateCharacter(values=self.sheet(values), funded=values.get("money", 0) is None)

    def success_url(self, outcome: Outcome) -> str:
        return self.url("sheet", outcome.added[0].id)


class EditCharacterForm(EditingForm):
    """Edits the sheet's fields that it has form fields for. Override `sheet` and `shown` for any other.

    For a player who may not change the sheet himself, `edit_sheet` proposes the same edits.
    """

    title = "Edit the sheet"
    players = True
    also_edits: ClassVar[tuple[str, ...]] = ()  # Sheet fields that have no form field of their own name.

    who = Id()

    @classmethod
    def offer(cls, viewer: Viewer, subject: Any) -> str:
        if viewer.referee or edits_freely(viewer.state, subject):
            return cls.title
        return Propose.label if cls._proposes(viewer, subject) else ""

    @classmethod
    def _proposes(cls, viewer: Viewer, character: Character) -> bool:
        """A correction is not proposed: the moment would have passed by the time it was read."""
        free = viewer.referee or edits_freely(viewer.state, character)
        return cls.slug == "edit_sheet" and not (free or character.npc or character.archived)

    def prepare(self) -> None:
        self.subject = character = self.character()
        self.proposing = self._proposes(self.viewer, character)
        self.title = f"{Propose.label if self.proposing else self.title}: {character.name}"
        current = {
            name: v for name, v in encode(character).items() if name in (*self.fields, *self.also_edits)
        }
        proposed = self._prepare_to_propose(character) if self.proposing else {}
        self.initial |= proposed | self.shown(current | proposed)
        self.edit(current)

    def _prepare_to_propose(self, character: Character) -> Json:
        """Returns the values of the proposal that is waiting, from which he carries on."""
        self.submit, self.intro = "Propose", "The sheet stays as it is until the referee accepts."
        reason = Text(label="Why", required=False, help_text="Optional. The referee will read it.")
        self.fields |= {"reason": reason.within(bounds_of(Propose)["reason"]), "replaces": Id(required=False)}
        proposal = proposal_for(self.state, character)
        if proposal is None or not proposal.waiting:
            return {}
        self.initial |= {"reason": proposal.reason, "replaces": proposal.id}
        return merge(proposal.seen, proposal.values, encode(character))

    @property
    def helper(self) -> FormHelper:
        helper = super().helper
        if self.proposing and "reason" not in helper.layout.fields:
            helper.layout.append("reason")
        return helper

    def refused(self, refusal: Refused) -> None:
        if self.proposing and isinstance(refusal, KeyReused):
            ActionForm.refused(self, refusal)  # The first try changed no field, so none counts as seen.
        else:
            super().refused(refusal)

    def shown(self, sheet: Json) -> Json:
        """Initial values for form fields that do not match a sheet field."""
        return {}

    def sheet(self, values: Json) -> Json:
        return values

    def command(self, values: Json) -> Command:
        edits = self.edits(self.sheet(values))
        seen = {name: values["seen"].get(name) for name in edits}
        if self.proposing:
            return self.build(Propose, values | {"values": edits, "seen": seen})
        return EditCharacter(who=self.subject.id, values=edits, seen=seen)


class CharacterForm(ActionForm):
    """An action on one character, whom its button names."""

    who = Id()

    def prepare(self) -> None:
        self.subject = self.character()
        self.title = f"{self.title}: {self.subject.name}"


class StandingAnswersForm(CharacterForm):
    slug = "standing_answers"
    title = "Standing answers"
    intro = "With a standing answer, play never stops to ask."
    players = True
    menus = ("sheet", "fighter")
    section = "sheet"
    order = 59

    def prepare(self) -> None:
        super().prepare()
        questions, who = QUESTIONS.of(self.viewer.game).values(), self.subject
        self.questions = [q for q in questions if q.policies and (q.concerns(who) or q.kind in who.standing)]
        for question in self.questions:
            choices = {"": "Ask each time"} | {
                name: policy.label for name, policy in question.policies.items()
            }
            self.fields[question.kind] = forms.ChoiceField(
                label=question.title, choices=choices, required=False
            )
        self.initial |= self.subject.standing

    def command(self, values: Json) -> Command:
        standing = {
            question.kind: values[question.kind] for question in self.questions if values[question.kind]
        }
        return EditCharacter(who=self.subject.id, values={"standing": standing})


class AssignForm(CharacterForm):
    slug = "assign"
    title = "Assign to a player"
    menus = ("sheet",)
    order = 70

    member = Pick(label="Played by", required=False)

    @classmethod
    def offer(cls, viewer: Viewer, subject: Any) -> str:
        return "" if subject.npc else cls.title

    def prepare(self) -> None:
        super().prepare()
        campaign = self.viewer.campaign
        self.members = {member.pk: member for member in campaign.memberships.select_related("user")}
        self.choose("member", [("", "Nobody"), *((pk, str(member)) for pk, member in self.members.items())])
        self.initial["member"] = (
            campaign.seats.filter(character=self.subject.id).values_list("member", flat=True).first()
        )
        if len(self.members) == 1:
            self.intro = "Nobody else has joined yet. Invite players from the Members page."

    def clean(self) -> None:
        if self.subject.npc and self.cleaned_data.get("member"):
            raise forms.ValidationError("Only a player character can be assigned. Make a copy as one.")

    def perform(self) -> Outcome:
        assign(self.viewer.campaign, self.subject.id, self.members.get(self.cleaned_data["member"]))
        return Outcome()


class CopyForm(CharacterForm):
    slug = "copy_character"
    title = submit = "Make a copy"
    makes = CopyCharacter
    menus = ("sheet",)
    order = 75

    name = Text()
    role = forms.ChoiceField(label="As", choices=ROLES)

    def prepare(self) -> None:
        super().prepare()
        self.initial |= {
            "name": self.subject.name,
            "role": "npc" if self.subject.role == "library" else "library",
        }

    def success_url(self, outcome: Outcome) -> str:
        copy_portrait(self.viewer, self.subject, outcome.added[0].id)
        return self.url("sheet", outcome.added[0].id)


class ArchiveForm(CharacterForm):
    slug = "archive_character"
    title = submit = "Archive"
    makes = ArchiveCharacter
    menus = ("sheet",)
    order = 90
    instant = True

    @classmethod
    def offer(cls, viewer: Viewer, subject: Any) -> str:
        return "" if subject.archived else cls.title


class RestoreForm(CharacterForm):
    slug = "restore_character"
    title = submit = "Restore"
    instant = True

    def command(self, values: Json) -> Command:
        return ArchiveCharacter(who=self.subject.id, archived=False)


class HideForm(CharacterForm):
    slug = "hide"
    title = submit = "Hide from players"
    menus = ("sheet", "fighter")
    section: ClassVar[Section] = "order"
    order = 65
    instant = True
    hidden = True

    @classmethod
    def offer(cls, viewer: Viewer, subject: Any) -> str:
        assert isinstance(subject, Character)
        return cls.title if subject.role in ("npc", "copy") and subject.hidden != cls.hidden else ""

    def command(self, values: Json) -> Command:
        return Hide(targets=[self.subject.id], hidden=self.hidden)


class RevealForm(HideForm):
    slug = "reveal"
    title = submit = "Reveal to players"
    section = "usual"
    hidden = False
