import pytest

from campaigns.features.journal.models import LONGEST_ENTRY
from campaigns.features.journal.services import edit_entry, write_entry
from campaigns.web.markdown import render
from tests.access.crawler import HTMX, Page


def editor(table, entry, by=None):
    """The values of an edit form that is opened now."""
    page = table.client(by).get(table.url("act", "edit_entry"), {"entry": entry.pk}, headers=HTMX)
    return Page(page.text).forms[0].values


def test_an_entry_is_written_once_and_shown_as_markdown_on_the_home_page(nomad):
    for _ in range(2):
        response = nomad.post("write_entry", heading="Landfall", text="We **made** it.", key="one-time-key")
    entry = nomad.campaign.journal.get()
    assert (response["HX-Redirect"], entry.author) == (entry.get_absolute_url(), "referee")
    assert "We <strong>made</strong> it." in nomad.client(nomad.player()).get(nomad.url("campaign")).text


@pytest.mark.parametrize(
    "text",
    [
        "<script>alert(1)</script>",
        "![map](https://example.org/map.png)",
        "[map](javascript:alert(1))",
        "[map](data:text/html,x)",
        '[map](/x "a\\" onclick=\\"alert(1)")',
        "# Heading\n\n| a |\n|--:|\n| 1 |",
    ],
)
def test_markdown_gives_no_script_image_style_or_heading_above_the_entrys(text):
    for tag, attributes in Page("".join(render(text).pieces)).elements:
        assert tag not in ("script", "img", "h1", "h2")
        assert attributes.keys() <= {"href", "rel", "title", "class"}
        assert attributes.get("href", "/").startswith(("/", "https://"))


@pytest.mark.parametrize(
    "text",
    [f"{'|a' * 250}\n{'|-' * 250}\n" + "b\n" * 250, f"[a]: /{'b' * 5000}\n\n{'[a] ' * 1000}"],
    ids=["short rows", "references"],
)
def test_a_short_entry_cannot_make_a_vast_page(text):
    assert len("".join(render(text).pieces)) < 10 * len(text)


def test_secret_entries_leave_no_gap_in_a_players_pages(nomad):
    for n in range(10):
        write_entry(nomad.referee, f"Night {n}", "")
        write_entry(nomad.referee, f"Plot {n}", "", secret=True)
    page = nomad.client(nomad.player()).get(nomad.url("journal")).text
    assert (page.count("<article"), "Page 1" in page) == (10, False)
    last = nomad.client().get(nomad.url("journal"), {"page": "99"}).text
    assert ("Page 2 of 2" in last, "Night 0" in last, "Night 9" in last) == (True, True, False)


@pytest.mark.parametrize("field", ["heading", "text"])
def test_the_second_of_two_editors_is_shown_the_firsts_words_and_keeps_their_own(nomad, field):
    entry = write_entry(nomad.referee, "Landfall", "One\nTwo")
    first, second = editor(nomad, entry), editor(nomad, entry)
    nomad.post("edit_entry", **first | {field: "First words"})

    refused = nomad.post("edit_entry", **second | {field: "Second words"})

    assert (refused.status_code, "First words" in refused.text) == (422, True)
    assert editor(nomad, entry)[field] == ["First words"]
    nomad.post("edit_entry", **Page(refused.text).forms[0].values)
    assert editor(nomad, entry)[field] == ["Second words"]


def test_an_older_tab_that_changes_the_title_neither_undoes_an_edit_nor_shares_a_secret(nomad):
    entry = write_entry(nomad.referee, "Landfall", "One\nTwo")
    older = editor(nomad, entry)
    edit_entry(nomad.referee, entry.pk, {"text": "The mate lied.", "secret": True})
    nomad.post("edit_entry", **older | {"heading": "Planetfall", "text": "One\r\nTwo"})
    entry.refresh_from_db()
    assert (entry.title, entry.text, entry.secret) == ("Planetfall", "The mate lied.", True)


def test_a_deleted_entry_waits_on_its_own_shelf_and_can_be_restored(nomad):
    entry, reader = write_entry(nomad.referee, "Landfall", ""), nomad.client(nomad.player())
    nomad.post("delete_entry", entry=entry.pk)
    assert reader.get(entry.get_absolute_url()).status_code == 404
    assert "Landfall" not in reader.get(nomad.url("journal"), {"shelf": "deleted"}).text
    assert "Landfall" in nomad.client().get(nomad.url("journal"), {"shelf": "deleted"}).text

    nomad.post("restore_entry", entry=entry.pk)
    assert "Landfall" in reader.get(nomad.url("journal")).text


def test_a_player_changes_only_their_own_entries_and_only_while_those_are_shared(nomad):
    author, other = nomad.player(), nomad.player()
    entry = write_entry(author, "Ship's log", "Took the job.")
    values = editor(nomad, entry, author) | {"text": "Turned it down."}
    for action in ("edit_entry", "delete_entry"):
        assert nomad.post(action, other, **values).status_code == 403
    assert "HX-Redirect" in nomad.post("edit_entry", author, **values)

    edit_entry(nomad.referee, entry.pk, {"secret": True})
    assert nomad.post("edit_entry", author, **values).status_code == 404


def test_an_entry_of_another_campaign_does_not_exist(nomad, savage):
    entry = write_entry(savage.referee, "Landfall", "")
    assert nomad.client().get(nomad.url("journal_entry", entry.pk)).status_code == 404
    assert nomad.post("delete_entry", entry=entry.pk).status_code == 404


def test_an_entry_that_is_too_long_is_refused_and_kept_in_the_form(nomad):
    text = "a" * (LONGEST_ENTRY + 1)
    response = nomad.post("write_entry", heading="Saga", text=text)
    assert (response.status_code, "at most 20000" in response.text, text in response.text) == (
        422,
        True,
        True,
    )
