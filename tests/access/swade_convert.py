"""Copying a Deluxe campaign to the Adventure Edition. Only a copy has the list: see test_copies.py."""

from tests.access.world import REFEREE, route

for method in ("get", "post"):
    route("copy_campaign", REFEREE, method=method, game="savage")
    for game in ("nomad", "swade"):
        route("copy_campaign", set(), method=method, game=game)
route("conversion_list", set())
