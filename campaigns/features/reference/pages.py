"""The rules reference, read from the Markdown in docs/rules. A game is shown its own pages and the shared."""

from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from urllib.parse import urlencode

from django.conf import settings
from django.urls import reverse
from django.utils.text import slugify
from markdown_it import MarkdownIt
from markdown_it.token import Token

from campaigns.engine.games import GAMES
from campaigns.web.markdown import text_of

FIRST = "table"
# The games' own come between.
LAST = ("building", "hazards", "environment", "perils", "forecasts", "campaign", "odds", "about")
MARKS = ("Source", "Core", "House")

_MARKDOWN = MarkdownIt("js-default").disable("image")


@dataclass
class Section:
    slug: str
    title: str
    text: str = ""  # To search.


@dataclass
class RulesPage:
    name: str
    title: str
    sections: list[Section]

    @property
    def subject(self) -> str:
        """Its title, less the name of the game that may begin it."""
        return self.title.partition(": ")[2] or self.title


def game_of(name: str) -> str:
    """The key of the game whose page it is. A shared page has none."""
    return next((key for key, game in GAMES.items() if name in game.rules_pages), "")


@cache
def rules_pages(game: str = "") -> dict[str, RulesPage]:
    """With no game, every game's."""
    games = [GAMES[game]] if game else GAMES.values()
    return {name: _outline(name) for name in (FIRST, *(n for each in games for n in each.rules_pages), *LAST)}


@cache
def rule_url(rule: str, game: str = "") -> str:
    """Of "page#heading" or, with no page, of the game's first."""
    name, _, heading = rule.partition("#")
    own = GAMES[game].rules_pages if game else ()
    if own and (not name or _of_another_edition(name, game)):
        # A rule that editions share is under the same heading in each.
        having = (each for each in own if heading in [section.slug for section in _outline(each).sections])
        name = next(having, own[0])
    query = f"?{urlencode({'game': game})}" if game and not game_of(name) else ""
    return reverse("rules", args=[name or FIRST]) + query + (heading and f"#{heading}")


def _of_another_edition(name: str, game: str) -> bool:
    owner = game_of(name)
    return owner not in ("", game) and GAMES[owner].system == GAMES[game].system


def _parse(name: str) -> list[Token]:
    return _MARKDOWN.parse((settings.RULES_DIR / f"{name}.md").read_text(encoding="utf-8"))


@cache
def _outline(name: str) -> RulesPage:
    sections: list[Section] = []
    for token, following in pairwise(_parse(name)):
        if token.type == "heading_open":
            sections.append(Section(slugify(following.content), following.content))
        elif token.type == "inline" and sections:
            sections[-1].text += f" {text_of(token)}"
    return RulesPage(name, sections[0].title, sections[1:])


@cache
def page_html(name: str, game: str) -> str:
    tokens = _parse(name)
    for token, following in pairwise(tokens):
        if token.type == "heading_open":
            token.attrSet("id", slugify(following.content))
        for child in token.children or ():
            page, dot_md, heading = str(child.attrGet("href") or "").partition(".md")
            if dot_md and "/" not in page:
                child.attrSet("href", rule_url(page + heading, game))
    html: str = _MARKDOWN.renderer.render(tokens, _MARKDOWN.options, {})
    for mark in MARKS:
        for written in (mark, f"{mark}.", f"{mark}:"):
            html = html.replace(
                f"<strong>{written}</strong>", f'<strong class="mark-{mark.lower()}">{mark}</strong>'
            )
    table = '<div class="table-responsive" tabindex="0"><table class="table">'
    return html.replace("<table>", table).replace("</table>", "</table></div>")
