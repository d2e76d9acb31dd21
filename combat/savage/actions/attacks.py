"""The forms for an attack, and for a group's."""

from dataclasses import fields
from typing import Any

from crispy_forms.layout import Div
from django import forms

from campaigns.engine.commands import Command
from campaigns.engine.dice import signed
from campaigns.engine.errors import Refused
from campaigns.engine.records import Json
from campaigns.games.savage.rules.sheet import Savage
from campaigns.games.savage.rules.wounds import HOLD
from campaigns.web.fields import Folded, Id, Modified, Number, Pick, Text, chips, row
from campaigns.web.forms import ActionForm
from combat.actions.lifecycle import FightForm
from combat.actions.turns import ArmedForm
from combat.rules.fights import rules_of, running_fight
from combat.savage.actions.targets import CrowdedForm
from combat.savage.rules.arms import DrawTogether
from combat.savage.rules.attack import Attack, GroupAttack
from combat.savage.rules.fights import savage_fight
from combat.savage.rules.hold import actions_taken
from combat.savage.rules.light import SetLight
from combat.savage.rules.situation import (
    CALLED_SHOTS,
    COVER,
    FIGHTING,
    LIGHT,
    MOST_GANG_UP,
    RANGES,
    Situation,
    attack_skills,
    ganging_up,
    is_unarmed_defender,
    rate_of_fire,
)

MOST_CHIPS = 5  # With more foes than this, each attacker gets a list instead.


def _priced(steps: dict[str, int], **options: Any) -> forms.ChoiceField:
    choices = {
        name: f"{name.capitalize()} {signed(n)}" if n else name.capitalize() or "None"
        for name, n in steps.items()
    }
    return forms.ChoiceField(choices=choices, required=False, **options)


def _tick(label: str) -> forms.BooleanField:
    return forms.BooleanField(label=label, required=False)


class Situated(Modified):
    """Gang up and an unarmed defender depend on the target, so left blank they are worked out."""

    range = _priced(RANGES, widget=forms.RadioSelect, initial="short")
    cover = _priced(COVER)
    light = _priced(LIGHT, label="Poor light")
    called_shot = _priced(CALLED_SHOTS)
    gang_up = Pick(
        choices={"": "Work it out", 0: "None", **{n: f"+{n}" for n in (1, 2, 3, MOST_GANG_UP)}},
        required=False,
    )
    unarmed_defender = Pick(choices={"": "Work it out", 1: "Yes +2", 0: "No"}, required=False)
    extra_actions = Number(label="Extra actions", required=False)
    aim = _tick("Aim +2")
    drop = _tick("The Drop +4")
    wild_attack = _tick("Wild Attack +2")

    def circumstances(self, melee: bool, ranged: bool, *more: Any) -> Folded:
        return Folded(
            "Modifiers",
            row("cover", "light", "called_shot"),
            row(*(["gang_up", "unarmed_defender"] if melee else [])),
            row("extra_actions", "modifier", "modifier_label"),
            row("wild_attack" if melee else None, "aim" if ranged else None, "drop"),
            *more,
            hotkey="m",
        )

    def situation(self, values: Json) -> Situation:
        given: Json = {each.name: values[each.name] for each in fields(Situation) if values[each.name]}
        given["unarmed_defender"] = bool(values["unarmed_defender"])
        return Situation(**given)


def _flattened(inputs: Json) -> Json:
    situation: Json = inputs.get("situation", {})
    return (
        inputs | situation | ({"unarmed_defender": int(situation["unarmed_defender"])} if situation else {})
    )


class AttackForm(CrowdedForm, ArmedForm, Situated):
    slug = "attack"
    game = "savage"
    title = "Attack"
    submit_key = "a"
    makes = Attack
    order = 1

    skill = forms.ChoiceField(label="With", required=False, widget=forms.RadioSelect)

    def prepare(self) -> None:
        super().prepare()
        self.attacker = attacker = self.state.get(Savage, self.subject.id)
        self.skills, weapon = attack_skills(attacker), attacker.weapon
        self.submit = f"Attack with {weapon.name}" if weapon else "Attack unarmed"
        self.choose("skill", zip(self.skills, self.skills, strict=True))
        fighter = self.fight.fighters.get(attacker.id)
        self.initial |= {
            "skill": self.skills[0],
            "range": fighter.band if fighter and fighter.band else "short",
            "extra_actions": actions_taken(self.state, attacker) or None,
            "light": savage_fight(self.fight).light,
        }
        if weapon and weapon.gear.range:
            self.fields["range"].label = f"Range ({weapon.gear.range})"
        self.burst = [f"die{n}" for n in range(2, rate_of_fire(attacker) + 1)]
        for n, name in enumerate(self.burst, 2):
            choices = [("", "Not fired"), *((card.id, card.name) for card in self.targets)]
            self.fields[name] = Pick(label=f"Automatic fire: die {n} at", choices=choices, required=False)
        self.arm([weapon], "skill", *self.burst)
        self.extras = self.offer_ticks(self.state, attacker)

    def layout(self) -> list[Any]:
        _, *ticks = self.extras
        ranged, melee = len(self.skills) > 1, self.skills[0] == FIGHTING
        return [
            chips("target"),
            chips("skill") if ranged and melee else None,
            chips("range") if ranged else None,
            row(*self.burst) if self.burst else None,
            *ticks,
            self.circumstances(melee, ranged, chips("skill") if not melee else None),
        ]

    def amended(self, inputs: Json) -> Json:
        return _flattened(inputs) | dict(zip(self.burst, inputs.get("burst", ()), strict=False))

    def command(self, values: Json) -> Attack:
        situation, target = self.situation(values), values["target"]
        if values["gang_up"] is None and self.attacker.id in self.fight.fighters:
            situation.gang_up = ganging_up(self.state, self.fight, self.attacker, target)
        if values["unarmed_defender"] is None:
            situation.unarmed_defender = is_unarmed_defender(self.attacker, self.state.get(Savage, target))
        return Attack(
            turn=values["turn"],
            who=self.attacker.id,
            target=target,
            burst=[values[name] for name in self.burst if values[name]],
            skill=values["skill"],
            situation=situation,
        )

    def preview(self) -> list[str]:
        """The roll as it stands, so that no modifier applies unseen."""
        try:
            attack = self.command(
                {name: field.clean(self[name].value()) for name, field in self.fields.items()}
            )
            armed = attack.armed(self.attacker)
            request = attack.roll_request(self.state, armed)
        except (forms.ValidationError, Refused):
            return []
        terms = "".join(f" {signed(m.value)} {m.label}" for m in request.modifiers)
        known = self.viewer.referee or not request.against_of or not self.state.get(Savage, attack.target).npc
        against = " ".join(
            (["Parry"] if request.against_of else []) + ([str(request.against)] if known else [])
        )
        unarmed = ", unarmed" if self.attacker.weapon and not armed.weapon else ""
        return [f"{request.purpose} {request.pool}{terms}, against {against}{unarmed}", *super().preview()]


