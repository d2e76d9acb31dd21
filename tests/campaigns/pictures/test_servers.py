"""Real servers: a picture is the same from every process, and is in a backup."""

import secrets
from random import Random

import pytest
from PIL import Image

from campaigns.pictures.encoding import encode
from tests.campaigns.features.transfer.files import FIXTURES
from tests.campaigns.pictures.samples import saved

pytestmark = pytest.mark.slow


def send_a_photo(server):
    """Larger than any form. Returns a client, the picture's address, and what that should give."""
    client = server.client("administrator")
    server.manage("import_campaign", FIXTURES / "nomad.json")
    photo = saved(Image.frombytes("RGB", (800, 600), Random(1).randbytes(800 * 600 * 3)))
    assert len(photo) > 2**20
    values = {"key": secrets.token_hex(8), "heading": "Static"}
    client.get("/c/1/")
    assert client.post(
        "/c/1/do/write_entry/", data=values, files={"upload": ("static.png", photo)}
    ).is_redirect
    encoded = encode(photo)
    return client, f"/c/1/pictures/{encoded.digest}/full.webp", encoded.files["full"]


def test_a_picture_sent_to_one_process_is_served_alike_by_another(server):
    client, path, file = send_a_photo(server)
    with server.twin() as twin:
        here, there = client.get(path), client.get(twin.url + path)
    assert here.content == there.content == file
    assert here.headers["ETag"] == there.headers["ETag"]


def test_a_backup_brings_back_its_pictures(embedded_server, tmp_path):
    client, path, file = send_a_photo(embedded_server)
    assert embedded_server.run("backup", tmp_path / "backup.sqlite3").returncode == 0
    embedded_server.shell("Picture.objects.all().delete()")
    assert client.get(path).status_code == 404
    embedded_server.kill()
    assert embedded_server.run("restore", tmp_path / "backup.sqlite3").returncode == 0
    embedded_server.start()
    assert client.get(path).content == file
