"""The form that casts a power."""

from dataclasses import fields
from typing import Any

from crispy_forms.layout import HTML
from django import forms

from campaigns.engine.dice import signed
from campaigns.engine.errors import Refused
from campaigns.engine.formulas import formula
from campaigns.engine.power_formulas import graded, power_formula
from campaigns.engine.powers import PowerOption
from campaigns.engine.records import Json
from campaigns.engine.ticks import ticks_on
from campaigns.games.savage.rules.blows import HARMLESS, UNWOUNDABLE, WEAKNESS
from campaigns.games.savage.rules.powers.casters import arcane_skill, known_powers
from campaigns.games.savage.rules.powers.points import points_left, pool_for
from campaigns.games.savage.rules.powers.shaping import TEMPLATES, Shaping
from campaigns.games.savage.rules.powers.spells import Spell, castable, spell_type
from campaigns.games.savage.rules.powers.terms import CASTING
from campaigns.games.savage.rules.sheet import TOUGHNESS, Savage
from campaigns.games.savage.rules.terms import ACTION, ATTACK, DAMAGE, OPPOSED_ROLL, RANGED
from campaigns.store.viewer import Viewer
from campaigns.visibility.cards import labels
from campaigns.web.fields import (
    Folded,
    Id,
    Modified,
    Number,
    Pick,
    Picks,
    Suggesting,
    Text,
    Toggles,
    chips,
    in_play,
    row,
)
from campaigns.web.forms import ActionForm
from campaigns.web.ticks import TickBoxes, boxes_by_target
from combat.actions.turns import marked
from combat.savage.actions.situations import Priced, priced, tick
from combat.savage.actions.targets import in_runs
from combat.savage.rules.casting import Cast, within_reach
from combat.savage.rules.casting_rolls import in_his_sights, is_willing
from combat.savage.rules.fights import SavageFight
from combat.savage.rules.hold import extra_actions_due

MOST_CHIPS = 5


