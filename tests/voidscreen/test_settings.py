import stat
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.core.exceptions import ImproperlyConfigured
from django.db.utils import ConnectionHandler

from tests.server import Server
from voidscreen import environment


def test_starts_at_the_same_moment_share_one_private_key(tmp_path):
    with ThreadPoolExecutor(8) as pool:
        keys = set(pool.map(environment.kept_secret_key, [tmp_path] * 32))
    assert keys == {(tmp_path / "secret-key").read_text()}
    assert len(keys.pop()) >= 50
    assert stat.S_IMODE((tmp_path / "secret-key").stat().st_mode) == 0o600


def test_an_emptied_key_file_is_filled_again(tmp_path):
    (tmp_path / "secret-key").touch()
    assert len(environment.kept_secret_key(tmp_path)) >= 50


@pytest.mark.django_db
def test_sqlite_is_set_to_lose_nothing(tmp_path):
    connection = ConnectionHandler({"default": environment.embedded_database(tmp_path)})["default"]
    with connection.cursor() as cursor:
        assert cursor.execute("PRAGMA journal_mode").fetchone() == ("wal",)
        assert cursor.execute("PRAGMA synchronous").fetchone() == (2,)
    assert connection.transaction_mode == "IMMEDIATE"
    connection.close()


@pytest.mark.parametrize("hosts", ["*", "a.test,*.b.test", "https://a.test", "a.test:8000"])
def test_a_host_must_be_a_plain_name(monkeypatch, hosts):
    monkeypatch.setenv("VOIDSCREEN_HOSTS", hosts)
    with pytest.raises(ImproperlyConfigured, match="VOIDSCREEN_HOSTS"):
        environment.allowed_hosts("127.0.0.1")


@pytest.mark.parametrize(
    ("env", "named"),
    [
        ({"DATABASE_URL": "postgres:///voidscreen"}, "VOIDSCREEN_SECRET_KEY"),
        ({"DATABASE_URL": "voidscreen"}, "DATABASE_URL"),
        ({"VOIDSCREEN_SECRET_KEY": "short"}, "VOIDSCREEN_SECRET_KEY"),
        ({"VOIDSCREEN_HTTPS": "maybe"}, "VOIDSCREEN_HTTPS"),
    ],
)
def test_a_bad_setting_is_named_without_a_traceback(tmp_path, env, named):
    result = Server(tmp_path, env=env).run("manage", "check")
    assert result.returncode == 1
    assert named in result.stderr
    assert "Traceback" not in result.stderr
