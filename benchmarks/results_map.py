"""How long a results map takes to draw: `python -m benchmarks.results_map [FOLDER]`.

With a folder, the maps are saved there.
"""

import os
import sys
import time
from pathlib import Path
from statistics import median

import django
from django.utils import translation

from bot.text import distance
from geo.maps import Scene
from tests.geo.scenes import SCENES

RUNS = 7


def main(folder: Path | None) -> None:
    start = time.process_time()
    _draw(next(iter(SCENES.values())))
    sys.stdout.write(f"a worker's first map, imports included: {_ms_since(start):.0f} ms\n")
    for name, scene in SCENES.items():
        times = []
        for _ in range(RUNS):
            start = time.process_time()
            jpeg = _draw(scene)
            times.append(_ms_since(start))
        figures = f"median {median(times):.0f} ms, worst {max(times):.0f} ms"
        sys.stdout.write(f"{name}: {figures}, {len(jpeg) / 1000:.0f} kB\n")
        if folder:
            folder.mkdir(parents=True, exist_ok=True)
            (folder / f"{name}.jpg").write_bytes(jpeg)


def _draw(scene: Scene) -> bytes:
    from geo.maps import picture

    with translation.override(scene.language):
        return picture.draw(scene, write_distance=distance).jpeg


def _ms_since(start: float) -> float:
    return 1000 * (time.process_time() - start)


if __name__ == "__main__":
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "tests.settings")
    django.setup()
    main(Path(sys.argv[1]) if sys.argv[1:] else None)
