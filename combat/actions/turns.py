from typing import Any

from django import forms

from campaigns.characters.actions.play import playable
from campaigns.characters.rules.state import Character
from campaigns.people.viewer import Viewer
from campaigns.secrets.cards import Label, labels
from campaigns.web.fields import Id, Pick, in_play
from campaigns.web.forms import ActionForm
from combat.rules.fights import passing_fight, running_fight


def marked(target: Label, *more: str) -> str:
    """What follows a target's name."""
    marks = [target.state] * (target.state != "up") + ["hidden"] * target.hidden + list(more)
    return f" ({', '.join(marks)})" if marks else ""


class TargetedForm(ActionForm):
    """Something that one fighter does to another. It starts on his last target, or else the first foe."""

    players = amendable = previewed = True
    menus = ("fighter", "sheet")

    who = Id()
    turn = Id(required=False)
    target = Pick(widget=forms.RadioSelect)

    @classmethod
    def offer(cls, viewer: Viewer, subject: Any) -> str:
        able = viewer.referee and subject.up and playable(subject)
        return cls.title if able and (viewer.state.in_fight(subject) or not viewer.state.fight) else ""

    def prepare(self) -> None:
        self.subject = self.character()
        running = bool(self.state.fight or self.number("turn") or not self.viewer.referee)
        everyone = [] if running else [id for id, _ in in_play(self.viewer.at(self.state))]
        self.fight = running_fight(self.state) if running else passing_fight(everyone)
        self.title = f"{self.title}: {self.subject.name}"
        fighters = self.fight.fighters
        me = fighters.get(self.subject.id)
        others = [
            c
            for c in self.state.many(Character, self.fight.members)
            if c is not self.subject and c.state != "dead"
        ]
        others.sort(key=lambda c: (me is not None and fighters[c.id].side == me.side, not c.up))
        self.targets = labels(others, self.viewer)
        self.choose("target", [(target.id, target.name + marked(target)) for target in self.targets])
        standing = [target.id for target in self.targets if target.state == "up"]
        last = me.target if me and me.target in standing else None
        self.initial |= {
            "turn": self.fight.turn_key if running else None,
            "target": last or next((target.id for target in self.targets), None),
        }
