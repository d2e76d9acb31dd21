from django.utils.html import format_html

from campaigns.games.savage.rules.sheet import Savage
from combat.actions.turns import TargetedForm
from combat.savage.rules.order import stem
from combat.savage.rules.tricks import TRICKED


class CrowdedForm(TargetedForm):
    """A run of targets from one group names the group once, so that a dozen Extras take three lines."""

    def prepare(self) -> None:
        super().prepare()
        choices, last = [], ""
        for target in self.state.many(Savage, [card.id for card in self.targets]):
            shared = f"{last} " if last == stem(target.name) != target.name else ""
            marks = {target.state: not target.up, "Shaken": target.shaken, "tricked": target.under(TRICKED)}
            said = ", ".join(mark for mark, applies in marks.items() if applies)
            label = target.name.removeprefix(shared) + (f" ({said})" if said else "")
            choices.append((target.id, format_html('<i class="visually-hidden">{}</i>{}', shared, label)))
            last = stem(target.name)
        self.choose("target", choices)
