from django.utils.html import format_html

from campaigns.games.savage.rules.sheet import Savage
from combat.actions.turns import TargetedForm, marked
from combat.savage.rules.order import stem
from combat.savage.rules.tricks import TRICKED


class CrowdedForm(TargetedForm):
    """A run of targets from one group names the group once, so that a dozen Extras take three lines."""

    def prepare(self) -> None:
        super().prepare()
        choices, last = [], ""
        for shown in self.targets:
            target = self.state.get(Savage, shown.id)
            shared = f"{last} " if last == stem(target.name) != target.name else ""
            marks = [
                mark for mark, so in (("Shaken", target.shaken), ("tricked", target.under(TRICKED))) if so
            ]
            label = target.name.removeprefix(shared) + marked(shown, *marks)
            choices.append((target.id, format_html('<i class="visually-hidden">{}</i>{}', shared, label)))
            last = stem(target.name)
        self.choose("target", choices)
