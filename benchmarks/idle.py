"""How soon `serve` is up, and what it costs while nothing happens. Linux only.

python -m benchmarks.idle
"""

import os
import re
import tempfile
import time
from pathlib import Path

from benchmarks.harness import report, set_up_django

WATCH_S = 20


def cpu_seconds(process_id: int) -> float:
    fields = Path(f"/proc/{process_id}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def proportional_mb(process_id: int) -> float:
    rollup = Path(f"/proc/{process_id}/smaps_rollup").read_text()
    return int(re.findall(r"^Pss:\s+(\d+)", rollup, re.MULTILINE)[0]) / 1024


def main() -> None:
    set_up_django()
    from tests.served import served

    with tempfile.TemporaryDirectory() as folder, served(folder) as (_, server):
        server.process.terminate()
        server.process.wait()
        began = time.monotonic()
        server.start()
        start_up = time.monotonic() - began

        time.sleep(3)
        processes = [process_id for process_id, _ in server.members()]
        before = sum(map(cpu_seconds, processes))
        time.sleep(WATCH_S)
        share = (sum(map(cpu_seconds, processes)) - before) / WATCH_S
        memory = sum(map(proportional_mb, processes))
    report(
        f"serve: up in {start_up:.1f} s; idle, {len(processes)} processes take "
        f"{memory:.0f} MB (PSS) and {share:.1%} of a core"
    )


if __name__ == "__main__":
    main()
