import re
from functools import lru_cache

from django.utils.safestring import SafeString
from markdown_it import MarkdownIt

# This preset escapes HTML, and refuses javascript: links. An image would call on another server.
# Short rows are filled out and a reference is repeated at each use, so either can make a vast page.
NEVER = ["image", "reference"]
MARKDOWN = MarkdownIt("js-default", {"breaks": True}).disable(NEVER)
WITHOUT_TABLES = MarkdownIt("js-default", {"breaks": True}).disable([*NEVER, "table"])
MOST_CELLS = 10_000
LEVELS_ABOVE = 2  # The page's heading, and the entry's.


@lru_cache(maxsize=256)  # A live page shows the same entries at every revision.
def to_html(text: str) -> SafeString:
    lines = re.split(r"[\r\n]", text)
    cells = len(lines) * max(line.count("|") for line in lines)
    tokens = (MARKDOWN if cells <= MOST_CELLS else WITHOUT_TABLES).parse(text)
    for token in tokens:
        if token.type in ("heading_open", "heading_close"):
            token.tag = f"h{min(6, int(token.tag[1]) + LEVELS_ABOVE)}"
        if alignment := token.attrs.pop("style", None):  # The content security policy allows no styles.
            token.attrSet("class", str(alignment).replace("text-align:", "align-"))
        for link in (child for child in token.children or () if child.type == "link_open"):
            link.attrSet("rel", "nofollow noreferrer")
    return SafeString(MARKDOWN.renderer.render(tokens, MARKDOWN.options, {}))
