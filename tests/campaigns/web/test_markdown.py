import pytest
from django.utils.html import linebreaks
from markdown_it import MarkdownIt

from campaigns.features.journal.models import LONGEST_ENTRY
from campaigns.web.markdown import to_html, to_text


def filled(text):
    return (text * LONGEST_ENTRY)[:LONGEST_ENTRY]


TANGLED = {
    "open brackets": filled("["),
    "open images": filled("!["),
    "open references": filled("[a]["),
    "brackets and emphasis": filled("[*a"),
    "nested brackets": "[" * 9000 + "]" * 9000,
    "a long look ahead": "[ " * 90 + "!" * 19_000,
    "broken quotations": filled("> # a\nb\n"),
    "a deep quotation that runs on": ">" * 99 + "a\n" + "b\n" * 9000,
    "a deep list that runs on": "- " * 49 + "a\n" + "b\n" * 9000,
}
ORDINARY = {
    "prose": filled(
        "We met **Müller** [sic] at the *dock*, and got a [map](/a) marked `X`. It was ~~right~~!\n\n"
    ),
    "a long list": filled("- Knife\n  - Spare\n1. Rope\n"),
    "a long table": "d1000 | Find\n---|---\n" + "".join(f"{n} | A *thing*\n" for n in range(1000)),
    "quotations": filled("> She said\nno.\n>\n> > Twice.\n\n"),
    "a map": "**The deck**\n" + "+--#--+\n| [] !|\n" * 300,
    "a checklist": filled("- [ ] Fuel\n- [x] Air [see below\n"),
}


@pytest.mark.parametrize("kind", TANGLED)
def test_a_text_that_would_take_seconds_is_given_up_on_and_shown_as_typed(kind):
    text = "**<b>**\n\n" + TANGLED[kind]
    assert to_html(text) == linebreaks(text, autoescape=True)
    assert to_text(text) == text


@pytest.mark.parametrize("kind", ORDINARY)
def test_the_longest_ordinary_entry_is_rendered_whole(kind):
    expected = MarkdownIt("js-default", {"breaks": True}).render(ORDINARY[kind])
    assert to_html(ORDINARY[kind]).replace(' rel="nofollow noreferrer"', "") == expected


def test_an_entry_is_rendered_once_for_every_viewer_and_update(nomad):
    nomad.campaign.journal.create(title="Day one", text="Rendered *once*.")
    to_html.cache_clear()
    for viewer in (nomad.referee, nomad.player()):
        nomad.add("Another")
        assert "<em>once</em>" in nomad.client(viewer).get(nomad.url("journal")).text
    assert to_html.cache_info().misses == 1
