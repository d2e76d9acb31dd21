from collections import defaultdict
from typing import Any, ClassVar

from crispy_forms.layout import HTML
from django import forms

from campaigns.engine.characters import Character
from campaigns.engine.commands import Command
from campaigns.engine.records import Json
from campaigns.features.notes.services import read_note, write_note
from campaigns.store.running import Outcome
from campaigns.store.viewer import Viewer
from campaigns.web.fields import Id, Picks, Text, chips
from campaigns.web.forms import ActionForm
from combat.rules.fights import Fight, Opening
from combat.rules.lifecycle import ArchiveFight, EndFight, PrepareFight, RenameFight, StartFight
from combat.rules.turns import NextTurn


class FightForm(ActionForm):
    """An action on the fight that its button names."""

    while_: ClassVar[tuple[str, ...]] = ("prepared", "running")

    encounter = Id()

    @classmethod
    def offer(cls, viewer: Viewer, subject: Any) -> str:
        return (
            cls.title
            if isinstance(subject, Fight) and subject.status in cls.while_ and not subject.archived
            else ""
        )

    def prepare(self) -> None:
        self.fight = self.find_encounter(Fight)
        self.fighters = self.state.many(Character, self.fight.members)

    def command(self, values: Json) -> Command:
        return super().command(values | {"fight": self.fight.id})


class PrepareFightForm(ActionForm):
    slug = "prepare_fight"
    title = "New fight"
    submit = "Prepare it"
    intro = "Players see nothing of a fight until you start it."
    makes = PrepareFight
    menus = ("new_encounter",)
    order = 1
    hotkey = "f"

    name = Text(initial="Fight")
    party = forms.BooleanField(label="With the party", initial=True, required=False)

    def success_url(self, outcome: Outcome) -> str:
        return self.url("fight", outcome.added[0].id)


class CopyFightForm(FightForm):
    slug = "copy_fight"
    title = submit = "Make a copy"
    bounds_from = (PrepareFight,)
    menus = ("fight_admin",)
    while_ = ("prepared",)

    name = Text()

    def prepare(self) -> None:
        super().prepare()
        self.initial["name"] = f"{self.fight.name[:73]} (copy)"

    def command(self, values: Json) -> Command:
        return PrepareFight(name=values["name"], like=self.fight.id)

    def success_url(self, outcome: Outcome) -> str:
        campaign, copy = self.viewer.campaign, outcome.added[0]
        if notes := read_note(campaign, self.fight.id, secret=True):
            write_note(campaign, copy.id, notes, secret=True)
        return self.url("fight", copy.id)


class RenameFightForm(FightForm):
    slug = "rename_fight"
    title = "Rename"
    makes = RenameFight
    menus = ("fight_admin",)
    while_ = ("prepared", "running", "ended")

    name = Text()

    def prepare(self) -> None:
        super().prepare()
        self.initial["name"] = self.fight.name


class ArchiveFightForm(FightForm):
    slug = "archive_fight"
    title = submit = "Archive"
    makes = ArchiveFight
    menus = ("fight_admin",)
    while_ = ("prepared",)
    order = 90
    instant = True


class RestoreFightForm(FightForm):
    slug = "restore_fight"
    title = submit = "Restore"
    instant = True

    def command(self, values: Json) -> Command:
        return ArchiveFight(fight=self.fight.id, archived=False)


class StartFightForm(FightForm):
    """Each game adds the fields for its opening."""

    title = submit = "Start the fight"

    surprised = Picks(required=False)
    go = forms.BooleanField(widget=forms.HiddenInput, required=False)  # It is started from another page.

    def prepare(self) -> None:
        super().prepare()
        self.choose("surprised", [(character.id, character.name) for character in self.fighters])
        surprised, sides = self.fields["surprised"], defaultdict(list)
        assert isinstance(surprised, Picks)
        for id, fighter in self.fight.fighters.items():
            sides[fighter.side].append(id)
        surprised.sets = sides
        self.initial["surprised"] = [id for id, fighter in self.fight.fighters.items() if fighter.surprised]

    def opening(self, values: Json) -> Opening:
        return Opening()

    def command(self, values: Json) -> Command:
        return StartFight(fight=self.fight.id, surprised=values["surprised"], opening=self.opening(values))

    def success_url(self, outcome: Outcome) -> str | None:
        return self.url("fight", self.fight.id) if self.cleaned_data["go"] else None


class EndFightForm(FightForm):
    slug = "end_fight"
    title = submit = "End the fight"
    intro = "The fight's conditions end, and the NPCs that were copied for it are archived."
    makes = EndFight
    menus = ("fight_header",)
    while_ = ("running",)
    order = 95

    keep = Picks(label="Keep as NPCs of the campaign", required=False)

    def prepare(self) -> None:
        super().prepare()
        self.copies = [
            (character.id, character.name) for character in self.fighters if character.role == "copy"
        ]
        self.choose("keep", self.copies)

    def layout(self) -> list[Any]:
        return [chips("keep")] if self.copies else [HTML("")]

    def success_url(self, outcome: Outcome) -> str:
        return self.url("fight", self.fight.id)


class NextTurnForm(ActionForm):
    slug = "next_turn"
    title = submit = "Next turn"
    makes = NextTurn
    players = instant = True

    turn = Id()
