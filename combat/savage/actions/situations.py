"""The fields for the circumstances of an attack, which one fighter's form and a group's share."""

from collections.abc import Mapping
from dataclasses import fields
from typing import Any

from django import forms

from campaigns.engine.dice import RollRequest, signed
from campaigns.engine.errors import Refused
from campaigns.engine.records import Json
from campaigns.engine.state import State
from campaigns.games.savage.rules.sheet import Savage
from campaigns.store.viewer import Viewer
from campaigns.visibility.lines import known_modifiers
from campaigns.web.fields import Folded, Modified, Number, Pick, Toggles, row
from campaigns.web.ticks import TickBoxes, boxes_by_target
from combat.odds.sight import as_known, sees_numbers
from combat.rules.fights import Fight
from combat.savage.rules.attack_ticks import SharedTicks
from combat.savage.rules.fights import savage_fight
from combat.savage.rules.figures import figures_of
from combat.savage.rules.hold import extra_actions_due
from combat.savage.rules.situation import (
    HELD_THINGS,
    MOST_GANG_UP,
    OPTIONS,
    Situation,
    ganging_up,
)
from combat.savage.rules.weapons import Armed, is_unarmed_defender


def prices(steps: Mapping[str, int]) -> list[tuple[str, str]]:
    return [
        (name, f"{name.capitalize()} {signed(n)}" if n else name.capitalize() or "None")
        for name, n in steps.items()
    ]


def priced(**options: Any) -> forms.ChoiceField:
    """A `Priced` form gives it its choices."""
    return forms.ChoiceField(required=False, **options)


class Priced(forms.Form):
    """Gives an action form's `range`, `cover` and `light` the choices of its campaign's edition."""

    viewer: Viewer

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        self.figures = figures = figures_of(self.viewer.game)
        for name, steps in {"range": figures.ranges, "cover": figures.cover, "light": figures.light}.items():
            self.price(name, steps)

    def price(self, name: str, steps: Mapping[str, int]) -> None:
        if isinstance(field := self.fields.get(name), forms.ChoiceField):
            field.choices = prices(steps)


def tick(label: str) -> forms.BooleanField:
    return forms.BooleanField(label=label, required=False)


