import zipfile

from django.conf import settings
from hatchling.builders.wheel import WheelBuilder

from tests.server import Server


def test_the_wheel_serves_its_own_pages_and_static_files_outside_the_checkout(tmp_path, monkeypatch):
    (wheel,) = WheelBuilder(str(settings.ROOT)).build(directory=str(tmp_path), versions=["standard"])
    site = tmp_path / "site"
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(site)
    monkeypatch.chdir(tmp_path)

    with Server(tmp_path / "data", demo=True, env={"PYTHONPATH": str(site)}) as server:
        client = server.client("referee")
        assert client.get("/password/").status_code == 200
        assert client.get("/static/vendor/bootstrap/bootstrap.min.css").status_code == 200
        rules = server.shell("from django.conf import settings; print(settings.RULES_DIR)")

    assert rules == str(site / "voidscreen" / "docs" / "rules")
    assert {page.name for page in site.glob("voidscreen/docs/rules/*")} == {
        page.name for page in settings.RULES_DIR.glob("*")
    }
