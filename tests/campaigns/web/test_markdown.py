import pytest
from django.utils.html import linebreaks
from markdown_it import MarkdownIt

from campaigns.features.journal.models import LONGEST_ENTRY
from campaigns.web.markdown import render, to_text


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
    assert render(text).pieces == (linebreaks(text, autoescape=True),)
    assert to_text(text) == text


@pytest.mark.parametrize("kind", ORDINARY)
def test_the_longest_ordinary_entry_is_rendered_whole(kind):
    expected = MarkdownIt("js-default", {"breaks": True}).render(ORDINARY[kind])
    (html,) = render(ORDINARY[kind]).pieces
    assert html.replace(' rel="nofollow noreferrer"', "") == expected


def test_an_entry_is_rendered_once_for_every_viewer_and_update(nomad):
    nomad.campaign.journal.create(title="Day one", text="Rendered *once*.")
    render.cache_clear()
    for viewer in (nomad.referee, nomad.player()):
        nomad.add("Another")
        assert "<em>once</em>" in nomad.client(viewer).get(nomad.url("journal")).text
    assert render.cache_info().misses == 1


@pytest.mark.parametrize(
    ("text", "pieces", "names"),
    [
        ("See [[ Kess ]].", ("<p>See ", ".</p>\n"), ("Kess",)),
        ("**[[A_b_ *c*]]**[[D]]", ("<p><strong>", "</strong>", "</p>\n"), ("A_b_ *c*", "D")),
        ("[[[Kess]]]", ("<p>[", "]</p>\n"), ("Kess",)),
        ("`[[Kess]]` \\[[Kess]] [[ ]]", ("<p><code>[[Kess]]</code> [[Kess]] [[ ]]</p>\n",), ()),
        ("[[1]](/a)", ('<p><a href="/a" rel="nofollow noreferrer">[1]</a></p>\n',), ()),
        ("[ask [[Kess]]](/a)", ('<p><a href="/a" rel="nofollow noreferrer">ask Kess</a></p>\n',), ()),
        ("\0 &#0; [[Kess]]", ("<p>\ufffd \ufffd ", "</p>\n"), ("Kess",)),
    ],
)
def test_a_link_leaves_a_gap_for_its_name(text, pieces, names):
    assert render(text) == (pieces, names)


def test_a_text_that_is_all_links_is_rendered_whole():
    assert render("- [[Al]], [[Bo]]\n" * 1100).names == ("Al", "Bo") * 1100


def test_an_excerpt_has_a_links_name_without_its_brackets():
    assert to_text("Ask [[Kess]].") == "Ask Kess."
