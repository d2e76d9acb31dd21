"""What the import commands share: a file in, and JSON out."""

import json
import sys
from pathlib import Path
from typing import Any

from django.core.management.base import CommandError


def read_file(path: Path, most: int | None) -> bytes:
    """Up to one byte more than `most`, which is enough for the reader to refuse it."""
    try:
        with path.open("rb") as file:
            return file.read(None if most is None else most + 1)
    except OSError as error:
        raise CommandError(f"Cannot read {path}: {error.strerror}.") from None


def as_json(value: Any) -> str:
    # A Windows pipe cannot carry every character.
    return json.dumps(value, indent=2, ensure_ascii=(sys.stdout.encoding or "").lower() != "utf-8")
