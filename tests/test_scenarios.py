import tomllib

import pytest

from tests.runner.stage import Stage
from tests.subjects import import_subjects

import_subjects("tests.runner")


def pytest_generate_tests(metafunc):
    if "scenario" in metafunc.fixturenames:
        folder = metafunc.config.getoption("--scenarios")
        scenarios = [
            pytest.param(scenario, id=f"{path.stem}: {scenario['name']}")
            for path in sorted(folder.glob("*.toml"))
            for scenario in tomllib.loads(path.read_text(encoding="utf-8"))["scenario"]
        ]
        if not scenarios:
            raise pytest.UsageError(f"There are no scenarios in {folder}.")
        metafunc.parametrize("scenario", scenarios)


def run(scenario):
    stage = Stage(scenario)
    for number, step in enumerate(scenario["steps"], 1):
        try:
            stage.play(step)
        except Exception as error:
            error.add_note(f"In step {number}: {step}")
            raise
    assert stage.folded() == stage.snapshot()


def test_scenario(db, scenario):
    run(scenario)


@pytest.mark.parametrize(
    ("step", "complaint"),
    [
        ({"do": "dance"}, "Unknown word: dance"),
        ({"do": "attack", "who": "A", "target": "B", "dice": [1]}, "No die left"),
        ({"do": "attack", "who": "A", "target": "B", "dice": [1, 2, 3]}, "left unused"),
        ({"do": "next", "refused": True}, "not refused"),
        ({"do": "next", "expect": {"A": {"luck": 1}}}, "Unknown word: luck"),
        ({"do": "next", "expect": {"round": 7}}, "round"),
    ],
)
def test_the_runner_fails_a_wrong_scenario(db, step, complaint):
    steps = [{"do": "fight", "order": ["A", "B"]}, step]
    with pytest.raises(AssertionError, match=complaint):
        run({"name": "Wrong", "system": "nomad", "cast": {"A": {}, "B": {}}, "steps": steps})