class CastForm(ActionForm, Priced, Modified):
    """Opened with no power, it lists his powers to choose from. It then has only the fields of that one."""

    slug = "cast"
    game = "savage"
    title = submit = "Cast"
    makes = Cast
    players = amendable = previewed = True
    menus = ("turn", "fighter")
    section = "usual"
    order = 2

    who = Id()
    turn = Id(required=False)
    power = Text(widget=forms.HiddenInput)
    targets = Picks(label="Targets", required=False)
    others = Picks(label="Also on", required=False)
    options = forms.MultipleChoiceField(label="Its own", widget=forms.CheckboxSelectMultiple, required=False)
    general = forms.MultipleChoiceField(
        label="Any power", widget=forms.CheckboxSelectMultiple, required=False
    )
    short = Number(label="Points not paid, −1 each", required=False)
    trapping = Text(required=False)
    reverse = forms.TypedChoiceField(label="Way", coerce=int, widget=forms.RadioSelect, required=False)
    subject = Text(label="Edge", required=False)
    times = Number(required=False, initial=1)
    template = forms.ChoiceField(widget=forms.RadioSelect, required=False)
    stronger = tick("Stronger")
    extra = Number(label="More Power Points, as the referee rules", required=False)
    keep = tick("Keep it up")
    evadable = tick("They can dive for cover")
    in_melee = tick("In melee: against Parry")
    engaged = tick("In melee with another")
    range = priced(widget=forms.RadioSelect, initial="short")
    cover = priced()
    light = priced(label="Poor light")
    extra_actions = Number(label="Extra actions, −2 each", required=False)

    @classmethod
    def offer(cls, viewer: Viewer, subject: Any) -> str:
        return cls.title if subject.abilities and subject.up and known_powers(subject) else ""

    def prepare(self) -> None:
        self.caster = caster = self.state.get(Savage, self.character().id)
        self.known, rows = known_powers(caster), castable(self.state, caster)
        self.unknown = sorted(rows.keys() - self.known.keys())
        name = str(self.given.get("power") or (next(iter(rows)) if len(rows) == 1 else ""))
        self.spell: Spell | None = None
        if not self.known:
            raise Refused(f"{caster.name} has no power to cast.")
        if (chosen := rows.get(name)) is None or chosen.power is None:
            self.title, self.submit = f"Cast: {caster.name}", ""
            self.fields = {name: self.fields[name] for name in ("key", "who", "power")}
            return
        self.spell = spell = spell_type(self.state)(caster, chosen, chosen.power)
        self.title = f"{name}: {caster.name}"
        self.intro = power_formula(spell.power, formula(chosen.rules, self.state.game))
        fight = self.state.find(SavageFight, self.state.world.fight) if self.state.in_fight(caster) else None
        self.initial |= {
            "power": name,
            "turn": fight.turn_key if fight else None,
            "light": fight.light if fight else "",
            "extra_actions": extra_actions_due(self.state, caster) or None,
            "reverse": 0,
            "template": "",
        }
        self._offer_targets(spell)
        self._offer_forms(spell)
        self._offer_options(spell)
        self._offer_ticks(spell)

    def _offer_targets(self, spell: Spell) -> None:
        """It starts on a foe if it harms, and else on himself. An area starts on nobody."""
        state, caster, power = self.state, self.caster, spell.power
        fight = state.fight if state.in_fight(caster) else None
        around = fight.members if fight else [id for id, _ in in_play(self.viewer.at(state))]
        self.near = [
            each
            for each in state.many(Savage, around)
            if (each.state == "dead") == spell.on_the_dead
            and (self.viewer.referee or within_reach(state, caster, each))
        ]
        friends = {each.id for each in self.near if is_willing(state, caster, each)}
        self.near.sort(
            key=lambda each: ((each.id in friends) == spell.hostile, each is not caster, not each.up)
        )
        shown = labels(self.near, self.viewer)
        choices = in_runs(state, shown)
        shared = power.most > 1 and power.each in ("target", "shot")
        # Where more targets are an option they are folded away, so that one tap still chooses the usual one.
        optional = bool(spell.further and shared) or any(each.buys in TEMPLATES for each in power.options)
        always = power.medium_cost or power.large_cost or power.base_targets > 1 or (shared and not optional)
        self.several = bool(spell.covers_area or always)
        self.further = optional and not (self.several or spell.only_on_himself)
        self.choose("others", [(each.id, each.name + marked(each)) for each in shown] if self.further else [])
        if spell.covers_area:  # Whole names, from which the buttons for each group are made.
            self.fields["targets"].label = "Who is under it"
            choices = [(each.id, each.name + marked(each)) for each in shown]
        elif self.several:
            self.fields["targets"].sets = None  # type: ignore[attr-defined]
        else:
            self.fields["targets"] = Pick(label="Target", widget=forms.RadioSelect, required=False)
        self.choose("targets", choices)
        foes = [c.id for c in self.near if c.id not in friends and c.up and (caster.npc or not c.unseen)]
        sighted = in_his_sights(state, spell)
        foes.sort(key=lambda id: id != sighted)
        first = [] if spell.covers_area else foes[:1] if spell.hostile else [caster.id]
        first = [each.id for each in self.near[:1]] if spell.on_the_dead else first
        self.initial["targets"] = first if self.several else next(iter(first), None)

    def _offer_forms(self, spell: Spell) -> None:
        power, own = spell.power, self.fields
        self.choose("reverse", enumerate(graded(power.ways, way) for way in (0, 1)))
        sizes = {"medium": power.medium_cost, "large": power.large_cost}
        larger = [(size, f"{size.title()} +{cost} PP") for size, cost in sizes.items() if cost]
        self.choose("template", [("", power.area.title() or "None"), *larger])
        stronger = power.stronger_dice or ("Mend a permanent injury" if power.does == "heal" else "Stronger")
        own["stronger"].label = f"{stronger}, +{power.stronger_cost} PP"
        if spell.paid_for:
            own["keep"].label = f"Keep it up, at {power.upkeep} PP {spell.upkeep_is_per}"
        own["range"].label = f"Range ({'/'.join(str(power.short_range * n) for n in (1, 2, 4))})"
        each = f"+{spell.further.cost} PP after the first" if spell.further else f"{power.cost} PP each"
        counted = f"{(power.unit or power.each).capitalize()}s, {each}"
        if power.most <= MOST_CHIPS:
            counts = [(n, n) for n in range(1, power.most + 1)]
            own["times"] = Pick(choices=counts, widget=forms.RadioSelect, required=False, initial=1)
        own["times"].label = counted
        if spell.chooses_trait:
            traits = [t for each in (self.caster, *self._readable()) for t in self.state.game.traits_of(each)]
            own["subject"] = forms.ChoiceField(label="Trait", choices=dict(zip(traits, traits, strict=True)))
            self.initial["subject"] = traits[0]
        elif power.does == "lend an Edge":
            edges = self.state.ability_table(self.viewer.referee).of_kind("edge")
            own["subject"].widget = Suggesting(sorted(edge.name for edge in edges))

    def _offer_options(self, spell: Spell) -> None:
        def priced_option(option: PowerOption) -> tuple[str, str]:
            way = "" if option.way == "either" else f" ({graded(spell.power.ways, option.way == 'second')})"
            return option.name, option.name + way + f" · {signed(option.cost)} PP" * bool(option.cost)

        self.choose("options", map(priced_option, spell.own_options))
        self.choose("general", map(priced_option, spell.general_options))
        for name in ("options", "general"):  # Nobody wants them all.
            self.fields[name].sets = None  # type: ignore[attr-defined]
        self.fields["trapping"].label = f"Another trapping, +{spell.trapping_cost} PP"
        if spell.further:
            self.fields["others"].label = f"Also on, +{spell.further.cost} PP each"
        if spell.further is None or spell.further.way != "either":
            self.fields["others"].label = (
                "Also on, or under its area" if spell.further else "Also under its area"
            )

    def _readable(self) -> list[Savage]:
        return [each for each in self.near if self.viewer.controls(each.id)]

    def _offer_ticks(self, spell: Spell) -> None:
        """His own and, for the referee, those of whoever may have to meet it."""
        state, power, caster = self.state, spell.power, self.caster
        harms = (ATTACK, DAMAGE) if power.does == "damage" else ()
        targets = (*caster.roll_targets(arcane_skill(caster, spell.row.name)), CASTING, ACTION, *harms)
        tags = [*spell.tags, *[RANGED] * spell.aimed, *[OPPOSED_ROLL] * power.opposed]
        offered = ticks_on(state, caster, targets, tags)
        meeting = (
            [*caster.roll_targets(power.resisted_by), *spell.resisting_targets] if power.resisted_by else []
        )
        meeting += [TOUGHNESS, HARMLESS, UNWOUNDABLE, WEAKNESS] if harms else []
        for other in self.near if self.viewer.referee else ():
            if other is not caster:
                theirs = ticks_on(state, other, meeting, tags) + ticks_on(
                    state, other, harms, tags, "against"
                )
                offered += [each.belonging_to(other) for each in theirs]
        self.boxes = TickBoxes(self, boxes_by_target({each.id: each for each in offered}.values(), "targets"))

    def layout(self) -> list[Any]:
        if (spell := self.spell) is None:
            return [HTML('{% include "combat/savage/_which_power.html" %}')]
        power, again = spell.power, bool(self.initial["extra_actions"])
        banded, counted = power.range == "in bands", power.most > 1 and power.each != "target"
        return [
            chips("reverse") if power.ways else None,
            chips("targets") if not spell.only_on_himself else None,
            "subject" if spell.chooses_trait or power.does == "lend an Edge" else None,
            (chips("times") if power.most <= MOST_CHIPS else "times") if counted else None,
            chips("template") if power.medium_cost or power.large_cost else None,
            chips("range") if banded else None,
            "stronger" if power.stronger_cost else None,
            "extra" if power.most_extra else None,
            "keep" if power.upkeep else None,
            self.boxes,
            "extra_actions" if again else None,  # So that the penalty does not apply unseen.
            self._options(spell),
            Folded(
                "Modifiers",
                row("cover" if spell.aimed else None, "light" if banded or spell.aimed else None),
                "evadable"
                if power.does == "damage" and spell.covers_area and not power.resisted_by
                else None,
                Toggles("in_melee", "engaged") if spell.aimed and spell.activates_apart else None,
                None if again else "extra_actions",
                row("modifier", "modifier_label"),
            ),
        ]

    def _options(self, spell: Spell) -> Folded | None:
        parts = [
            chips("options") if spell.own_options else None,
            chips("others") if self.further else None,
            chips("general") if spell.general_options else None,
            "trapping" if spell.trapping_cost is not None else None,
            "short" if spell.shorts else None,
        ]
        return Folded("Options", *parts) if any(parts) else None

    def amended(self, inputs: Json) -> Json:
        if not inputs:
            return {}
        shaping: Json = inputs.get("shaping", {})
        targets = inputs.get("targets", [])
        chosen = targets if self.several else next(iter(targets), None)
        own = [option.name for option in self.spell.own_options] if self.spell else []
        apart = {
            "targets": chosen,
            "others": targets[1:] if self.further else [],
            "options": [name for name in shaping.get("options", []) if name in own],
            "general": [name for name in shaping.get("options", []) if name not in own],
        }
        return inputs | shaping | apart | {"reverse": int(shaping.get("reverse", False))}

    def command(self, values: Json) -> Cast:
        if self.spell is None:
            raise Refused(f"{self.caster.name} has no such power. Choose one.")
        given = {name: value for name, value in values.items() if value}
        if not self.several and "targets" in given:
            given["targets"] = [given["targets"]]
        given["targets"] = list(dict.fromkeys([*given.get("targets", []), *given.get("others", [])]))
        given["options"] = [*given.get("options", []), *given.get("general", [])]
        shaping = Shaping(**{each.name: given[each.name] for each in fields(Shaping) if each.name in given})
        shaping.reverse = bool(shaping.reverse)
        return Cast(
            shaping=shaping, **{each.name: given[each.name] for each in fields(Cast) if each.name in given}
        )

    def preview(self) -> list[str]:
        try:
            values = {name: field.clean(self[name].value()) for name, field in self.fields.items()}
            spell = self.command(values).spell(self.state)
        except forms.ValidationError:
            return []
        except Refused as refusal:
            return [refusal.message] if self.spell else []
        if not spell.paid_for:
            return super().preview()
        left = points_left(self.caster, pool_for(self.caster, spell.row.name))
        short = ": too few" if spell.cost > left else ""
        return [f"{spell.cost} PP, of {left} left{short}", *super().preview()]
