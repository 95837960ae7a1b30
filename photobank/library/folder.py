"""Importing a folder of geotagged files. A second run passes over what the first one added."""

import hashlib
from collections.abc import Iterator, Sequence
from pathlib import Path

from bot.durations import Clock
from photobank import imaging
from photobank.library import adding


def files_in(folder: Path) -> list[Path]:
    """The files of a folder and its subfolders, but no hidden ones."""
    return sorted(
        path
        for path in folder.rglob("*")
        if path.is_file() and not any(part[0] == "." for part in path.relative_to(folder).parts)
    )


def take_in(
    paths: Sequence[Path], *, credit: adding.Credit, clock: Clock
) -> Iterator[adding.Outcome]:
    for path in paths:
        try:
            data = _read(path)
            origin = f"file:{hashlib.sha256(data).hexdigest()}"
            adding.check_is_new(origin)
            adding.add(data, origin=origin, credit=credit, now=clock())
        except adding.Skipped as why:
            yield adding.Outcome(str(path), skipped=str(why))
        else:
            yield adding.Outcome(str(path))


def _read(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(imaging.MAX_BYTES + 1)
    except OSError as error:
        raise adding.Skipped("cannot be read") from error
    if len(data) > imaging.MAX_BYTES:
        raise adding.Skipped("too heavy")
    return data
