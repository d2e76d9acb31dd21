"""Forms for who is in a fight."""

from typing import Any

from django import forms

from campaigns.characters.rules.sheets import Hide
from campaigns.engine.characters import Character
from campaigns.engine.commands import Command
from campaigns.engine.errors import Stale
from campaigns.engine.gear import Gear
from campaigns.engine.records import Json
from campaigns.equipment.selectors import catalogue
from campaigns.store.names import names_on
from campaigns.store.viewer import Viewer
from campaigns.web.editing import EditingForm
from campaigns.web.fields import Id, Number, Picks, Suggesting, Text, chips
from combat.actions.lifecycle import FightForm
from combat.rules.fights import FOES, PARTY
from combat.rules.roster import (
    ArrangeFighter,
    HideAtStart,
    Join,
    Leave,
    sides_of,
    starts_hidden,
)


class JoinForm(FightForm):
    makes = Join
    submit = "Add"
    menus = ("roster",)

    side = Text(initial=FOES, required=False)
    hidden = forms.BooleanField(label="Hidden from players", required=False)

    def prepare(self) -> None:
        super().prepare()
        self.fields["side"].widget = Suggesting(sides_of(self.fight))
        if self.fight.status == "prepared":
            self.fields["hidden"].label = "Hidden from players when the fight starts"


class AddPartyForm(FightForm):
    slug = "add_party"
    title = submit = "Add the party"
    menus = ("roster",)
    order = 1
    instant = True

    @classmethod
    def offer(cls, viewer: Viewer, subject: Any) -> str:
        offered = super().offer(viewer, subject) and subject.status == "prepared"
        absent = offered and any(c.id not in subject.fighters for c in viewer.state.living_party())
        return cls.title if absent else ""

    def command(self, values: Json) -> Command:
        return Join(fight=self.fight.id, characters=[c.id for c in self.state.living_party()])


class QuickNpcForm(JoinForm):
    """A nameless NPC. Each game adds the few fields that one needs, and says what they make."""

    title = "Add a quick NPC"
    order = 3
    hotkey = "q"

    name = Text(initial="Foe")
    count = Number(label="How many", initial=1)
    weapon = forms.ChoiceField(required=False)
    armor = forms.ChoiceField(required=False)

    def prepare(self) -> None:
        super().prepare()
        self.catalogue = catalogue(self.viewer.campaign)
        for kind in ("weapon", "armor"):
            rows = [
                (key, f"{gear.name} ({gear.damage or gear.protection})")
                for key, gear in self.catalogue.items()
                if gear.kind == kind
            ]
            self.choose(kind, [("", "None"), *rows])

    def sheet(self, values: Json) -> Json:
        raise NotImplementedError

    def gear(self, values: Json) -> list[Gear]:
        return [self.catalogue[values[kind]] for kind in ("weapon", "armor") if values[kind]]

    def command(self, values: Json) -> Command:
        sheet = {"name": values["name"], "role": "copy", **self.sheet(values)}
        return super().command(values | {"values": sheet, "gear": self.gear(values)})


class AddCharactersForm(JoinForm):
    slug = "add_characters"
    title = "Add named characters"
    order = 4

    characters = Picks(label="Who")

    def prepare(self) -> None:
        super().prepare()
        party, npcs = (names_on(self.viewer.campaign, s, but=self.fight.members) for s in ("pc", "npc"))
        self.choose("characters", party + npcs)
        self.initial["side"] = ""
        self.fields[
            "side"
        ].help_text = f"Blank puts player characters with the {PARTY}, and NPCs with the {FOES}."

    def layout(self) -> list[Any]:
        return [chips("characters"), "side", "hidden"]


class RevealManyForm(FightForm):
    slug = "reveal_fighters"
    title = submit = "Reveal the hidden"
    menus = ("roster",)
    order = 5
    hotkey = "v"

    targets = Picks(label="Who")

    @classmethod
    def offer(cls, viewer: Viewer, subject: Any) -> str:
        if not super().offer(viewer, subject):
            return ""
        fighters = viewer.state.many(Character, subject.members)
        return cls.title if any(starts_hidden(subject, character) for character in fighters) else ""

    def prepare(self) -> None:
        super().prepare()
        hidden = [(c.id, c.name) for c in self.fighters if starts_hidden(self.fight, c)]
        self.choose("targets", hidden)
        self.initial["targets"] = [id for id, _ in hidden]

    def layout(self) -> list[Any]:
        return [chips("targets")]

    def command(self, values: Json) -> Command:
        if self.fight.status == "prepared":
            return HideAtStart(fight=self.fight.id, targets=values["targets"], hidden=False)
        return Hide(targets=values["targets"], hidden=False)


class FighterForm(FightForm):
    who = Id()

    def prepare(self) -> None:
        super().prepare()
        self.subject = self.character()
        if self.subject.id not in self.fight.fighters:
            raise Stale(f"{self.subject.name} is no longer in the fight.")


class LeaveForm(FighterForm):
    slug = "leave_fight"
    title = submit = "Remove from the fight"
    makes = Leave
    instant = True


class HideAtStartForm(FighterForm):
    slug = "hide_at_start"
    title = submit = "Hide"
    instant = True
    hidden = True

    def command(self, values: Json) -> Command:
        return HideAtStart(fight=self.fight.id, targets=[self.subject.id], hidden=self.hidden)


class RevealAtStartForm(HideAtStartForm):
    slug = "reveal_at_start"
    title = submit = "Reveal"
    hidden = False


class MoveFighterForm(FighterForm):
    slug = "move_fighter"
    title = submit = "Move"
    makes = ArrangeFighter
    instant = True

    position = Id()


class ArrangeFighterForm(FighterForm, EditingForm):
    slug = "place_fighter"
    title = "Order and side"
    bounds_from = (ArrangeFighter,)

    position = Number(label="Place in the order")
    side = Text()
    surprised = forms.BooleanField(required=False)

    def prepare(self) -> None:
        super().prepare()
        fighter = self.fight.fighters[self.subject.id]
        self.title = f"{self.title}: {self.subject.name}"
        self.fields["side"].widget = Suggesting(sides_of(self.fight))
        position = self.fight.members.index(self.subject.id) + 1
        self.edit({"position": position, "side": fighter.side, "surprised": fighter.surprised})

    def command(self, values: Json) -> Command:
        return ArrangeFighter(fight=self.fight.id, who=self.subject.id, **self.edits(values))
