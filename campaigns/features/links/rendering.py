"""Filling in a text's links for one reader."""

from django.utils.html import escape, format_html
from django.utils.safestring import SafeString

from campaigns.features.links.targets import key, resolve
from campaigns.store.viewer import Viewer
from campaigns.web.markdown import Rendered


def with_links(viewer: Viewer, text: Rendered) -> SafeString:
    """To a player, a secret and a name that leads nowhere are the same plain text."""
    found = resolve(viewer, text.names)

    def link(name: str) -> str:
        if hit := found.get(key(name)):
            return format_html('<a href="{}" title="{}">{}</a>', hit.url, hit.kind, name)
        if viewer.referee:
            return format_html('<span class="unlinked" title="Nothing has this name yet">{}</span>', name)
        return escape(name)

    links = [*map(link, text.names), ""]
    return SafeString("".join(piece + link for piece, link in zip(text.pieces, links, strict=True)))
