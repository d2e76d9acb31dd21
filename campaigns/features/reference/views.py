"""The rules reference and the About page, from the Markdown in docs/rules."""

from dataclasses import dataclass
from functools import cache
from itertools import pairwise

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.text import slugify
from django.views.decorators.http import require_safe
from markdown_it import MarkdownIt

from campaigns.accounts.limits import rate_limit
from campaigns.web.markdown import text_of

FIRST = "table"
# The games come between, by name.
LAST = ("hazards", "environment", "perils", "forecasts", "campaign", "odds", "about")
MARKS = ("Source", "Core", "House")


@dataclass
class Section:
    slug: str
    title: str
    text: str = ""  # To search.


@dataclass
class RulesPage:
    name: str
    title: str
    html: str
    sections: list[Section]


@cache
def rules_pages() -> dict[str, RulesPage]:
    places = {FIRST: -1} | {name: n for n, name in enumerate(LAST, 1)}
    paths = sorted(settings.RULES_DIR.glob("*.md"), key=lambda path: (places.get(path.stem, 0), path))
    return {path.stem: _read(path.stem, path.read_text(encoding="utf-8")) for path in paths}


def _read(name: str, text: str) -> RulesPage:
    markdown = MarkdownIt("js-default").disable("image")
    tokens = markdown.parse(text)
    sections: list[Section] = []
    for token, following in pairwise(tokens):
        if token.type == "heading_open":
            sections.append(Section(slugify(following.content), following.content))
            token.attrSet("id", sections[-1].slug)
        elif token.type == "inline" and sections:
            sections[-1].text += f" {text_of(token)}"
        for child in token.children or ():
            page, dot_md, heading = str(child.attrGet("href") or "").partition(".md")
            if dot_md and "/" not in page:
                child.attrSet("href", f"../{page}/{heading}")
    html = markdown.renderer.render(tokens, markdown.options, {})
    for mark in MARKS:
        for written in (mark, f"{mark}.", f"{mark}:"):
            html = html.replace(
                f"<strong>{written}</strong>", f'<strong class="mark-{mark.lower()}">{mark}</strong>'
            )
    html = html.replace(
        "<table>", '<div class="table-responsive" tabindex="0"><table class="table">'
    ).replace("</table>", "</table></div>")
    return RulesPage(name, sections[0].title, html, sections[1:])


@require_safe
@rate_limit("rules", limit=600, minutes=1)
def rules(request: HttpRequest, name: str = "") -> HttpResponse:
    pages = rules_pages()
    if not name:
        return redirect("rules", FIRST)
    if name not in pages:
        raise Http404
    return render(request, "campaigns/reference/rules.html", {"pages": pages.values(), "shown": pages[name]})
