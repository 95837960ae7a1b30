"""Where the packages' files are."""

from dataclasses import dataclass
from importlib.metadata import distribution
from pathlib import Path


@dataclass(frozen=True, slots=True)
class Locations:
    """The folders that the packages from outside PyPI were unpacked into."""

    debian: Path
    cartopy: Path

    def python(self, package: str, file: str) -> Path:
        return Path(str(distribution(package).locate_file(file)))
