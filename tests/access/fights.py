"""The library's preview. The crawls reach a chosen fighter by the links in the order."""

from tests.access.world import REFEREE, route

route("library_preview", REFEREE)
