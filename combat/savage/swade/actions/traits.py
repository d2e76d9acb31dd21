"""Choosing among all his traits on a phone: the likely ones are a tap away, and the rest in a list."""

from collections.abc import Iterable, Mapping

from django import forms

from campaigns.engine.records import Json
from campaigns.games.savage.rules.sheet import Savage
from combat.savage.actions.manoeuvres.base import RolledForm


def with_dice(character: Savage, traits: Iterable[str]) -> dict[str, str]:
    return {trait: f"{trait} {character.die(trait) or 'unskilled'}" for trait in traits}


def other_choice(label: str) -> forms.ChoiceField:
    return forms.ChoiceField(label=label, required=False)


class TraitsForm(RolledForm):
    """Each of its `paired` fields has a list beside it, called `other_…`, which counts instead if set."""

    paired: tuple[str, ...] = ()

    def offer_traits(self, name: str, labels: Mapping[str, str], likely: Iterable[str]) -> None:
        first = {trait: labels[trait] for trait in likely if trait in labels}
        self.choose(name, first.items())
        rest = [(trait, label) for trait, label in labels.items() if trait not in first]
        self.choose(f"other_{name}", [("", "No, as above"), *rest])

    def chosen(self, values: Json) -> Json:
        return values | {name: values[f"other_{name}"] or values[name] for name in self.paired}

    def amended(self, inputs: Json) -> Json:
        values = dict(inputs)
        for name in self.paired:
            field = self.fields[name]
            assert isinstance(field, forms.ChoiceField)
            if name in values and not field.valid_value(values[name]):
                values[f"other_{name}"] = values.pop(name)
        return values
