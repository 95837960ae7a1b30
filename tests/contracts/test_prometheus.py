"""The undocumented helpers of prometheus-client that `/metrics` uses."""

import math

import pytest
from prometheus_client import CollectorRegistry
from prometheus_client.exposition import choose_encoder
from prometheus_client.utils import floatToGoString


def test_bucket_bounds_are_written_as_prometheus_reads_them():
    assert [floatToGoString(bound) for bound in (0.25, 1, math.inf)] == ["0.25", "1.0", "+Inf"]


@pytest.mark.parametrize(
    ("accepted", "kind", "ending"),
    [
        ("", "text/plain", b""),
        ("application/openmetrics-text; version=1.0.0", "application/openmetrics-text", b"# EOF\n"),
    ],
)
def test_an_accept_header_chooses_an_encoder_and_its_content_type(accepted, kind, ending):
    encode, content_type = choose_encoder(accepted)
    assert (content_type.partition(";")[0], encode(CollectorRegistry())) == (kind, ending)
