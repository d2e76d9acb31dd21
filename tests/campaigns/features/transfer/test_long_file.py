import pytest

from tests.benchmark.files import random_play, write_long
from tests.campaigns.features.transfer.files import Imported


@pytest.mark.slow
def test_the_benchmarks_long_file_imports_at_about_the_length_asked_for(db, tmp_path):
    write_long(random_play("nomad"), 2000, path := tmp_path / "long.json")
    assert Imported(path.read_bytes()).campaign.last_event == pytest.approx(2000, rel=0.25)
