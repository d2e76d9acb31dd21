from functools import lru_cache

from django import forms
from django.urls import reverse

from campaigns.store.viewer import Viewer


@lru_cache(maxsize=8192)
def _reverse(route: str, *arguments: object) -> str:
    return reverse(route, args=arguments)


def link(viewer: Viewer, route: str, *arguments: object) -> str:
    """The address of a page in the viewer's campaign. Cached, since a fight's page holds dozens."""
    return _reverse(route, viewer.campaign.pk, *arguments)


def offer_links(viewer: Viewer, field: forms.Field) -> None:
    """Have a text box complete the name that follows [[."""
    field.widget.attrs["data-links"] = link(viewer, "link_names")
    field.help_text = f"{field.help_text} Type [[ to link to a character, entry, item or encounter.".strip()
