"""Write the snapshot of a new format. It never replaces one, so a change needs a new step first."""

import os
import sys

import django

os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
django.setup()

from tests.formats.snapshot import FILE, as_text, today  # noqa: E402

if FILE.exists():
    sys.exit(f"{FILE.name} exists. Add a step first or, if no release has had that format, delete the file.")
for older in FILE.parent.glob("format-*.json"):
    older.unlink()
FILE.write_text(as_text(today()), encoding="utf-8")
print(f"Wrote {FILE.name}.")
