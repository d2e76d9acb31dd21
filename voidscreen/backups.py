"""Copies of the embedded database."""

import shutil
import sqlite3
import sys
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import CommandError
from django.db import connection
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder

from voidscreen.database import embedded_file


def back_up(target: Path | None = None, *, label: str = "voidscreen") -> Path:
    """Copy the database as it is at one moment, even in the middle of play."""
    source = _database()
    if not source.exists():
        raise CommandError(f"There is nothing to back up yet: {source} does not exist.")
    if target is None or target.is_dir():
        target = _dated(label, target)
    if target.exists():
        raise CommandError(f"{target} already exists. Give a name that is not in use.")
    with _copied(source, target) as draft:
        draft.replace(target)
    return target


def restore(backup: Path) -> Path | None:
    """Replace the database with a backup, and return where the one that it replaces was put."""
    database = _database()
    _inspect(backup)
    with closing(_server_lock()) as lock:
        try:
            lock.execute("BEGIN EXCLUSIVE")
        except sqlite3.OperationalError:
            raise CommandError("Voidscreen is running. Stop it with Ctrl-C, then restore.") from None
        with _copied(backup, database) as draft:
            kept = _set_aside(database) if database.exists() else None
            for suffix in ("-wal", "-shm"):
                Path(f"{database}{suffix}").unlink(missing_ok=True)
            draft.replace(database)
    return kept


def copy_before_migrating(plan: list[Any], **signal: Any) -> None:
    if plan and embedded_file() and MigrationRecorder(connection).applied_migrations():
        copy = back_up(label="before-migration")
        print(f"Before migrating, the database was copied to {copy}", file=signal.get("stdout", sys.stdout))


@contextmanager
def restores_held_off() -> Iterator[None]:
    """Held by each running server. The system lets go of the lock if the process is killed."""
    with closing(_server_lock()) as lock:
        try:
            lock.executescript("BEGIN; SELECT * FROM sqlite_master")
        except sqlite3.OperationalError:
            raise CommandError("A backup is being restored. Start again when it has finished.") from None
        yield


def refuse_newer(applied: Iterable[tuple[str, str]], what: object) -> None:
    if set(applied) - set(MigrationLoader(None).disk_migrations):
        raise CommandError(f"{what} was made by a newer version of Voidscreen. Upgrade, then try again.")


def _server_lock() -> sqlite3.Connection:
    return sqlite3.connect(settings.DATA_DIR / "server.lock", timeout=0)


def _database() -> Path:
    if path := embedded_file():
        return path
    raise CommandError("DATABASE_URL is set. Use PostgreSQL's own pg_dump and pg_restore.")


def _dated(label: str, folder: Path | None = None) -> Path:
    folder = folder or settings.DATA_DIR / "backups"
    folder.mkdir(exist_ok=True)
    stem = f"{label}-{datetime.now(UTC):%Y-%m-%d-%H%M%S}"
    path, number = folder / f"{stem}.sqlite3", 1
    while path.exists():
        number += 1
        path = folder / f"{stem}-{number}.sqlite3"
    return path


def _open(path: Path) -> closing[sqlite3.Connection]:
    return closing(sqlite3.connect(f"{path.absolute().as_uri()}?mode=ro", uri=True))


@contextmanager
def _copied(source: Path, target: Path) -> Iterator[Path]:
    """A finished copy beside `target`, so that a failure never leaves half a file under its name."""
    draft = target.with_name(f"{target.name}.part")
    try:
        draft.unlink(missing_ok=True)
        draft.touch(mode=0o600)
        with _open(source) as original, closing(sqlite3.connect(draft)) as copy:
            original.backup(copy)
            copy.execute("PRAGMA journal_mode=DELETE")  # One file, which opens from read-only media.
        yield draft
    except (OSError, sqlite3.Error) as error:
        raise CommandError(f"Could not copy {source} to {target}: {error}.") from error
    finally:
        if draft.exists():
            draft.unlink()


def _set_aside(database: Path) -> Path:
    try:
        return back_up(label="before-restore")
    except CommandError:
        # A damaged database is the usual reason to restore, and SQLite will not copy one.
        kept = _dated("damaged")
        for suffix in ("", "-wal"):
            if Path(f"{database}{suffix}").exists():
                shutil.copy(f"{database}{suffix}", f"{kept}{suffix}")
        return kept


def _inspect(backup: Path) -> None:
    if not backup.is_file():
        raise CommandError(f"There is no file at {backup}.")
    try:
        with _open(backup) as candidate:
            sound = candidate.execute("PRAGMA integrity_check").fetchone() == ("ok",)
            applied = candidate.execute("SELECT app, name FROM django_migrations").fetchall()
    except sqlite3.Error:
        sound, applied = False, []
    if not sound or not any(app == "campaigns" for app, _ in applied):
        raise CommandError(f"{backup} is damaged or is not a Voidscreen backup. Nothing was changed.")
    refuse_newer(applied, backup)
