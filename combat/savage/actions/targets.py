from itertools import groupby

from campaigns.engine.state import State
from campaigns.games.savage.rules.conditions import TARGET_MARKS
from campaigns.games.savage.rules.sheet import Savage
from campaigns.visibility.cards import Label
from campaigns.web.markup import RunLabel
from combat.actions.turns import TargetedForm, marked
from combat.savage.rules.order import stem


def in_runs(state: State, targets: list[Label]) -> list[tuple[int, str]]:
    """A run of targets from one group names the group once, so that a dozen Extras take three lines."""
    choices: list[tuple[int, str]] = []
    for name, together in groupby(targets, lambda shown: stem(shown.name)):
        run = list(together)
        boxed = len(run) > 1 and all(shown.name != name for shown in run)
        for shown in run:
            target = state.get(Savage, shown.id)
            marks = [mark for mark, fits in TARGET_MARKS.of(target).items() if fits(target)]
            label = shown.name + marked(shown, *marks)
            choices.append((shown.id, RunLabel.of(name, label.removeprefix(f"{name} ")) if boxed else label))
    return choices


class CrowdedForm(TargetedForm):
    def prepare(self) -> None:
        super().prepare()
        self.list_targets()

    def list_targets(self) -> None:
        self.choose("target", in_runs(self.state, self.targets))
