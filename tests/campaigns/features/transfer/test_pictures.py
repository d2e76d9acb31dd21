import json
from base64 import b64decode, b64encode

import pytest
from PIL import Image

from campaigns.engine.characters import Character
from campaigns.engine.errors import Refused
from campaigns.features.journal.handouts import show_entry
from campaigns.features.journal.models import Illustration
from campaigns.features.journal.selectors import on_screens
from campaigns.features.journal.services import add_picture, write_entry
from campaigns.features.transfer.imports import import_character
from campaigns.pictures.encoding import encode
from campaigns.pictures.models import Rendition
from campaigns.pictures.selectors import portrait_of
from campaigns.pictures.services import set_portrait
from campaigns.store.models import Campaign
from combat.rules.lifecycle import PrepareFight
from combat.rules.roster import Join
from tests.campaigns.features.transfer.files import Imported, exported
from tests.campaigns.pictures.samples import BLUE, GREEN, RED, address, picture, quarters, saved
from tests.table import Table


@pytest.fixture
def table(nomad):
    nomad.vega, pirate = nomad.add("Vega"), nomad.add("Corsair", role="library")
    nomad.do(Join(fight=nomad.do(PrepareFight(name="Boarding")).added[0].id, template=pirate))
    nomad.copy = nomad.state.all(Character, "copy")[0].id
    for who, colour in ((nomad.vega, GREEN), (nomad.vega, RED), (pirate, BLUE)):
        set_portrait(nomad.campaign, who, picture(colour))
    chart = write_entry(nomad.referee, "A chart", "", secret=True).pk
    write_entry(nomad.referee, "Written since", "")
    add_picture(nomad.referee, chart, picture(RED), "The wrong one")
    Illustration.objects.update(removed=True)
    add_picture(nomad.referee, chart, encode(saved(quarters((900, 600)))), "Deck two")
    add_picture(nomad.referee, chart, encode(saved(Image.new("RGBA", (9, 9), (*RED, 99)))))
    show_entry(nomad.referee, chart)
    return nomad


def everything(table):
    files = Rendition.objects.filter(picture__campaign=table.campaign)
    uses = Illustration.objects.filter(entry__campaign=table.campaign)
    return (
        {(row.picture.digest, row.size): bytes(row.data) for row in files},
        list(table.campaign.portraits.order_by("pk").values_list("subject", "picture__digest", "removed")),
        list(uses.values_list("entry__title", "picture__digest", "caption", "removed")),
        list(table.campaign.journal.values_list("title", "shown_at")),
    )


def text(data):
    return b64encode(data).decode()


def test_a_round_trip_loses_no_picture_caption_or_date_and_puts_nothing_on_the_screens(table):
    copy = Imported(exported(table))
    assert everything(copy) == everything(table)
    assert exported(copy) == exported(table)
    assert portrait_of(copy.referee, table.copy).small == address(copy, picture(BLUE))
    assert on_screens(copy.referee) is None


def test_a_photo_put_into_a_file_by_hand_is_cleaned_as_an_upload_is(table):
    file = json.loads(exported(table))
    file["pictures"][0]["data"] = text(saved(quarters((3000, 100)), "JPEG", comment="PRIVATE"))
    file["pictures"].append({"name": "unused", "data": text(saved(quarters()))})
    first, *others = [b64decode(row["data"]) for row in json.loads(exported(Imported(file)))["pictures"]]
    assert (first[8:12], b"PRIVATE" in first, encode(first).width, len(others)) == (b"WEBP", False, 2048, 4)


def uses(file):
    return file["journal"][0]["pictures"]


SPOILS = {
    "Picture 1: This is an SVG": lambda f: f["pictures"][0].update(data=text(b"<svg/>")),
    "Picture 1: This WebP is damaged": lambda f: f["pictures"][0].update(data=f["pictures"][0]["data"][:60]),
    "Picture 1: Invalid base64": lambda f: f["pictures"][0].update(data="?"),
    "Picture 6: It needs a name of its own": lambda f: f["pictures"].append(f["pictures"][0]),
    "Portrait 1: It refers to the picture “gone”": lambda f: f["portraits"][0].update(picture="gone"),
    "Portrait 1: It refers to character 0": lambda f: f["portraits"][0].update(subject=0),
    "Portrait 2: .* already has": lambda f: f["portraits"][0].update(removed=False),
    "Portrait 4: .* already has": lambda f: f["portraits"].append(f["portraits"][0]),
    "Journal entry 1: It refers to the picture": lambda f: uses(f)[0].update(picture="gone"),
    "Journal entry 1: It has the same picture twice": lambda f: uses(f).append(uses(f)[0]),
    "Journal entry 1: An entry shows 12": lambda f: uses(f).extend(uses(f) * 6),
    "Journal entry 1: A caption is too long": lambda f: uses(f)[0].update(caption="x" * 201),
    "Journal entry 1: The year 1 ": lambda f: f["journal"][0].update(shown_at="0001-01-01T00:00:00Z"),
}


def test_a_faulty_picture_or_use_of_one_is_refused_by_its_place(table, monkeypatch):
    sound = exported(table)
    for cause, spoil in SPOILS.items():
        spoil(file := json.loads(sound))
        with pytest.raises(Refused, match=cause):
            Imported(file)
    monkeypatch.setattr("campaigns.features.transfer.pictures.MOST_KEPT_BYTES", 200)
    with pytest.raises(Refused, match="A campaign holds"):
        Imported(sound)
    assert Campaign.objects.count() == 1


def download(table, id):
    return table.client().get(table.url("export_character", id)).content


def test_a_character_takes_his_portrait_with_him(table):
    other = Table("nomad")
    for id, colour in ((table.vega, RED), (table.copy, BLUE)):
        (arrived,) = import_character(other.referee, download(table, id)).added
        assert portrait_of(other.referee, arrived.id).small == address(other, picture(colour))
        assert arrived.original is None


def test_a_character_with_a_faulty_portrait_is_not_imported(table):
    file, other = json.loads(download(table, table.vega)) | {"portrait": text(b"GIF89a")}, Table("nomad")
    with pytest.raises(Refused, match="The portrait: This is a GIF"):
        import_character(other.referee, json.dumps(file).encode())
    assert other.state.party() == []
