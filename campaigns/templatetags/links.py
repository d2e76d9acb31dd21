"""Texts with [[Name]] links, for the viewer of the page."""

from django import template
from django.template import Context
from django.utils.safestring import SafeString

from campaigns.engine.records import Json
from campaigns.features.links import mentions as mentioning
from campaigns.features.links import rendering
from campaigns.web.markdown import render, render_plain

register = template.Library()


@register.simple_tag(takes_context=True)
def markdown(context: Context, text: str) -> SafeString:
    viewer = context["viewer"]
    return rendering.with_links(viewer, render(text, addresses=viewer.member is not None))


@register.simple_tag(takes_context=True)
def with_links(context: Context, text: str) -> SafeString:
    return rendering.with_links(context["viewer"], render_plain(text))


@register.inclusion_tag("campaigns/links/_mentions.html", takes_context=True)
def mentions(context: Context, name: str) -> Json:
    return {"mentions": mentioning.mentions(context["viewer"], name)}
