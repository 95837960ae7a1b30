"""What the benchmarks share."""

import os
import statistics
import sys
from collections.abc import Sequence

import django


def set_up_django() -> None:
    """Set Django up with the tests' settings, on a scratch folder."""
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()


def report(line: str) -> None:
    sys.stdout.write(f"{line}\n")
    sys.stdout.flush()


def spread(seconds: Sequence[float]) -> str:
    if not seconds:
        return "none"
    ordered = sorted(1000 * value for value in seconds)
    p99 = ordered[min(len(ordered) - 1, int(0.99 * len(ordered)))]
    return (
        f"median {statistics.median(ordered):.0f} ms, p99 {p99:.0f} ms, "
        f"worst {ordered[-1]:.0f} ms of {len(ordered):,}"
    )
