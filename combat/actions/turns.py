from typing import Any

from django import forms

from campaigns.characters.rules.state import Character
from campaigns.people.viewer import Viewer
from campaigns.secrets.cards import cards
from campaigns.web.fields import Id, Pick
from campaigns.web.forms import ActionForm
from combat.rules.fights import running_fight


class TargetedForm(ActionForm):
    """Something that one fighter does to another. It starts on his last target, or else the first foe."""

    players = amendable = previewed = True
    menus = ("fighter",)

    who = Id()
    turn = Id(required=False)
    target = Pick(widget=forms.RadioSelect)

    @classmethod
    def offer(cls, viewer: Viewer, subject: Any) -> str:
        return cls.title if viewer.referee and viewer.state.in_fight(subject) and subject.up else ""

    def prepare(self) -> None:
        self.fight, self.subject = running_fight(self.state), self.character()
        self.title = f"{self.title}: {self.subject.name}"
        fighters = self.fight.fighters
        me = fighters.get(self.subject.id)
        others = [
            c
            for c in self.state.many(Character, self.fight.members)
            if c is not self.subject and c.state != "dead"
        ]
        others.sort(key=lambda c: (me is not None and fighters[c.id].side == me.side, not c.up))
        self.targets = cards(others, self.viewer.at(self.state))
        self.choose(
            "target", [(c.id, c.name if c.state == "up" else f"{c.name} ({c.state})") for c in self.targets]
        )
        standing = [card.id for card in self.targets if card.state == "up"]
        last = me.target if me and me.target in standing else None
        self.initial |= {
            "turn": self.fight.turn_key,
            "target": last or next((card.id for card in self.targets), None),
        }
