"""Noticing that the database is locked, full or gone."""

from pathlib import Path
from typing import Any

from django.db import DatabaseError, InterfaceError, OperationalError, connection

BUSY = "The database is busy with other work. Try again in a moment."
FULL = "The server's disk is full, so nothing can be saved. Free some space there, then try again."
GONE = "The server cannot reach its database. It will carry on by itself once the database is back."


def embedded_file() -> Path | None:
    """The SQLite file, or None on PostgreSQL and in memory."""
    name = connection.settings_dict["NAME"]
    return name if isinstance(name, Path) else None


def remember_file(connection: Any, **signal: Any) -> None:
    if path := embedded_file():
        connection.opened_inode = path.stat().st_ino


def require_file() -> None:
    """SQLite would go on writing to a file that has been deleted, or quietly start an empty one."""
    if path := embedded_file():
        try:
            inode = path.stat().st_ino
        except OSError as error:
            raise OperationalError(f"{path} is missing") from error
        if inode != getattr(connection, "opened_inode", inode):
            connection.close()


def outage(error: BaseException | None) -> str | None:
    """What to tell the user, if this error or one behind it means that the database is out of action."""
    while error is not None:
        # SQLite reports a damaged file as a bare DatabaseError.
        if isinstance(error, OperationalError | InterfaceError) or type(error) is DatabaseError:
            cause = error.__cause__
            code = getattr(cause, "sqlstate", None) or getattr(cause, "sqlite_errorname", "")
            if code.startswith(("SQLITE_BUSY", "SQLITE_LOCKED", "55P03", "40P01")):
                return BUSY
            if code.startswith(("SQLITE_FULL", "SQLITE_IOERR_WRITE", "SQLITE_IOERR_SHMSIZE", "53100")):
                return FULL
            if code or type(error) is not DatabaseError:
                return GONE
        error = error.__context__
    return None
