"""The form for one fighter's attack."""

from itertools import cycle, islice
from typing import Any

from crispy_forms.layout import Div
from django import forms

from campaigns.engine.dice import signed
from campaigns.engine.errors import Refused
from campaigns.engine.records import Json
from campaigns.games.savage.rules.sheet import Savage
from campaigns.web.fields import Number, Pick, Picks, chips, row
from combat.actions.turns import DrawingForm
from combat.savage.actions.situations import Situated, flattened, roll_line, usual_situation
from combat.savage.actions.targets import CrowdedForm
from combat.savage.rules.attack import Attack, usual_dice, usual_hand
from combat.savage.rules.attack_rules import attack_rules
from combat.savage.rules.attack_ticks import ways_to_attack
from combat.savage.rules.attempts import Attempt
from combat.savage.rules.styles import MOST_TARGETS, Style, several_dice, styles_for
from combat.savage.rules.weapons import MAKESHIFTS, THROWING, skills_for, usual_arm

SAME = 0  # As a die's target: whoever the first is aimed at.
THROWN = " thrown"
SNATCHED = {"": "No"} | {
    weight + how: f"{weight.capitalize()}, Str+{die}" + (f", thrown {reach}" if how else "")
    for how in ("", THROWN)
    for weight, (die, reach) in MAKESHIFTS.items()
}


def _style_label(style: Style) -> str:
    figures = [signed(style.to_hit) if style.to_hit else "", style.damage]
    return " ".join(filter(None, [style.label, *figures]))


