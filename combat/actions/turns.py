from collections.abc import Iterable
from typing import Any, ClassVar
from zlib import crc32

from django import forms

from campaigns.characters.actions.play import playable
from campaigns.engine.characters import Character, Item
from campaigns.engine.trials import first_rolls
from campaigns.store.viewer import Viewer
from campaigns.visibility.cards import Label, labels
from campaigns.web.fields import Id, Pick, in_play
from campaigns.web.forms import ACTIONS, ActionForm
from combat.rules.drawing import drawing
from combat.rules.fights import passing_fight, rules_of, running_fight


def marked(target: Label, *more: str) -> str:
    """What follows a target's name."""
    marks = [] if target.state == "up" else [str(target.state)]
    if target.hidden:
        marks.append("hidden")
    marks += more
    return f" ({', '.join(marks)})" if marks else ""


def arms_of(weapons: Iterable[Item | None]) -> int:
    """A number that changes when the weapons do."""
    return crc32(repr([weapon and weapon.name for weapon in weapons]).encode())


class ArmedForm(ActionForm):
    """An attack with what is in hand. If that is no longer what the form showed, it is shown again."""

    basis = Id(required=False)

    def arm(self, weapons: list[Item | None], *fields: str) -> None:
        """Note the weapons. `fields` are those whose choices depend on them."""
        self.initial["basis"], self.by_weapon = arms_of(weapons), fields

    def clean(self) -> None:
        if self.cleaned_data.get("basis") in (None, self.initial["basis"]):
            return
        for name in ("basis", *self.by_weapon):
            self.errors.pop(name, None)
            self.send_back(name, str(self.initial.get(name, "")))
        raise forms.ValidationError(
            "The weapon in hand has changed, so nothing was done. Check the attack, and send it again."
        )


class DrawingForm(ArmedForm):
    """An attack that can be opened with a `weapon`. It is then shown as if that were in hand."""

    weapon = Id(required=False)

    def draw(self) -> Item | None:
        """Returns the weapon that was named. Call it before anything else reads the state."""
        character, id = self.character(), self.number("weapon")
        if id is None:
            return None
        if move := drawing(character, id):
            _, self.state = first_rolls(self.state, move, self.viewer.author)
        return self.character().items[id]


def attack_slug(viewer: Viewer, character: Character, item: Item) -> str:
    """The form that attacks with this item, as its `weapon`; or nothing, if the viewer cannot do so now."""
    state = viewer.state
    usable = item.gear.kind == "weapon" and not item.broken and item.place != "confiscated"
    if not (usable and character.up and character.in_play) or viewer.read_only:
        return ""
    if viewer.referee:
        able = not state.fight or state.in_fight(character)
    else:
        mine = character.id in viewer.characters and state.in_fight(character)
        able = mine and character.id in rules_of(state).acting(running_fight(state))
    slug = "area_attack" if item.gear.blast else "attack"
    return slug if able and issubclass(ACTIONS.of(viewer.game).get(slug, ActionForm), DrawingForm) else ""


class TargetedForm(ActionForm):
    """Something that one fighter does to another. It starts on his last target, or else the first foe.

    With no foe up and in sight it starts on nobody, so that one key never strikes an ally or the fallen.
    """

    players = amendable = previewed = True
    menus: ClassVar[tuple[str, ...]] = ("fighter", "sheet")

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
        self.fight = running_fight(self.state) if running else passing_fight(self.state, everyone)
        self.title = f"{self.title}: {self.subject.name}"
        me = self.fight.fighters.get(self.subject.id)
        others = [
            c
            for c in self.state.many(Character, self.fight.members)
            if c is not self.subject and c.state != "dead"
        ]
        self.allies = allies = set() if self._duel() else {c.id for c in others if self._allied(c)}
        others.sort(key=lambda c: (c.id in allies, not c.up))
        self.targets = labels(others, self.viewer)
        self.choose("target", [(target.id, target.name + marked(target)) for target in self.targets])
        standing = [target for target in self.targets if target.state == "up"]
        last = next((target.id for target in standing if me and target.id == me.target), None)
        foes = [t.id for t in standing if t.id not in allies and (self.subject.npc or not t.hidden)]
        chosen = last or next(iter(foes), None)
        self.fields["target"].error_messages["required"] = (
            "Choose a target." if chosen else "No foe in sight is up. Choose a target."
        )
        self.initial |= {"turn": self.fight.turn_key if running else None, "target": chosen}

    def _duel(self) -> bool:
        """Whether, as far as the viewer knows, the fight has only ever been between two on one side."""
        fight = self.fight
        if fight.status != "running" or fight.opposed:
            return False
        seen = {each.id for each in labels(self.state.many(Character, fight.members), self.viewer)}
        return len(seen) == 2 and all(fight.fighters[id].target in (None, *seen) for id in seen)

    def _allied(self, other: Character) -> bool:
        """Outside a fight there are no sides but the party and everyone else."""
        fighters = self.fight.fighters
        if self.fight.status == "running" and self.subject.id in fighters:
            return fighters[other.id].side == fighters[self.subject.id].side
        return other.npc == self.subject.npc
