"""Tags for campaign pages. Each needs `viewer` in the context, but for the first few."""

import json
from dataclasses import replace
from functools import cache, lru_cache
from pathlib import Path
from typing import Any
from urllib.parse import urlencode

from crispy_forms.utils import render_crispy_form
from django import template
from django.conf import settings
from django.template import Context
from django.template.loader import render_to_string
from django.templatetags.static import static
from django.urls import reverse
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString, mark_safe

from campaigns.common.dates import time_tag
from campaigns.engine import wording
from campaigns.engine.characters import Character
from campaigns.engine.records import Record
from campaigns.features.reference.pages import rule_url
from campaigns.pictures.selectors import portrait_of
from campaigns.store.models import Standing
from campaigns.store.recovery import contained
from campaigns.store.viewer import Viewer
from campaigns.visibility.cards import Card
from campaigns.visibility.log import Exchange, LogFilter, Logged, log_page
from campaigns.web import links, markup, rolls
from campaigns.web.forms import ACTIONS, ActionForm, actions_in
from campaigns.web.fragments import cached_fragment
from campaigns.web.menus import SECTIONS
from campaigns.web.panels import SLOTS

register = template.Library()
register.simple_tag(time_tag, name="real_time")
register.simple_tag(cached_fragment)
register.filter("roll", rolls.roll_html)
register.filter("throw", rolls.throw_html)
register.filter("vitals", markup.vitals)
register.filter("chip_inputs", markup.chip_inputs)
register.filter("action_fields", render_crispy_form)  # Without the page's context, which it would copy.
register.filter("money", wording.money)
register.filter("listed", wording.listed)

NOTHING = SafeString("")


@register.simple_tag
@cache
def stylesheets() -> SafeString:
    """Ours, with the base sheet first."""
    paths = sorted(
        Path(settings.STATICFILES_DIRS[0], "css").glob("*.css"), key=lambda p: (p.stem != "base", p)
    )
    return format_html_join(
        "", '<link rel="stylesheet" href="{}">', [(static(f"css/{p.name}"),) for p in paths]
    )


@register.simple_tag
@cache
def icon(name: str) -> SafeString:
    sprite = static("vendor/bootstrap-icons/icons.svg")
    return format_html('<svg class="icon" aria-hidden="true"><use href="{}#{}"></use></svg>', sprite, name)


@register.simple_tag
def json_values(**values: object) -> str:
    """For `hx-vals`."""
    return json.dumps(values)


@register.simple_tag(takes_context=True)
def rules(context: Context, rule: str = "") -> str:
    """The address of "page#heading" in the reference of the viewer's game; by default, of its first page."""
    viewer: Viewer | None = context.get("viewer")
    return rule_url(rule, viewer.campaign.game if viewer else "")


@register.simple_tag(takes_context=True)
def card_face(context: Context, card: Card, row: object = None, as_row: bool = False) -> SafeString:
    """`row` is his row on a fight's board, if the card stands in one."""
    viewer: Viewer = context["viewer"]
    running = card.sheet is not None and row is not None and context["board"].status == "running"
    hidden = card.hidden and card.sheet is not None and card.sheet.role != "library"
    return cached_fragment(
        "campaigns/characters/_row.html" if as_row else "campaigns/characters/_face.html",
        card=card if card.sheet is None else replace(card, sheet=None, hidden=hidden),
        portrait=portrait_of(viewer, card.id),
        choosable=running,
        chosen=running and context["board"].chosen == card.id,
        sheet=links.link(viewer, "sheet", card.id) if card.sheet else "",
        **{name: getattr(row, name, "") for name in ("badge", "side", "marked", "surprised")},
    )


@register.simple_tag(takes_context=True)
def exchange(context: Context, shown: Exchange, dated: bool = False) -> SafeString:
    viewer: Viewer = context["viewer"]
    undoable = viewer.referee and not viewer.read_only and shown.first.standing == Standing.DONE
    last, frame = shown.events[-1], context["frame"]
    reached = undoable and any(entry.number == last.entry for entry in frame.in_reach)
    typed = reached and any(r.typed for e in shown.events if e.entry == last.entry for r in e.line.rolls)
    # The bar's pencil amends the first of them.
    slug = {entry.number: slug for entry, slug in frame.amendable[1:]}.get(last.entry) if reached else None
    return cached_fragment(
        "campaigns/history/_exchange.html",
        amend=f"{links.link(viewer, 'act', slug)}?amends={last.entry}" if slug else "",
        correct=f"{links.link(viewer, 'act', 'correct_roll')}?entry={last.entry}" if typed else "",
        events=shown.events,
        first=shown.first,
        when=shown.when,
        dated=dated,
        campaign=None if context.get("linkless") else viewer.campaign.pk,
        game=viewer.campaign.game,
        undo=links.link(viewer, "act", "undo_back") if undoable else "",
    )


@register.simple_tag
def log_line(event: Logged, campaign: int | None, game: str) -> SafeString:
    """With no campaign it holds no link or button, for a reader who is no member."""
    line = event.line
    parts = [format_html('<span class="said">{}</span>', line.text)]
    if line.secret and line.topic != "table":
        parts.append(SafeString('<span class="tag secret">secret</span>'))
    if line.rule and campaign:
        rule = '<a class="rule" href="{}" target="_blank" aria-label="The rule">{}</a>'
        parts.append(format_html(rule, rule_url(line.rule, game), icon("book")))
    parts += map(rolls.roll_html, line.rolls)
    if line.detail:
        parts.append(format_html('<span class="detail">{}</span>', line.detail))
    if event.more_rolls and campaign:
        more = (
            '<button type="button" class="back" hx-get="{}" hx-target="#dialog-body">Show {} rolls</button>'
        )
        url = reverse("event_rolls", args=[campaign, event.number])
        parts.append(format_html(more, url, f"{event.more_rolls:,}"))
    return format_html(
        '<p id="line-{}" class="line {}">{}</p>', event.number, line.tone, mark_safe(" ".join(parts))
    )


