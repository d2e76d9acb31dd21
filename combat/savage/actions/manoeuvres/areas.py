"""Forms for what falls on several at once. With no map, whoever fills one in says who is under it."""

from collections.abc import Mapping
from typing import Any, ClassVar

from campaigns.engine.commands import Command
from campaigns.engine.dice import RollRequest
from campaigns.engine.records import Json
from campaigns.engine.ticks import Tick, ticks_on
from campaigns.games.savage.rules.blows import HARMLESS, UNWOUNDABLE, WEAKNESS
from campaigns.games.savage.rules.moving import EVASION
from campaigns.games.savage.rules.sheet import TOUGHNESS, Savage
from campaigns.games.savage.rules.terms import DAMAGE
from campaigns.store.viewer import Viewer
from campaigns.visibility.cards import labels
from campaigns.web.fields import Dice, Folded, Id, Number, Picks, Text, chips, in_play, row
from campaigns.web.forms import ActionForm
from campaigns.web.ticks import TickBoxes, boxes_by_target
from combat.actions.turns import ArmedForm, DrawingForm, marked
from combat.rules.fights import running_fight
from combat.savage.actions.manoeuvres.base import BlowForm, ManoeuvreForm
from combat.savage.actions.situations import Priced, priced, tick
from combat.savage.rules.manoeuvres.areas import AreaAttack, AreaDamage, blast_weapon
from combat.savage.rules.manoeuvres.places import AtAPlace
from combat.savage.rules.weapons import SHOOTING

TRAP = "A trap or other area damage"

_EVADING = (EVASION, "all", "agility")
_DEFENCES = (TOUGHNESS, HARMLESS, UNWOUNDABLE, WEAKNESS)


class EvenAtPeace(ManoeuvreForm):
    """With no fight, the referee can still have it done."""

    @classmethod
    def offer(cls, viewer: Viewer, subject: Any) -> str:
        idle = viewer.referee and not viewer.state.fight and subject.up and subject.in_play
        return cls.title if idle and cls.applies(viewer, subject) else super().offer(viewer, subject)


class Templated(ActionForm, Priced):
    cover_adds_to: ClassVar[str] = "Armor"  # Blank if it takes from the roll, as usual.

    targets = Picks(label="Under it")
    covered = Picks(label="Who has that cover", required=False, help_text="With nobody ticked, all do.")

    def lay_over(self, near: list[Savage]) -> None:
        shown = labels(near, self.viewer)
        self.choose("targets", [(each.id, each.name + marked(each)) for each in shown])
        self.choose("covered", [(each.id, each.name) for each in shown])

    def price(self, name: str, steps: Mapping[str, int]) -> None:
        if name == "cover" and self.cover_adds_to:
            worth = f"{{}}: +{{}} {self.cover_adds_to}"
            self.choose(
                name, [(key, worth.format(key.capitalize(), -n) if n else "None") for key, n in steps.items()]
            )
        else:
            super().price(name, steps)

    @property
    def shelter(self) -> str:
        """The field for cover as Armor. Where obstacles have figures of their own, it asks which."""
        return "obstacle" if len(self.figures.obstacles) > 1 else "cover"

    def in_cover(self, values: Json) -> Json:
        sheltered = values["cover"] or values.get("obstacle")
        covered = (values["covered"] or values["targets"]) if sheltered else []
        return values | {"covered": covered}


class SprayForm(Templated, BlowForm, ArmedForm):  # type: ignore[misc]
    """An attack roll at a place."""

    def prepare(self) -> None:
        super().prepare()
        del self.fields["target"]
        self.lay_over(self.foes)
        self.initial["targets"] = [first] if (first := self.initial.pop("target")) else []
        self.arm([self.actor.weapon, self.actor.second_weapon])
        self.add_ticks([])  # A foe's now wait on `targets`.

    def request(self, command: AtAPlace) -> RollRequest:
        return command.attempt(self.state).request()

    def add_ticks(self, more: list[Tick]) -> None:
        known = {each.id for each in self.shared.offered}
        self.shared.offered += [each for each in more if each.id not in known]
        self.boxes = TickBoxes(self, boxes_by_target(self.shared.offered, "targets"))

    def command(self, values: Json) -> Command:
        situation = self.situation(values)
        situation.ticks = list(dict.fromkeys([*situation.ticks, *values["ticks"]]))
        return ActionForm.command(self, self.in_cover(values) | {"situation": situation})


