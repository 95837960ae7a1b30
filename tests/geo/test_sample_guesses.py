"""guesses.json holds model-written, model-labelled messages: one for each common form."""

import json
from pathlib import Path

import pytest

from geo.parsing import read_text
from tests.geo.readings import assert_reads

SAMPLES = json.loads(Path(__file__).with_name("guesses.json").read_bytes())


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda sample: sample["kind"])
def test_a_sample_is_read_as_labelled(sample):
    assert read_text(sample["text"]).kind == sample["expect"]
    if sample["expect"] == "point":
        assert_reads(sample["text"], sample["lat"], sample["lon"], within=2e-5)
