"""What the settings take from the environment and the data folder. docs/hosting.md lists the variables."""

import os
import secrets
import socket
import sqlite3
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import Any

import dj_database_url
from django.core.exceptions import ImproperlyConfigured
from platformdirs import user_data_path

from campaigns.accounts.addresses import lan_addresses

LOCK_WAIT_SECONDS = 5


def flag(name: str) -> bool:
    value = os.environ.get(name, "").strip().lower()
    if value not in ("", "0", "false", "no", "off", "1", "true", "yes", "on"):
        raise ImproperlyConfigured(f"{name} must be 1 or 0, not {value!r}.")
    return value in ("1", "true", "yes", "on")


def listed(name: str) -> list[str]:
    return os.environ.get(name, "").replace(",", " ").split()


def data_folder(*, demo: bool) -> Path:
    home = Path(os.environ.get("VOIDSCREEN_DATA") or user_data_path("voidscreen", appauthor=False))
    home = home.expanduser().absolute()
    folder = home / "demo" if demo else home
    try:
        for path in (home, folder):
            path.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise ImproperlyConfigured(
            f"The data folder {folder} cannot be made: {error.strerror}. Set VOIDSCREEN_DATA to another."
        ) from error
    return folder


def kept_secret_key(folder: Path) -> str:
    """The folder's key, made on first use. Processes that start together all get the same one."""
    path = folder / "secret-key"

    def read() -> str:
        return path.read_text().strip() if path.exists() else ""

    try:
        if key := read():
            return key
        # SQLite's file lock works on every system and is let go when a process dies.
        with closing(sqlite3.connect(folder / "secret-key.lock", timeout=30)) as lock:
            lock.execute("BEGIN EXCLUSIVE")
            if not read():
                draft = path.with_suffix(".new")
                draft.touch(mode=0o600)
                draft.write_text(secrets.token_urlsafe(50))
                draft.replace(path)
        return read()
    except (OSError, sqlite3.Error) as error:
        raise ImproperlyConfigured(f"The secret key cannot be kept in {folder}: {error}.") from error


def given_secret_key(*, required: bool) -> str:
    key = os.environ.get("VOIDSCREEN_SECRET_KEY", "")
    if (key or required) and len(key) < 50:
        raise ImproperlyConfigured(
            "Set VOIDSCREEN_SECRET_KEY to 50 or more random characters, the same for every process that "
            'shares the database. To make one: python -c "import secrets; print(secrets.token_urlsafe(50))"'
        )
    return key


def embedded_database(folder: Path) -> dict[str, Any]:
    return {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": folder / "voidscreen.sqlite3",
        "CONN_MAX_AGE": None,
        "OPTIONS": {
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
            "transaction_mode": "IMMEDIATE",
            "timeout": LOCK_WAIT_SECONDS,
        },
    }


def hosted_database(url: str) -> dict[str, Any]:
    try:
        database = dict(dj_database_url.parse(url, conn_max_age=None, conn_health_checks=True))
    except ValueError:
        database = {}
    if database.get("ENGINE") != "django.db.backends.postgresql":
        raise ImproperlyConfigured("DATABASE_URL must look like postgres://user:password@host:5432/name.")
    waits = {"connect_timeout": LOCK_WAIT_SECONDS, "options": f"-c lock_timeout={LOCK_WAIT_SECONDS}s"}
    options: Any = database.get("OPTIONS", {})
    return database | {"OPTIONS": waits | options}


class AllowedHosts(list[str]):
    """Fixed names, then the machine's addresses as they are now: a laptop may join the Wi-Fi late."""

    def __iter__(self) -> Iterator[str]:
        yield from super().__iter__()
        yield from lan_addresses()


def allowed_hosts(listening_on: str) -> AllowedHosts:
    named = listed("VOIDSCREEN_HOSTS")
    for host in named:
        if "*" in host or "/" in host or (":" in host and not host.endswith("]")):
            raise ImproperlyConfigured(
                f"VOIDSCREEN_HOSTS takes host names such as table.example.org, with no *, scheme or port; "
                f"{host!r} is not one."
            )
    machine = socket.gethostname().lower()
    short = machine.partition(".")[0]
    bound = f"[{listening_on}]" if ":" in listening_on else listening_on
    return AllowedHosts([*named, "localhost", "127.0.0.1", "[::1]", bound, machine, short, f"{short}.local"])