class Situated(Priced, Modified):
    """Gang up and an unarmed defender depend on the target, so left blank they are worked out."""

    range = priced(widget=forms.RadioSelect, initial="short")
    cover = priced()
    light = priced(label="Poor light")
    head = tick("Head")
    called_shot = priced(label="Other called shot")
    gang_up = Pick(
        choices={"": "Work it out", 0: "None", **{n: f"+{n}" for n in (1, 2, 3, MOST_GANG_UP)}},
        required=False,
    )
    unarmed_defender = Pick(choices={"": "Work it out", 1: "Yes +2", 0: "No"}, required=False)
    extra_actions = Number(label="Extra actions", required=False)
    aim = tick("Aim +2")
    drop = tick("The Drop +4")
    wild_attack = tick("Wild Attack +2")
    nonlethal = forms.ChoiceField(choices={"": "No", "blunt": "Blunt", "edged": "Edged −1"}, required=False)
    improvised = tick("Improvised weapon")
    in_melee = tick("In melee: against Parry")
    braced = tick("Braced")
    unstable = tick("Unstable platform −2")
    part_scale = priced(label="The part's Scale")
    obstacle = priced(label="Obstacle, as Armor")
    speed = priced(label="Relative speed")
    desperate = Pick(label="Desperate Attack", choices={"": "No", 2: "+2", 4: "+4"}, required=False)
    charge = tick("Mounted charge, +4 damage")
    scope = tick("Scope")
    bipod = tick("Bipod or mount")
    engaged = tick("In melee with another")

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        figures, shots = self.figures, self.figures.called_shots
        self.fields["head"].label = f"Head {signed(shots['head'])}"
        self.fields["improvised"].label = f"Improvised weapon {signed(figures.improvised)}"
        self.fields["aim"].label = f"Aim {signed(figures.flat_aim)}" if figures.flat_aim else "Aimed"
        self.price("called_shot", {at: n for at, n in shots.items() if at not in ("head", *HELD_THINGS)})
        tables = {"part_scale": figures.parts, "obstacle": figures.obstacles, "speed": figures.speeds}
        for name, steps in tables.items():
            self.price(name, steps)
        lacking = [name for name, steps in tables.items() if len(steps) == 1]
        for name in (*lacking, *OPTIONS.keys() - figures.options):
            self.fields.pop(name, None)

    def those(self, *names: Any) -> Any:
        """A row of those fields that the edition has."""
        kept = [name for name in names if name and (not isinstance(name, str) or name in self.fields)]
        return row(*kept) if kept else None

    def share_ticks(self, state: State, ways: list[Armed], foes: list[Savage], *aimed_by: str) -> None:
        """`aimed_by` are the fields that name a target."""
        self.shared = SharedTicks(state, ways, foes)
        self.boxes = TickBoxes(self, boxes_by_target(self.shared.offered, *aimed_by))

    def circumstances(
        self, melee: bool, ranged: bool, *usual: Any, rare: tuple[Any, ...] = (), rarest: tuple[Any, ...] = ()
    ) -> list[Any]:
        at_once = bool(self.figures.flat_aim)  # Where Aim is an action of its own, it seldom needs ticking.
        rarer = Folded(
            "Rarer",
            self.those(*(["nonlethal", "desperate"] if melee else []), *rare),
            self.those("part_scale", "obstacle", "speed"),
            self.those("improvised", *(["in_melee", "braced", "unstable"] if ranged else [])),
            self.those(melee and "charge", *(["engaged", "scope", "bipod"] if ranged else [])),
            *rarest,
        )
        return [
            self.boxes,
            Toggles("aim" if ranged and at_once else None, "wild_attack" if melee else None, "head"),
            Folded(
                "Modifiers",
                row("cover", "light", "called_shot"),
                self.those("drop", "aim") if ranged and not at_once else "drop",
                *usual,
                row("gang_up", "unarmed_defender") if melee else None,
                row("extra_actions", "modifier", "modifier_label"),
                rarer,
                hotkey="m",
            ),
        ]

    def situation(self, values: Json) -> Situation:
        given: Json = {each.name: values[each.name] for each in fields(Situation) if values.get(each.name)}
        if values["head"]:
            if values["called_shot"]:
                raise Refused("A shot is called at one place. Clear this, or Head.", "called_shot")
            given["called_shot"] = "head"
        given["unarmed_defender"] = bool(values["unarmed_defender"])
        given["ticks"] = self.shared.meant_by(values["ticks"])
        return Situation(**given)

    def situation_against(self, state: State, fight: Fight, attacker: Savage, values: Json) -> Situation:
        """For a form with one `target`, with whatever was left blank worked out."""
        situation, target = self.situation(values), values["target"]
        if values["gang_up"] is None and attacker.id in fight.fighters:
            situation.gang_up = ganging_up(state, fight, attacker, target)
        if values["unarmed_defender"] is None:
            situation.unarmed_defender = is_unarmed_defender(
                attacker, state.get(Savage, target), bool(situation.makeshift)
            )
        return situation


def usual_situation(state: State, fight: Fight, attacker: Savage) -> Json:
    """What one fighter's form starts with."""
    fighter = fight.fighters.get(attacker.id)
    return {
        "range": fighter.band if fighter and fighter.band else "short",
        "extra_actions": extra_actions_due(state, attacker) or None,
        "light": savage_fight(fight).light,
    }


def flattened(inputs: Json) -> Json:
    situation: Json = inputs.get("situation", {})
    values = inputs | situation
    if situation:
        values["unarmed_defender"] = int(situation["unarmed_defender"])
        values["desperate"] = situation.get("desperate") or ""
    if values.get("called_shot") == "head":
        values |= {"head": True, "called_shot": ""}
    return values


def roll_line(viewer: Viewer, request: RollRequest) -> str:
    """An attack roll before it is made, with as much as the viewer may know."""
    modifiers = known_modifiers(as_known(viewer, request).modifiers, viewer)
    terms = "".join(f" {signed(m.value)} {m.label}" for m in modifiers)
    known = sees_numbers(viewer, request.against_of)
    against = " ".join((["Parry"] if request.against_of else []) + ([str(request.against)] if known else []))
    return f"{request.purpose} {request.pool}{terms}, against {against}"
