import re
import tomllib
import zipfile

import pytest
from django.conf import settings
from hatchling.builders.wheel import WheelBuilder
from packaging.requirements import Requirement

from tests.server import Server

pytestmark = pytest.mark.slow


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


@pytest.mark.parametrize(
    ("system", "machine", "wheel"),
    [
        ("win32", "AMD64", "win_amd64"),
        ("win32", "ARM64", "win_arm64"),
        *(("darwin", machine, f"macosx.*_{machine}") for machine in ("x86_64", "arm64")),
        *(
            ("linux", m, f"linux.*_{m}")
            for m in ("x86_64", "aarch64", "ppc64le", "riscv64", "armv7l", "s390x")
        ),
        ("freebsd14", "amd64", "freebsd"),
    ],
)
def test_the_binary_driver_is_asked_for_exactly_where_it_has_a_wheel(system, machine, wheel):
    project = tomllib.loads((settings.ROOT / "pyproject.toml").read_text())["project"]
    (driver,) = (r for r in map(Requirement, project["dependencies"]) if r.name == "psycopg" and r.extras)
    exists = re.search(rf"psycopg_binary-\S*{wheel}\.whl", (settings.ROOT / "uv.lock").read_text())
    assert driver.marker.evaluate({"sys_platform": system, "platform_machine": machine}) == bool(exists)


def test_the_demo_runs_on_a_system_with_no_time_zone_files(tmp_path):
    with Server(tmp_path, demo=True, env={"PYTHONTZPATH": ""}) as server:
        assert server.client("referee").get("/c/1/log/").status_code == 200
