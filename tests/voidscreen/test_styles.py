"""We ship an excerpt of Bootstrap, so a class of its that the excerpt lacks would silently do nothing."""

import re

from django.conf import settings

BOOTSTRAP = re.compile(
    r"(btn|alert|d|w|h|mw|fw|fs|col|flex|justify-content|align-(items|self)|form-(control|select|check))-.+"
    r"|([mp][tbsexy]?|g[xy]?|gap)(-(sm|md|lg))?-([0-5]|auto)|text-(end|center|muted|nowrap|break|body.*)"
    r"|table-(sm|striped|hover|responsive)|input-group|list-unstyled|container|row|small"
)
CLASSES = re.compile(r'\b(?:class|css|css_class)="([^"]*)"')


def missing(classes):
    styles = "".join(path.read_text() for path in (settings.ROOT / "static").rglob("*.css"))
    return set(filter(BOOTSTRAP.fullmatch, classes)) - set(re.findall(r"\.([a-z][\w-]*)", styles))


def test_every_bootstrap_class_that_we_write_has_its_rules():
    sources = [path for path in (settings.ROOT / "templates").rglob("*.html") if "admin" not in path.parts]
    for package in ("campaigns", "combat", "hazards"):
        sources += (settings.ROOT / package).rglob("*.py")
    written = " ".join(found for path in sources for found in CLASSES.findall(path.read_text()))
    classes = re.sub(r"\{%.*?%\}|\S*\{\{?[^%].*?\}\}?", " ", written).split()
    assert "btn-sm" in classes
    assert missing([*classes, *(f"col-sm-{width}" for width in range(1, 13))]) == set()


def test_a_class_that_the_excerpt_lacks_is_noticed():
    assert missing(["btn-outline-info", "px-5", "btn-sm", "panel"]) == {"btn-outline-info", "px-5"}
