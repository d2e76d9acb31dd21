"""What an ability can do to the making of a character."""

from functools import partial

from campaigns.engine.terms import target

_target = partial(target, game="savage", steady=True)

ATTRIBUTE_POINTS = _target("attribute_points", "attribute points at creation")
SKILL_POINTS = _target("skill_points", "skill points at creation")
SMARTS_SKILL_POINTS = _target("smarts_skill_points", "points for Smarts skills at creation")
FREE_EDGES = _target("free_edges", "free Edges at creation")
