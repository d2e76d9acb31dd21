"""Markdown with [[Name]] links, as HTML or as plain text, for a bounded amount of work."""

import re
from functools import lru_cache
from typing import NamedTuple

from django.utils.html import escape, linebreaks
from markdown_it import MarkdownIt
from markdown_it.parser_inline import ParserInline
from markdown_it.rules_block import StateBlock
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

# An image would call on another server.
# Short rows are filled out and a reference is repeated at each use, so either can make a vast page.
NEVER = ["image", "reference"]
MOST_CELLS = 10_000
LEVELS_ABOVE = 2  # The page's heading, and the entry's.
# The parser goes over unclosed brackets and broken quotations again and again, for many seconds.
# So it has one step for each character, and these. Prose, lists and tables use about a tenth of that.
STEPS_TO_SPARE = 2000
LINK = re.compile(r"\[\[(?! *\])([^\[\]\n]{1,120})\]\]")
GAP = "\0"  # Stands for a link in the HTML. The parser lets none through from the text.


class Rendered(NamedTuple):
    """Where a name leads depends on who is reading, so each link is a gap between two pieces of HTML."""

    pieces: tuple[str, ...]
    names: tuple[str, ...] = ()


class _TooTangled(Exception):
    pass


def _step(state: StateBlock | StateInline, *arguments: object) -> bool:
    """A rule that matches nothing. It is tried first, wherever the parser tries any."""
    state.env["steps"] -= 1
    if state.env["steps"] < 0:
        raise _TooTangled
    return False


def _named_link(state: StateInline, silent: bool) -> bool:
    found = LINK.match(state.src, state.pos, state.posMax)
    # Looking ahead, an ordinary link would take this for a link inside it, and give up.
    # And [[1]](address) is an ordinary link.
    if silent or not found or state.src.startswith("(", found.end()):
        return False
    state.push("text" if state.linkLevel else "named_link", "", 0).content = found[1].strip()
    state.pos = found.end()
    return True


class _CountedInline(ParserInline):
    def skipToken(self, state: StateInline) -> None:
        """Looking ahead over what it has seen before tries no rule, and is work all the same."""
        _step(state)
        super().skipToken(state)


def _parser(*disabled: str) -> MarkdownIt:
    # This preset escapes HTML, and refuses javascript: links.
    parser = MarkdownIt("js-default", {"breaks": True})
    parser.inline = _CountedInline()
    parser.disable(list(disabled))
    parser.block.ruler.before("table", "step", _step, {"alt": ["paragraph", "blockquote", "list"]})
    parser.inline.ruler.before("text", "step", _step)
    parser.inline.ruler.before("link", "named_link", _named_link)
    parser.add_render_rule("named_link", lambda *arguments: GAP)
    return parser


MARKDOWN = _parser(*NEVER)
WITHOUT_TABLES = _parser(*NEVER, "table")


def _parse(text: str) -> list[Token] | None:
    """None for a text that takes too many steps. It is then shown as it was typed."""
    lines = re.split(r"[\r\n]", text)
    cells = len(lines) * max(line.count("|") for line in lines)
    parser = MARKDOWN if cells <= MOST_CELLS else WITHOUT_TABLES
    try:
        return parser.parse(text, {"steps": STEPS_TO_SPARE + len(text)})
    except _TooTangled:
        return None


@lru_cache(maxsize=1024)  # A live page shows the same entries at every revision.
def render(text: str, *, addresses: bool = True) -> Rendered:
    """Without `addresses`, an ordinary link is only its words."""
    tokens = _parse(text)
    if tokens is None:
        return Rendered((linebreaks(text, autoescape=True),))
    for token in tokens:
        if token.type in ("heading_open", "heading_close"):
            token.tag = f"h{min(6, int(token.tag[1]) + LEVELS_ABOVE)}"
        if alignment := token.attrs.pop("style", None):  # The content security policy allows no styles.
            token.attrSet("class", str(alignment).replace("text-align:", "align-"))
        for link in (child for child in token.children or () if child.tag == "a"):
            link.hidden = not addresses
            if link.type == "link_open":
                link.attrSet("rel", "nofollow noreferrer")
    inline = (child for token in tokens for child in token.children or ())
    names = tuple(child.content for child in inline if child.type == "named_link")
    return Rendered(tuple(MARKDOWN.renderer.render(tokens, MARKDOWN.options, {}).split(GAP)), names)


def render_plain(text: str) -> Rendered:
    """For a text that has links and no other marks."""
    parts = LINK.split(text)
    return Rendered(tuple(map(escape, parts[::2])), tuple(name.strip() for name in parts[1::2]))


@lru_cache(maxsize=1024)  # A search asks again at each letter.
def to_text(text: str) -> str:
    """What a reader sees, without the marks."""
    tokens = _parse(text)
    return text if tokens is None else " ".join(filter(None, map(text_of, tokens)))


def text_of(token: Token) -> str:
    if token.children is not None:
        return "".join(map(text_of, token.children))
    return " " if token.type in ("softbreak", "hardbreak") else token.content
