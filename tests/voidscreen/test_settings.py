import stat
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.core.exceptions import ImproperlyConfigured
from django.db.utils import ConnectionHandler
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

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


@pytest.mark.parametrize(
    "hosts", ["*", "a.test,*.b.test", "https://a.test", "a.test:8000", "my_table", "würfel.test"]
)
def test_a_host_must_be_a_plain_name(monkeypatch, hosts):
    monkeypatch.setenv("VOIDSCREEN_HOSTS", hosts)
    with pytest.raises(ImproperlyConfigured, match="VOIDSCREEN_HOSTS"):
        environment.allowed_hosts("127.0.0.1")


@pytest.mark.parametrize("proxies", ["nginx", "127.0.0.1:443", "10.0.0.5/24", "10.0.0.256", "::1,*"])
def test_a_proxy_must_be_an_address_or_a_network(monkeypatch, proxies):
    monkeypatch.setenv("VOIDSCREEN_PROXIES", proxies)
    with pytest.raises(ImproperlyConfigured, match="VOIDSCREEN_PROXIES"):
        environment.trusted_proxies(https=True)


def test_a_proxy_is_trusted_however_its_address_reaches_the_socket(monkeypatch):
    monkeypatch.setenv("VOIDSCREEN_PROXIES", "10.0.0.0/24, ::1")
    trusted = ProxyHeadersMiddleware(None, environment.trusted_proxies(https=True)).trusted_hosts
    peers = ["10.0.0.5", "::ffff:10.0.0.5", "::1", "10.0.1.5", "::ffff:10.0.1.5"]
    assert [peer in trusted for peer in peers] == [True, True, True, False, False]


def test_the_usual_server_and_a_club_keep_the_plain_cookie_names(tmp_path):
    def prefix(folder, key="k", *, demo=False, https=False, hosted=False):
        return environment.cookie_prefix(folder, key, demo=demo, https=https, hosted=hosted)

    usual = environment.usual_folder()
    assert prefix(usual) == prefix(tmp_path, https=True, hosted=True) == "voidscreen"
    assert prefix(usual / "demo", demo=True) == "voidscreen_demo"
    assert prefix(usual, hosted=True) == prefix(tmp_path, hosted=True) != prefix(usual, "other", hosted=True)


@pytest.mark.slow
def test_without_a_driver_sqlite_works_and_postgres_says_what_to_install(tmp_path):
    (tmp_path / "psycopg.py").write_text("raise ImportError('no pq wrapper available.')")
    env = {"PYTHONPATH": str(tmp_path)}
    with Server(tmp_path / "data", demo=True, env=env) as server:
        assert server.client("referee").get("/c/1/", follow_redirects=True).status_code == 200
    result = Server(tmp_path, database_url="postgres:///voidscreen", env=env).run("--port", 0)
    assert result.stderr.startswith("voidscreen: DATABASE_URL needs PostgreSQL's client library")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("env", "named"),
    [
        ({"DATABASE_URL": "postgres:///voidscreen"}, "VOIDSCREEN_SECRET_KEY"),
        ({"DATABASE_URL": "voidscreen"}, "DATABASE_URL"),
        ({"DATABASE_URL": "postgres://127.0.0.1"}, "DATABASE_URL must"),
        ({"VOIDSCREEN_PROXIES": "localhost"}, "VOIDSCREEN_PROXIES"),
        ({"VOIDSCREEN_SECRET_KEY": "short"}, "VOIDSCREEN_SECRET_KEY"),
        ({"VOIDSCREEN_HTTPS": "maybe"}, "VOIDSCREEN_HTTPS"),
    ],
)
def test_a_bad_setting_is_named_without_a_traceback(tmp_path, env, named):
    result = Server(tmp_path, env=env).run("manage", "check")
    assert result.returncode == 1
    assert named in result.stderr
    assert "Traceback" not in result.stderr
