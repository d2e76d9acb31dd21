"""The --encoding option of the commands that read text files."""

from argparse import ArgumentParser, ArgumentTypeError

from campaigns.equipment.files.encodings import ENCODINGS, Text, name_of

CHOICES = f"Name its encoding with --encoding: {', '.join(ENCODINGS)}."


def add_encoding_option(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--encoding",
        type=_known,
        help=f"for a file that is not Unicode: {', '.join(ENCODINGS)}, or any other that Python knows",
    )


def assumption(text: Text) -> str:
    """What to say of a file whose encoding nobody named."""
    doubtful = ", ".join(f"“{each}”" for each in text.doubtful)
    return (
        f"This file is not Unicode, so it is ambiguous. It was read as {name_of(text.encoding)}, "
        f"which gives: {doubtful}. Is that wrong? {CHOICES}"
    )


def _known(name: str) -> str:
    try:
        "a".encode(name)
    except (LookupError, ValueError):
        raise ArgumentTypeError(f"there is no encoding called “{name}”. {CHOICES}") from None
    return name
