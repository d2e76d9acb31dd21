"""The builder. Every draft but his own is a secret from the player."""

from campaigns.features.builder.services import save_taps
from campaigns.features.builder.taps import Tap
from campaigns.store.viewer import Viewer
from tests.access.world import MEMBERS, REFEREE, SECRET, furnish, route


def draft(viewer, text):
    kind = viewer.game.ability_kinds[0]
    controls = {"name": text, "description": text, f"take:{kind}": text, f"trait:{text}": "d6"}
    taps = [Tap(f"p{viewer.member.pk}", n, 0, *control) for n, control in enumerate(controls.items(), 1)]
    save_taps(Viewer.of(viewer.member), None, taps, None)  # A viewer keeps the state that he first reads.


@furnish(60)
def drafts(world):
    draft(world.friend_player, f"{SECRET} draft")
    draft(world.referee, f"{SECRET} ready-made")
    draft(world.hero_player, "Vega's heir")


route("build", MEMBERS)
route("build", MEMBERS, method="post")
route("discard_build", MEMBERS, method="post")
for name, method in (("rebuild", "get"), ("rebuild", "post"), ("discard_rebuild", "post")):
    route(name, MEMBERS, lambda world: [world.hero], method=method)
    for other in ("friend", "lurker"):
        route(name, REFEREE, lambda world, other=other: [getattr(world, other)], method=method)