class BlastForm(EvenAtPeace, SprayForm):  # type: ignore[misc]
    """One that deals damage to all who are there."""

    obstacle = priced(label="Cover, as Armor")
    evadable = tick("They see it coming, and can try to get clear")

    def is_open(self, target: Savage) -> object:
        return True

    def prepare(self) -> None:
        super().prepare()
        self.add_ticks(self.their_ticks(self.foes, _EVADING))


class AreaAttackForm(BlastForm, DrawingForm):  # type: ignore[misc]
    slug = "area_attack"
    title = "Area attack"
    submit_key = "a"
    makes = AreaAttack
    menus = ("manoeuvres", "sheet")
    order = 20

    @classmethod
    def applies(cls, viewer: Viewer, actor: Savage) -> object:
        return blast_weapon(actor)

    def prepare(self) -> None:
        self.draw()
        super().prepare()
        self.lay_over([*self.foes, self.actor])
        armed = blast_weapon(self.actor, self.number("weapon"))
        self.cone = False
        if armed and armed.weapon:
            gear = armed.weapon.gear
            self.cone, self.submit = gear.blast == "cone", f"Attack with {gear.name}"
            self.fields["targets"].label = "In the cone" if self.cone else f"Under the {gear.blast} template"
            self.fields["range"].label = f"Range ({gear.range})" if gear.range else "Range"
            self.initial["evadable"] = self.cone or armed.skill != SHOOTING
            if armed.skill != SHOOTING:
                self.price("range", {band: n for band, n in self.figures.ranges.items() if band != "extreme"})
                self.fields.pop("scope", None)

    def layout(self) -> list[Any]:
        rest = self.tail(
            row(self.shelter, "light"), chips("covered"), self.those("aim", "drop", "unstable", "scope")
        )
        return [chips("targets"), None if self.cone else chips("range"), "evadable", *rest]


class UnaimedForm(Templated, ManoeuvreForm):
    """Area damage with no attack roll. Each edition has its own words for it."""

    makes = AreaDamage
    amendable = previewed = True
    menus = ("manoeuvres", "fight")
    order = 22

    who = Id(required=False)
    turn = Id(required=False)
    what = Text(
        label="What it is", initial="Breath", help_text="Name its element, for any Weakness: Fire breath."
    )
    damage = Dice(initial="2d10")
    evadable = tick("Agility at −2 gets them clear")
    piercing = Number(label="AP", required=False)
    heavy = tick("A Heavy Weapon")
    cover = priced()
    ticks = Picks(label="Applies this time", required=False)

    @classmethod
    def offer(cls, viewer: Viewer, subject: Any) -> str:
        return super().offer(viewer, subject) if isinstance(subject, Savage) else TRAP * viewer.referee

    @classmethod
    def applies(cls, viewer: Viewer, actor: Savage) -> object:
        return actor.npc or actor.special_abilities

    def source(self) -> Savage | None:
        """With nobody named it is a trap, which only the referee can set off."""
        if self.viewer.referee and not self.given.get("who"):
            self.title, self.initial["what"], self.initial["damage"] = TRAP, "A trap", "3d6"
            return None
        return self.state.get(Savage, self.character().id)

    def prepare(self) -> None:
        actor, fight = self.source(), self.state.fight
        near = [
            each
            for each in self.state.many(Savage, [id for id, _ in in_play(self.viewer.at(self.state))])
            if each.state != "dead" and each is not actor and (not fight or each.id in fight.members)
        ]
        self.lay_over(near)
        ticks = self.their_ticks(near, (*_EVADING, *_DEFENCES))
        ticks += ticks_on(self.state, actor, [DAMAGE]) if actor else []
        self.boxes = TickBoxes(self, boxes_by_target(ticks, "targets"))
        self.initial |= {
            "evadable": True,
            "turn": running_fight(self.state).turn_key if actor and fight else None,
        }
        if actor:
            self.title = f"{self.title}: {actor.name}"

    def layout(self) -> list[Any]:
        return [
            row("what", "damage"),
            chips("targets"),
            "evadable",
            self.boxes,
            Folded("Armor and cover", row("piercing", self.shelter), chips("covered"), "heavy"),
        ]

    def command(self, values: Json) -> Command:
        return super().command(self.in_cover(values))
