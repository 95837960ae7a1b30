"""Every benchmark, one after another: `python -m benchmarks [NAME...]`. Keep the machine idle."""

import subprocess
import sys

from benchmarks.harness import report

RUNS = (
    "idle",
    "webhook",
    "punctuality",
    "punctuality --games 75",
    "punctuality --games 100",
    "punctuality --games 300",
    "punctuality --games 50 --rate-limits",
    "daily",
    "map_pages",
    "relay",
    "classes",
    "photo_intake",
    "growth",
    "results_map",
    "rankings",
    "medals",
    "backoffice",
)


def main(names: list[str]) -> int:
    known = list(dict.fromkeys(run.split()[0] for run in RUNS))
    if set(names) - set(known):
        sys.exit(f"The benchmarks are: {', '.join(known)}")
    failures = 0
    for run in RUNS:
        name, *arguments = run.split()
        if name in (names or known):
            report(f"\n== {run}")
            failures += bool(
                subprocess.call([sys.executable, "-m", f"benchmarks.{name}", *arguments])
            )
    return failures


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