class GroupAttackForm(ArmedForm, Situated):
    """It starts with each on his last target, and the rest spread over the foes who are up."""

    slug = "group_attack"
    game = "savage"
    title = "Group attack"
    submit = "Attack"
    submit_key = "a"
    makes = GroupAttack
    amendable = previewed = True

    turn = Id(required=False)
    automatic = _tick("Automatic fire −2")

    def prepare(self) -> None:
        fight = running_fight(self.state)
        self.team = [c for c in self.state.many(Savage, rules_of(self.state).acting(fight)) if c.up]
        sides = {fight.fighters[member.id].side for member in self.team}
        everyone = self.state.many(Savage, sorted(fight.members))
        foes = [c for c in everyone if c.state != "dead" and fight.fighters[c.id].side not in sides]
        self.few = len(foes) <= MOST_CHIPS
        choices = [*((c.id, c.name if c.up else f"{c.name} ({c.state})") for c in foes), ("", "Nobody")]
        engaged = {c.id: 0 for c in foes if c.up and not c.unseen}
        for member in self.team:
            fighter, name = fight.fighters[member.id], f"target{member.id}"
            why = (
                "Shaken"
                if member.shaken
                else "on Hold"
                if member.under(HOLD)
                else ("acted" if fighter.actions else "")
            )
            widget = forms.RadioSelect if self.few else forms.Select
            label = f"{member.name} ({why})" if why else member.name
            self.fields[name] = Pick(label=label, choices=choices, required=False, widget=widget)
            self.initial[name] = ""
            if engaged and not why and not self.amends:
                target = (
                    fighter.target if fighter.target in engaged else min(engaged, key=engaged.__getitem__)
                )
                self.initial[name] = target
                engaged[target] += 1
            self.initial["range"] = fighter.band or self.initial.get("range", "short")
        self.initial |= {"turn": fight.turn_key, "light": savage_fight(fight).light}
        self.arm([member.weapon for member in self.team])
        if not foes:
            self.intro = "They have no foes left. To attack an ally, open the attacker's menu."
        elif any(attack_skills(member)[0] == FIGHTING for member in self.team):
            self.intro = "Gang up and unarmed defenders are counted for you."
        weapons = dict.fromkeys(member.weapon.name if member.weapon else "bare hands" for member in self.team)
        self.submit = f"Attack with {' and '.join(weapons)}" if 0 < len(weapons) < 3 else self.submit

    def layout(self) -> list[Any]:
        names = [f"target{member.id}" for member in self.team]
        melee = {attack_skills(member)[0] == FIGHTING for member in self.team}
        return [
            Div(*map(chips, names), css_class="volley") if self.few else row(*names),
            chips("range") if False in melee else None,
            "automatic" if any(rate_of_fire(member) > 1 for member in self.team) else None,
            self.circumstances(True in melee, False in melee),
        ]

    def amended(self, inputs: Json) -> Json:
        values = _flattened(inputs) | {
            f"target{who}": target for who, target in inputs.get("plan", {}).items()
        }
        return values | dict.fromkeys(inputs.get("reckon", ()), "")

    def command(self, values: Json) -> Command:
        plan = {member.id: target for member in self.team if (target := values[f"target{member.id}"])}
        reckon = [name for name in ("gang_up", "unarmed_defender") if values[name] is None]
        situation, automatic = self.situation(values), values["automatic"]
        return GroupAttack(
            turn=values["turn"], plan=plan, situation=situation, reckon=reckon, automatic=automatic
        )


class DrawTogetherForm(ActionForm):
    slug = "draw_together"
    game = "savage"
    title = submit = "Draw"
    makes = DrawTogether
    instant = True

    turn = Id()
    name = Text(widget=forms.HiddenInput)


class SetLightForm(FightForm):
    slug = "set_light"
    game = "savage"
    title = "Change the light"
    intro = "Every attack in this fight starts with this penalty, and can still change it."
    makes = SetLight
    menus = ("fight_admin",)
    order = 30

    light = _priced(LIGHT, label="Poor light", widget=forms.RadioSelect)

    def prepare(self) -> None:
        super().prepare()
        self.initial["light"] = savage_fight(self.fight).light

    def layout(self) -> list[Any]:
        return [chips("light")]
