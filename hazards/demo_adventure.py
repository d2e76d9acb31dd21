from collections.abc import Callable

from campaigns.demo.builder import Demo
from hazards.core.rules.scenes import OpenScene
from hazards.environment.rules.exposure import Expose


def prepared_hazard(name: str, hazard: str) -> Callable[[Demo], None]:
    """A step that leaves it waiting, unseen, for an adventure's scene to begin."""

    def prepare(demo: Demo) -> None:
        scene = demo.do(OpenScene(name=name, members=demo.party, prepared=True)).added[0].id
        demo.do(Expose(hazard=hazard, scene=scene))

    return prepare