class AttackForm(CrowdedForm, DrawingForm, Situated):
    slug = "attack"
    game = "savage"
    title = "Attack"
    submit_key = "a"
    makes = Attack
    section = "usual"
    order = 1

    skill = forms.ChoiceField(label="With", required=False, widget=forms.RadioSelect)
    hand = forms.ChoiceField(required=False, widget=forms.RadioSelect)
    off_target = Pick(label="Off hand at", required=False)
    # A field called “style” would hide the form's own from the page's scripts.
    way = forms.ChoiceField(label="Style", required=False)
    dice = Number(1, MOST_TARGETS, required=False, help_text="Blank for the most. The targets share them.")
    also = Picks(label="Also at", required=False)
    makeshift = forms.ChoiceField(label="Snatch up something", choices=SNATCHED, required=False)
    bystanders = Picks(label="Innocent Bystanders", required=False)

    def prepare(self) -> None:
        named = self.draw()
        super().prepare()
        self.attacker = attacker = self.state.get(Savage, self.subject.id)
        self.ways, self.rules = ways_to_attack(attacker), attack_rules(attacker)
        self.two = self.rules.has_off_hand(attacker)
        self.initial |= usual_situation(self.state, self.fight, attacker)
        self._offer_weapons()
        if named:
            self.initial["hand"] = "off" if named.place == "off hand" else "main"
        self._offer_dice()
        if not self.viewer.referee:
            self.fields.pop("bystanders", None)
        if "bystanders" in self.fields:
            self.choose("bystanders", [(card.id, card.name) for card in self.targets])
        aimed_at = self.rules.moment(self.state, attacker).aimed_at
        if any(card.id == aimed_at for card in self.targets):
            self.initial["target"] = aimed_at
        elif not self.viewer.referee:  # It needs Aim, and would take a line of a phone's screen.
            self.price("range", {band: n for band, n in self.figures.ranges.items() if band != "extreme"})
        self.arm([attacker.weapon, attacker.second_weapon], "skill", "hand", "way", *self.burst)
        foes = [card.id for card in self.targets if self.viewer.referee and card.id not in self.allies]
        aimed_by = ("target", "off_target", "also", *self.burst)
        self.share_ticks(self.state, self.ways, self.state.many(Savage, foes), *aimed_by)

    def _offer_weapons(self) -> None:
        weapon, second = self.attacker.weapon, self.attacker.second_weapon
        self.skills = skills_for(weapon)
        self.submit = "Attack" if second else f"Attack with {weapon.name}" if weapon else "Attack unarmed"
        throwing = self.attacker.skill_list.throwing
        self.choose("skill", [(skill, throwing if skill == THROWING else skill) for skill in self.skills])
        hands = [("main", weapon.name if weapon else "Unarmed")]
        if self.two:
            hands += [("off", f"{second.name} (off hand)" if second else "Off hand"), ("both", "Both")]
        self.choose("hand", hands)
        self.styles = {name: style for armed in self.ways for name, style in styles_for(armed).items()}
        self.choose("way", [("", "Plain"), *((name, _style_label(s)) for name, s in self.styles.items())])
        for style in self.styles.values():
            if style.whom:
                self.fields["also"].label = f"Also at ({style.whom(self.ways[0])})"
        self.initial |= {"skill": self.skills[0], "hand": usual_hand(self.attacker, self.state)}
        if ranges := [each.gear.range for each in (weapon, second) if each and each.gear.range]:
            self.fields["range"].label = f"Range ({' and '.join(dict.fromkeys(ranges))})"

    def _offer_dice(self) -> None:
        targets = [(card.id, card.name) for card in self.targets]
        self.choose("also", targets)
        self.choose("off_target", [("", "The same"), *targets])
        most = max(self.ways, key=lambda armed: several_dice(armed).most)
        style, usual = several_dice(most), usual_dice(usual_arm(self.attacker), self.state)
        self.burst = [f"die{n}" for n in range(2, style.most + 1)]
        for n, name in enumerate(self.burst, 2):
            choices = [("", "Not used" if most.melee else "Not fired"), (SAME, "The same target"), *targets]
            self.fields[name] = Pick(label=f"{style.name}: die {n} at", choices=choices, required=False)
            self.initial[name] = SAME if n <= usual and not self.amends else ""

    def layout(self) -> list[Any]:
        melee, ranged = (any(armed.melee == so for armed in self.ways) for so in (True, False))
        thrown, two = self.ways[0].melee and self.skills[1:], self.two
        shared = any(style.most > style.fewest for style in self.styles.values())
        return [
            chips("target"),
            chips("hand") if two else None,
            chips("skill") if thrown else None,
            chips("range") if ranged else None,
            row(*self.burst) if self.burst else None,
            *self.circumstances(
                melee,
                ranged,
                row("way" if self.styles else None, "off_target" if two else None),
                Div(Div("dice", css_class="dice"), chips("also"), css_class="shared") if shared else None,
                rare=(chips("skill"),) if self.skills[1:] and not thrown else (),
                rarest=self._rarest(ranged),
            ),
        ]

    def _rarest(self, ranged: bool) -> tuple[Any, ...]:
        snatches, near = "makeshift" in self.fields, "bystanders" in self.fields
        return (
            self.those("makeshift", None if ranged else chips("range")) if snatches else None,
            chips("bystanders") if near and ranged else None,
        )

    def amended(self, inputs: Json) -> Json:
        burst, values = inputs.get("burst", []), flattened(inputs)
        if values.get("makeshift"):
            values |= {"makeshift": values["makeshift"] + THROWN * (inputs["skill"] == THROWING), "skill": ""}
        if inputs.get("style"):
            also = list(set(burst) - {inputs["target"]})
            return values | {"way": inputs["style"], "dice": 1 + len(burst), "also": also}
        return values | dict(zip(self.burst, burst, strict=False))

    def command(self, values: Json) -> Attack:
        if snatched := values.get("makeshift"):
            skill = THROWING if snatched.endswith(THROWN) else ""
            values = values | {"makeshift": snatched.removesuffix(THROWN), "skill": skill, "hand": "main"}
        situation = self.situation_against(self.state, self.fight, self.attacker, values)
        return Attack(
            turn=values["turn"],
            who=self.attacker.id,
            weapon=values["weapon"],
            target=values["target"],
            burst=self._further(values),
            skill="" if values["hand"] == "off" else values["skill"],
            style=values["way"],
            hand=values["hand"] or "main",
            off_target=values["off_target"] if values["hand"] == "both" else None,
            situation=situation,
        )

    def _further(self, values: Json) -> list[int]:
        """The targets after the first."""
        style, target = self.rules.styles.get(values["way"]), values["target"]
        if style and style.most > style.fewest:
            named = list(dict.fromkeys([target, *values["also"]]))
            if style.one_roll:
                return named[1:]
            if len(named) > (dice := values["dice"] or style.most):
                raise Refused(f"There are more targets ({len(named)}) than dice ({dice}).", "also")
            return list(islice(cycle(named), 1, dice))
        if style and self.ways[0].melee:  # Frenzy's die may have been filled in for him.
            return []
        return [values[name] or target for name in self.burst if values[name] is not None]

    def refused(self, refusal: Refused) -> None:
        super().refused(Refused(refusal.message, "way") if refusal.field == "style" else refusal)

    def preview(self) -> list[str]:
        """The roll as it stands, so that no modifier applies unseen."""
        try:
            values = {name: field.clean(self[name].value()) for name, field in self.fields.items()}
            return [*map(self._sum, self.command(values).attempts(self.state)), *super().preview()]
        except (forms.ValidationError, Refused):
            return []

    def _sum(self, attempt: Attempt) -> str:
        unarmed = ", unarmed" if self.attacker.weapon and not attempt.armed.weapon else ""
        return roll_line(self.viewer, attempt.requests()[0]) + unarmed
