"""Encoding what people send, without the server's growing for it.

A large picture takes hundreds of megabytes to read, and a process seldom gives all of that back. So it gets a
process of its own, which is also the one to be killed if the machine runs out of memory.
"""

import pickle
import subprocess
import sys
from pathlib import Path
from threading import Lock
from typing import IO

from campaigns.engine.errors import Refused
from campaigns.pictures.encoding import MOST_BYTES, Encoded, count_pixels, encode

MOST_PIXELS_IN_PLACE = 500_000  # Up to here, starting a process costs more than it saves.
PACKAGES = Path(__file__).parents[2]

_one_at_a_time = Lock()


def encode_file(file: IO[bytes], *, exported: bool = False) -> Encoded:
    """As `encode`. The file is not read until its turn comes."""
    with _one_at_a_time:
        data = file.read(MOST_BYTES + 1)
        if count_pixels(data) <= MOST_PIXELS_IN_PLACE:
            return encode(data, exported=exported)
        command = [sys.executable, "-m", __name__, *(["exported"] if exported else [])]
        child = subprocess.run(command, input=data, stdout=subprocess.PIPE, cwd=PACKAGES, check=False)
    if child.returncode:
        raise Refused("The server could not read a picture this large. Save it smaller.")
    result: Encoded | Refused = pickle.loads(child.stdout)
    if isinstance(result, Refused):
        raise result
    return result


def _main() -> None:
    result: Encoded | Refused
    try:
        result = encode(sys.stdin.buffer.read(), exported="exported" in sys.argv)
    except Refused as refusal:
        result = refusal
    pickle.dump(result, sys.stdout.buffer)


if __name__ == "__main__":
    _main()