@register.simple_tag(takes_context=True)
def link(context: Context, route: str, *arguments: object) -> str:
    return links.link(context["viewer"], route, *arguments)


@register.simple_tag(takes_context=True)
def action(
    context: Context,
    slug: str,
    label: str = "",
    *,
    css: str = "btn btn-sm btn-quiet",
    hotkey: str = "",
    icon_name: str = "",
    hint: str = "",
    repeat: bool = False,
    **parameters: object,
) -> SafeString:
    """A button for an action, or nothing if the viewer cannot take it.

    `hint` is its name for those who cannot see it. `repeat` lets quick taps each count.
    """
    viewer: Viewer = context["viewer"]
    form = ACTIONS.of(viewer.game).get(slug)
    if form is None or not (viewer.referee or form.players):
        return NOTHING
    if viewer.read_only and not (form.when_archived and viewer.member and not viewer.pretending):
        return NOTHING
    given = {name: value for name, value in parameters.items() if value is not None}
    url = links.link(viewer, "act", slug)
    target = (url, json.dumps(given)) if form.instant else (f"{url}?{urlencode(given, doseq=True)}", "")
    return _button(*target, label or ("" if icon_name else form.title), css, icon_name, hotkey, hint, repeat)


@lru_cache(maxsize=2048, typed=True)
def _button(
    url: str, posts: str, label: str, css: str, icon_name: str, hotkey: str, hint: str, repeat: bool
) -> SafeString:
    if posts:
        attributes = {"hx-post": url, "hx-vals": posts, "hx-swap": "none"}
    else:
        attributes = {"hx-get": url, "hx-target": "#dialog-body"}
    attributes |= {"data-key": hotkey, "aria-label": hint, "title": hint}
    if repeat:
        attributes["data-repeat"] = "1"
        attributes["hx-sync"] = "this:queue all"  # Or htmx keeps only the last tap that has to wait.
    return format_html(
        '<button type="button" class="{}"{}>{}{}</button>',
        css,
        format_html_join("", ' {}="{}"', [(name, value) for name, value in attributes.items() if value]),
        icon(icon_name) if icon_name else "",
        label,
    )


@register.simple_tag(takes_context=True)
def actions(
    context: Context, menu: str, subject: Record | None = None, css: str = "btn btn-sm btn-quiet"
) -> SafeString:
    """A button for each action in a menu that applies to the subject, a character or an encounter."""
    return _buttons(context, actions_in(menu, context["viewer"].game), subject, css)


@register.simple_tag(takes_context=True)
def action_sections(context: Context, fighter: Character) -> dict[str, Any]:
    """His menu: the usual buttons, and the rest by heading. Each section ends with the panels of its slot."""
    forms = actions_in("fighter", context["viewer"].game)
    usual = _buttons(
        context, [form for form in forms if form.section == "usual"], fighter, "btn btn-sm btn-quiet"
    )
    sections = []
    for name, heading in SECTIONS.items():
        buttons = _buttons(context, [form for form in forms if form.section == name], fighter, "")
        if (html := buttons + panels(context, f"fighter_{name}", fighter)).strip():
            sections.append((heading, html))
    return {"usual": usual, "sections": sections}


def _buttons(context: Context, forms: list[type[ActionForm]], subject: Record | None, css: str) -> SafeString:
    viewer: Viewer = context["viewer"]
    character = isinstance(subject, Character)
    if subject and character and not viewer.controls(subject.id):
        return NOTHING
    parameters: dict[str, Any] = {"who" if character else "encounter": subject.id} if subject else {}
    offered = [form for form in forms if viewer.referee or form.players]
    buttons = [
        action(context, form.slug, label, css=css, hotkey="" if character else form.hotkey, **parameters)
        for form in offered
        if (label := form.offer(viewer, subject))
    ]
    return mark_safe(" ".join(buttons))


@register.simple_tag(takes_context=True)
def panels(context: Context, slot: str, subject: object = None) -> SafeString:
    assert context.template
    html = []
    for panel in SLOTS[slot].panels.of(context["viewer"].game).values():
        with contained(f"The panel {panel.template}"):
            if (values := panel.context(context["viewer"], subject)) is not None:
                with context.push(values):
                    html.append(context.template.engine.get_template(panel.template).render(context))
            continue
        broken = {"viewer": context["viewer"], "what": "Part of this page"}
        html.append(render_to_string("campaigns/web/_broken.html", broken))
    return mark_safe("".join(html))


@register.simple_tag(takes_context=True)
def recent_log(
    context: Context, encounter: int | None = None, character: int | None = None, size: int = 30
) -> SafeString:
    """Most players may see just what a spectator may, and that is rendered once for a revision."""
    viewer: Viewer = context["viewer"]
    wanted = LogFilter(encounter=encounter, character=character)
    linkless = viewer.member is None

    def render(reader: Viewer) -> tuple[SafeString, set[int | None]]:
        log = log_page(reader, wanted, size)
        frame = context["frame"] if reader.referee else None
        values = {"viewer": reader, "log": log, "frame": frame, "linkless": linkless}
        return render_to_string("campaigns/history/_exchanges.html", values), log.privy

    if viewer.cache and not viewer.referee and character is None:
        html, privy = viewer.once(
            ("recent log", encounter, size, linkless), lambda: render(viewer.spectator())
        )
        if privy.isdisjoint(viewer.characters):
            return html
    return render(viewer)[0]
