"""The `voidscreen` command. Options travel in the environment, to the settings and to child processes."""

import argparse
import os
import sys
from importlib import import_module
from importlib.metadata import version
from io import TextIOWrapper
from pathlib import Path

import django
from django.core.exceptions import ImproperlyConfigured
from django.core.management import CommandError, execute_from_command_line

SETTINGS = "voidscreen.settings"


def port_number(text: str) -> int:
    if not (text.isdecimal() and int(text) <= 65535):
        raise argparse.ArgumentTypeError(f"{text!r} is not a port number from 0 to 65535")
    return int(text)


def parser() -> argparse.ArgumentParser:
    root = argparse.ArgumentParser(
        prog="voidscreen",
        description="Serve Voidscreen, a referee's screen for space-opera games.",
        epilog="Data is kept in your user data folder, or in VOIDSCREEN_DATA.",
    )
    root.add_argument("--demo", action="store_true", help="use a sample campaign, apart from your own data")
    root.add_argument("--host", default="127.0.0.1", help="0.0.0.0 lets phones in (default: %(default)s)")
    root.add_argument(
        "--port", type=port_number, default=8000, help="0 picks a free one (default: %(default)s)"
    )
    root.add_argument("--version", action="version", version=f"%(prog)s {version('voidscreen')}")
    commands = root.add_subparsers(dest="command", title="instead of serving")
    backup = commands.add_parser("backup", help="copy the database, even while the server runs")
    backup.add_argument("file", nargs="?", help="a new file or a folder (default: the data folder)")
    restore = commands.add_parser("restore", help="replace the database with a backup")
    restore.add_argument("file", type=Path)
    # With no prefix of its own, it passes every option on to Django.
    django_command = commands.add_parser(
        "manage", help="run a Django command", prefix_chars="\0", add_help=False
    )
    django_command.add_argument("arguments", nargs=argparse.REMAINDER)
    return root


def main() -> None:
    options = parser().parse_args()
    os.environ["DJANGO_SETTINGS_MODULE"] = SETTINGS
    if options.demo:
        os.environ["VOIDSCREEN_DEMO"] = "1"
    if folder := os.environ.get("VOIDSCREEN_DATA"):
        os.environ["VOIDSCREEN_DATA"] = str(Path(folder).expanduser().absolute())
    os.umask(0o077)  # The database and its copies hold sessions, and may lie where others can read.
    if options.command == "manage":
        return manage(["voidscreen manage", *options.arguments])
    os.environ["VOIDSCREEN_DEBUG"] = "0"
    os.environ["VOIDSCREEN_LISTENING_ON"] = options.host = options.host.strip("[]") or "127.0.0.1"
    try:
        django.setup()
        _run(options)
    except (CommandError, ImproperlyConfigured) as error:
        sys.exit(f"voidscreen: {error}")


def manage(argv: list[str]) -> None:
    # A console that lacks a name's letter must not stop the command.
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    if argv[1:2] == ["runserver"]:
        os.environ.setdefault("VOIDSCREEN_DEBUG", "1")
    try:
        import_module(os.environ.setdefault("DJANGO_SETTINGS_MODULE", SETTINGS))
    except ImproperlyConfigured as error:
        sys.exit(f"voidscreen: {error}")
    execute_from_command_line(argv)


def _run(options: argparse.Namespace) -> None:
    # These import models, which need Django to be set up.
    from voidscreen import backups, server

    if options.command == "backup":
        print(f"Backed up to {backups.back_up(options.file)}")
    elif options.command == "restore":
        kept = backups.restore(options.file.expanduser())
        print(f"Restored {options.file}")
        if kept:
            print(f"The database that it replaced is kept as {kept}")
    else:
        server.serve(options.host, options.port)
