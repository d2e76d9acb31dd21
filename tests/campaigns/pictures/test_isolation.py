"""A large picture is read by a process of its own."""

import subprocess
import sys
from pathlib import Path

import pytest
from django.core.exceptions import ValidationError
from django.core.files.uploadedfile import SimpleUploadedFile

from campaigns.pictures.encoding import MOST_BYTES, encode
from campaigns.pictures.fields import Pictures
from tests.campaigns.pictures.samples import quarters, saved

LARGE = saved(quarters((1600, 1200)), "JPEG")
# It prints how many megabytes it grew by, at the most.
UPLOADER = """
import re, sys
from pathlib import Path
import django
django.setup()
from campaigns.pictures.fields import Pictures
from django.core.files import File

def peak():
    return int(re.search(r"VmHWM:\\s*(\\d+)", Path("/proc/self/status").read_text())[1]) // 1024

before = peak()
Pictures(1).clean([File(open(sys.argv[1], "rb"))])
print(peak() - before)
"""


def send(*files):
    return Pictures(12).clean([SimpleUploadedFile(f"file {n}", data) for n, data in enumerate(files, 1)])


def test_a_large_picture_comes_out_as_a_small_one_would_and_so_does_its_refusal():
    assert send(LARGE) == [encode(LARGE)]
    with pytest.raises(ValidationError, match="file 1: This JPEG is damaged or cut short"):
        send(LARGE[:-5000])


@pytest.mark.skipif(sys.platform != "linux", reason="It reads /proc.")
def test_a_large_picture_takes_none_of_the_servers_memory(tmp_path):
    (path := tmp_path / "map.png").write_bytes(saved(quarters((4000, 3000)).convert("RGBA")))
    grown = subprocess.check_output([sys.executable, "-c", UPLOADER, path], cwd=Path(__file__).parents[3])
    assert int(grown) < 15


def test_a_reader_that_is_killed_for_want_of_memory_gives_a_refusal(monkeypatch):
    monkeypatch.setattr(subprocess, "run", lambda *_, **__: subprocess.CompletedProcess([], -9, b""))
    with pytest.raises(ValidationError, match="file 1: The server could not read a picture this large"):
        send(LARGE)


@pytest.mark.parametrize(
    ("second", "cause"), [(b"GIF89a", "a GIF"), (LARGE.ljust(MOST_BYTES + 1), "25 MB")], ids=["kind", "size"]
)
def test_a_file_of_the_wrong_kind_or_size_is_refused_before_those_ahead_of_it_are_read(second, cause):
    with pytest.raises(ValidationError, match=f"file 2: .*{cause}"):
        send(LARGE[:-5000], second)
