import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaigns.features.journal.models import MOST_PICTURES, Illustration
from campaigns.features.journal.services import add_picture, write_entry
from tests.campaigns.pictures.samples import BLUE, GREEN, RED, address, digests, picture, upload
from tests.forms import opened


@pytest.fixture
def table(nomad):
    nomad.author, nomad.reader = nomad.player(), nomad.player()
    return nomad


def writing(table):
    return opened(table.client(table.author), table.url("act", "write_entry"))


def editing(table):
    return opened(
        table.client(table.author), table.url("act", "edit_entry"), entry=table.campaign.journal.get().pk
    )


def field(name, colour):
    return f"{name}_{Illustration.objects.get(picture__digest=picture(colour).digest).pk}"


def seen(table):
    html = table.client(table.reader).get(table.url("journal")).text
    return [{picture(colour).digest: colour for colour in (RED, GREEN, BLUE)}[each] for each in digests(html)]


def test_an_entry_shows_its_pictures_in_order_and_a_second_try_adds_none_twice(table):
    form = writing(table)
    for _ in range(2):
        assert "HX-Redirect" in form.send(heading="Charts", upload=[upload(BLUE), upload(RED)])
    assert (seen(table), Illustration.objects.count()) == ([BLUE, RED], 2)


def test_one_bad_file_saves_nothing_and_what_was_typed_comes_back(table):
    form, scan = writing(table), SimpleUploadedFile("scan.pdf", b"%PDF-1.4")
    response = form.send(heading="Charts", text="From the wreck.", upload=[upload(RED), scan])
    assert (response.status_code, "scan.pdf: This is a PDF" in response.text) == (422, True)
    assert (form.fields.values["heading"], form.fields.values["text"]) == ("Charts", "From the wreck.")
    assert (table.campaign.journal.count(), table.campaign.pictures.count()) == (0, 0)


def test_a_removed_picture_is_its_editors_alone_until_it_is_put_back_or_deleted_for_good(table):
    writing(table).send(heading="Charts", upload=[upload(RED), upload(BLUE)])
    fate, url = field("fate", RED), address(table, picture(RED))
    editing(table).send(**{fate: "discard"})
    assert seen(table) == [RED, BLUE]

    editing(table).send(**{fate: "remove"})
    assert seen(table) == [BLUE]
    assert [table.client(who).get(url).status_code for who in (table.author, table.reader)] == [200, 404]
    editing(table).send(**{fate: "restore"})
    assert seen(table) == [RED, BLUE]

    editing(table).send(**{fate: "remove"})
    editing(table).send(**{fate: "discard"})
    assert table.client().get(url).status_code == 404


def test_an_older_form_leaves_alone_the_captions_and_pictures_that_it_did_not_change(table):
    writing(table).send(heading="Charts", upload=[upload(RED)])
    older = editing(table)
    editing(table).send(**{field("caption", RED): "Deck <b>one"})
    add_picture(table.referee, table.campaign.journal.get().pk, picture(BLUE), "Deck two")
    assert "HX-Redirect" in older.send(text="Two decks.")
    assert [each.caption for each in Illustration.objects.all()] == ["Deck <b>one", "Deck two"]
    assert "Deck &lt;b&gt;one" in table.client(table.reader).get(table.url("journal")).text


def test_anothers_caption_is_replaced_only_after_a_warning(table):
    writing(table).send(heading="Charts", upload=[upload(RED)])
    older, caption = editing(table), field("caption", RED)
    editing(table).send(**{caption: "Deck one"})
    assert "what they wrote: “Deck one”" in older.send(**{caption: "The hold"}).text
    older.send()
    assert Illustration.objects.get().caption == "The hold"


def test_a_caption_is_kept_for_a_picture_that_came_while_the_form_was_open(table):
    writing(table).send(heading="Charts")
    older = editing(table)
    add_picture(table.referee, table.campaign.journal.get().pk, picture(BLUE))
    assert older.send(heading="").status_code == 422  # It comes back with the new picture's fields.
    older.send(heading="Charts", **{field("caption", BLUE): "Deck two"})
    assert Illustration.objects.get().caption == "Deck two"


def test_a_full_entry_takes_another_picture_only_in_the_place_of_one(table):
    greys = [(20 * n,) * 3 for n in range(MOST_PICTURES)]
    assert (
        "Choose 12 at most" in writing(table).send(heading="All", upload=[*map(upload, [*greys, RED])]).text
    )
    writing(table).send(heading="All", upload=[*map(upload, greys)])
    assert "12 pictures at most" in editing(table).send(text="More", upload=upload(RED)).text
    assert (table.campaign.journal.get().text, table.campaign.pictures.count()) == ("", MOST_PICTURES)
    assert "HX-Redirect" in editing(table).send(upload=upload(RED), **{field("fate", greys[0]): "remove"})


def test_a_deleted_entrys_pictures_go_and_come_back_with_it(table):
    writing(table).send(heading="Charts", upload=[upload(RED)])
    for slug, status in (("delete_entry", 404), ("restore_entry", 200)):
        table.post(slug, entry=table.campaign.journal.get().pk)
        assert table.client(table.reader).get(address(table, picture(RED))).status_code == status


def test_the_journal_makes_no_query_for_each_entry(table):
    counts, client = [], table.client(table.reader)
    for n in range(6):
        add_picture(table.referee, write_entry(table.referee, f"Day {n}", "").pk, picture((40 * n, 0, 0)))
        with CaptureQueriesContext(connection) as queries:
            assert len(digests(client.get(table.url("journal")).text)) == n + 1
        counts.append(len(queries))
    assert counts[-1] <= counts[0]
