import json
from pathlib import Path

import pytest
from seeded_play import digests, plays

RECORDED = json.loads((Path(__file__).parents[2] / "test/fixtures/environments-v0.json").read_text())


@pytest.mark.parametrize("name", RECORDED)
def test_a_released_environment_gives_what_it_gave(name):
    assert digests(plays()[name]).split() == RECORDED[name].split()
