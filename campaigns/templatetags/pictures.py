"""Tags for portraits."""

from typing import Protocol

from django import template
from django.template import Context
from django.utils.html import format_html
from django.utils.safestring import SafeString

from campaigns.pictures.selectors import ShownPicture, portrait_of

register = template.Library()


class Named(Protocol):
    id: int
    name: str


@register.simple_tag(takes_context=True)
def portrait(context: Context, who: Named, size: str = "small", initial: bool = True) -> SafeString:
    """Of a card or a character. With no picture it is his initial, or nothing."""
    return portrait_image(portrait_of(context["viewer"], who.id), who.name if initial else "", size)


@register.simple_tag
def portrait_image(picture: ShownPicture | None, name: str = "", size: str = "small") -> SafeString:
    """The same with no viewer, for a cached fragment. His name stands beside it, so it needs no `alt`."""
    if picture:
        source = picture.small if size == "small" else picture.medium
        return format_html('<img class="portrait {}" src="{}" alt="" loading="lazy">', size, source)
    if letter := next(filter(str.isalnum, name), ""):
        blank = '<span class="portrait {}" data-initial="{}" aria-hidden="true"></span>'
        return format_html(blank, size, letter.upper())
    return SafeString("")
