"""The forms for what a group of Extras does together."""

from typing import Any

from crispy_forms.layout import Div
from django import forms

from campaigns.engine.commands import Command
from campaigns.engine.dice import signed
from campaigns.engine.records import Json
from campaigns.games.savage.rules.sheet import Savage
from campaigns.games.savage.rules.wounds import HOLD
from campaigns.web.fields import Id, Pick, Picks, Text, chips, row
from campaigns.web.forms import ActionForm
from combat.actions.turns import ArmedForm
from combat.rules.fights import rules_of, running_fight
from combat.savage.actions.situations import Situated, flattened, tick
from combat.savage.rules.arms import DrawTogether
from combat.savage.rules.attack import GroupAttack, usual_dice
from combat.savage.rules.attack_ticks import ways_to_attack
from combat.savage.rules.fights import savage_fight
from combat.savage.rules.hold import actions_left, extra_actions_due
from combat.savage.rules.styles import several_dice
from combat.savage.rules.weapons import usual_arm

MOST_CHIPS = 5  # With more foes than this, each attacker gets a list instead.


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
    automatic = tick("Automatic fire −2")
    bystanders = Picks(label="Innocent Bystanders", required=False)

    def prepare(self) -> None:
        fight = running_fight(self.state)
        self.team = [c for c in self.state.many(Savage, rules_of(self.state).acting(fight)) if c.up]
        sides = {fight.fighters[member.id].side for member in self.team}
        everyone = self.state.many(Savage, sorted(fight.members))
        foes = [c for c in everyone if c.state != "dead" and fight.fighters[c.id].side not in sides]
        if "bystanders" in self.fields:
            self.choose("bystanders", [(c.id, c.name) for c in everyone if c.state != "dead"])
        self.few = len(foes) <= MOST_CHIPS
        choices = [*((c.id, c.name if c.up else f"{c.name} ({c.state})") for c in foes), ("", "Nobody")]
        engaged = {c.id: 0 for c in foes if c.up and not c.unseen}
        for member in self.team:
            fighter, name = fight.fighters[member.id], f"target{member.id}"
            left = actions_left(self.state, fight, member.id)
            if left and (extra := extra_actions_due(self.state, member)):
                self.initial["extra_actions"] = max(extra, self.initial.get("extra_actions", 0))
            why = (
                "Shaken" if member.shaken else "on Hold" if member.under(HOLD) else ("" if left else "acted")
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
        held = [member.weapon or member.second_weapon for member in self.team]
        self.arm(held)
        self.aims = [f"target{member.id}" for member in self.team]
        armed = [way for member in self.team for way in ways_to_attack(member)]
        self.share_ticks(self.state, armed, foes, *self.aims)
        ways = [(several_dice(armed), usual_dice(armed)) for armed in map(usual_arm, self.team)]
        self.costly = list(dict.fromkeys(style.name for style, usual in ways if style.most > usual))
        self.fields["automatic"].label = f"{' or '.join(self.costly)} −2"
        if not foes:
            self.intro = "They have no foes left. To attack an ally, choose the attacker in the order."
        elif any(usual_arm(member).melee for member in self.team):
            self.intro = "Gang up and unarmed defenders are counted for you."
        if more := self.initial.get("extra_actions"):  # So that the penalty does not apply unseen.
            self.intro = f"Each of their {1 + more} actions is at {signed(-2 * more)}. {self.intro}".strip()
        weapons = dict.fromkeys(weapon.name if weapon else "bare hands" for weapon in held)
        self.submit = f"Attack with {' and '.join(weapons)}" if 0 < len(weapons) < 3 else self.submit

    def layout(self) -> list[Any]:
        melee = {usual_arm(member).melee for member in self.team}
        near = False in melee and "bystanders" in self.fields
        return [
            Div(*map(chips, self.aims), css_class="volley") if self.few else row(*self.aims),
            chips("range") if False in melee else None,
            "automatic" if self.costly else None,
            *self.circumstances(
                True in melee, False in melee, rarest=(chips("bystanders") if near else None,)
            ),
        ]

    def amended(self, inputs: Json) -> Json:
        values = flattened(inputs) | {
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
