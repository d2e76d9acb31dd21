"""Forms for withdrawing, and for what only an ability lets a fighter do."""

import re
from typing import Any, ClassVar

from django import forms

from campaigns.characters.actions.play import playable
from campaigns.characters.actions.sheets import CharacterForm
from campaigns.characters.rules.conditions import condition_on
from campaigns.engine.ability_names import LONGEST
from campaigns.engine.commands import Command
from campaigns.engine.errors import Missing
from campaigns.games.savage.rules.fight_terms import BREATHES, ENGULFS
from campaigns.games.savage.rules.moods import RAGING
from campaigns.games.savage.rules.sheet import Savage
from campaigns.store.viewer import Viewer
from campaigns.visibility.cards import labels
from campaigns.web.fields import Dice, Pick, Picks, Text, chips, in_play, row
from combat.actions.turns import marked
from combat.rules.fights import running_fight
from combat.savage.actions.manoeuvres.base import ManoeuvreForm
from combat.savage.rules.closing import CloseIn
from combat.savage.rules.deck import face
from combat.savage.rules.fights import SavageFight, savage_fight
from combat.savage.rules.leaders import BackInRange
from combat.savage.rules.monsters import Breathe, Engulf
from combat.savage.rules.openings import GiveCard
from combat.savage.rules.rages import CalmDown
from combat.savage.rules.reactions import fighter_of, ready_ability
from combat.savage.rules.withdrawing import Withdraw, in_melee_with


class FighterForm(CharacterForm):
    """For someone in the running fight."""

    menus: ClassVar[tuple[str, ...]] = ("fighter",)

    def prepare(self) -> None:
        super().prepare()
        self.fight: SavageFight = savage_fight(running_fight(self.state))
        if self.subject.id not in self.fight.fighters:
            raise Missing("That character is not in the fight.")

    def others(self, *, allies: bool) -> list[tuple[int, str]]:
        """Those who are up, on his side or on any other."""
        fighters = self.fight.fighters
        found = [
            other
            for other in self.state.many(Savage, self.fight.members)
            if other.up
            and other.id != self.subject.id
            and (fighters[other.id].side == fighters[self.subject.id].side) == allies
        ]
        return [(each.id, each.name + marked(each)) for each in labels(found, self.viewer)]


class WithdrawForm(ManoeuvreForm, FighterForm):
    slug = "withdraw"
    title = submit = "Withdraw"
    intro = "Each adjacent foe who is not Shaken gets a free attack."
    makes = Withdraw
    amendable = True
    players = False
    order = 30

    targets = Picks(label="Adjacent foes")

    def prepare(self) -> None:
        super().prepare()
        self.choose("targets", self.others(allies=False))
        self.initial["targets"] = in_melee_with(self.fight, self.subject.id)

    def layout(self) -> list[Any]:
        return [chips("targets")]


class CloseInForm(FighterForm):
    slug = "close_in"
    game = "savage"
    title = "A foe closes"
    submit = "Offer the free attack"
    makes = CloseIn
    order = 31

    target = Pick(label="Who has come within reach", widget=forms.RadioSelect)

    @classmethod
    def offer(cls, viewer: Viewer, subject: Any) -> str:
        return (
            cls.title if viewer.state.in_fight(subject) and ready_ability(viewer.state, subject, True) else ""
        )

    def prepare(self) -> None:
        super().prepare()
        self.choose("target", self.others(allies=False))

    def layout(self) -> list[Any]:
        return [chips("target")]


class BackInRangeForm(FighterForm):
    slug = "back_in_range"
    game = "savage"
    title = submit = "Back in a leader's range"
    makes = BackInRange
    instant = True
    section = "order"
    order = 32

    @classmethod
    def offer(cls, viewer: Viewer, subject: Any) -> str:
        fighter = fighter_of(viewer.state, subject)
        return cls.title if fighter and fighter.far_from and subject.up else ""


class GiveCardForm(FighterForm):
    slug = "give_card"
    game = "savage"
    title = "Give a card"
    submit = "Give it"
    makes = GiveCard
    players = True
    menus = ("fighter", "sheet")
    order = 13

    card = forms.ChoiceField(widget=forms.RadioSelect)
    target = Pick(label="In place of the card of", widget=forms.RadioSelect)

    @classmethod
    def offer(cls, viewer: Viewer, subject: Any) -> str:
        fighter = fighter_of(viewer.state, subject)
        return cls.title if fighter and fighter.spare_cards and subject.up else ""

    def prepare(self) -> None:
        super().prepare()
        fighters = self.fight.fighters
        spare = fighters[self.subject.id].spare_cards
        waiting = [
            (id, f"{name} {face(fighters[id].card)}")
            for id, name in self.others(allies=True)
            if fighters[id].card and not fighters[id].done
        ]
        self.choose("card", [(card, face(card)) for card in dict.fromkeys(spare)])
        self.choose("target", waiting)
        self.initial["card"] = next(iter(spare), None)
        self.intro = "" if waiting else "No ally has a turn still to come. Keep it for the next round."

    def layout(self) -> list[Any]:
        return [chips("card"), chips("target")]


class CalmDownForm(CharacterForm):
    slug = "calm_down"
    game = "savage"
    title = submit = "Try to calm down"
    makes = CalmDown
    players = instant = True
    menus = ("fighter", "sheet")
    order = 14

    @classmethod
    def offer(cls, viewer: Viewer, subject: Any) -> str:
        return cls.title if playable(subject) and subject.up and condition_on(subject, RAGING) else ""


class EngulfForm(CharacterForm):
    slug = "engulf"
    game = "savage"
    title = submit = "Engulf"
    intro = "Everyone inside it takes the damage, where their Armor is weakest."
    makes: ClassVar[type[Command]] = Engulf
    ability: ClassVar[str] = ENGULFS
    usual: ClassVar[str] = Engulf.damage
    amendable = True
    menus = ("fighter", "sheet")
    section = "usual"
    order = 1

    targets = Picks(label="Who is in its way")
    damage = Dice()

    @classmethod
    def offer(cls, viewer: Viewer, subject: Any) -> str:
        return cls.title if playable(subject) and subject.up and subject.switch(cls.ability) else ""

    def prepare(self) -> None:
        super().prepare()
        fight = self.state.fight
        ids = fight.members if fight else list(dict(in_play(self.viewer.at(self.state))))
        others = [c for c in self.state.many(Savage, ids) if c.id != self.subject.id and c.active]
        self.choose("targets", [(each.id, each.name + marked(each)) for each in labels(others, self.viewer)])
        self.initial["damage"] = self.listed_damage() or self.usual

    def listed_damage(self) -> str:
        """The dice in the ability's text on the sheet."""
        sheet = self.subject
        entries = {h.entry for h in sheet.abilities if any(r.what == self.ability for r in h.row.rules)}
        text = " ".join(text for _, text in sheet.names() if text[:LONGEST] in entries)
        found = re.search(r"\b[1-9]d(?:4|6|8|10|12)(?:\+[0-9]{1,2})?\b", text)
        return found[0] if found else ""

    def layout(self) -> list[Any]:
        return [chips("targets"), "damage"]


class BreatheForm(EngulfForm):
    slug = "breathe"
    title = submit = "Breathe"
    intro = "Everyone in the cone rolls Agility at −2, or takes the damage."
    makes = Breathe
    ability = BREATHES
    usual = Breathe.damage

    cause = Text(label="Of", initial=Breathe.cause)

    def layout(self) -> list[Any]:
        return [chips("targets"), row("damage", "cause")]
