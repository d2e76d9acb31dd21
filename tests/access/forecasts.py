"""Forecasts."""

from tests.access.world import MEMBERS, REFEREE, route

for name, method in (("forecast", "get"), ("sharpen_forecast", "post")):
    route(name, MEMBERS, method=method)
    route(name, MEMBERS, lambda world: [world.hero], method=method)
    route(name, REFEREE, lambda world: [world.lurker], method=method)
