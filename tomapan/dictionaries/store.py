"""Where versions are kept: a folder of gzipped files each, beside a file naming the current one."""

import gzip
import logging
import shutil
import tempfile
from collections.abc import Mapping
from pathlib import Path

import msgspec
from django.conf import settings

from tomapan.dictionaries import files
from tomapan.dictionaries.manifest import MANIFEST_FILE, Manifest

SHIPPED = Path(__file__).with_name("data")
_POINTER = "current"
_RELEASED = "released"

logger = logging.getLogger(__name__)


def local_root() -> Path:
    return Path(settings.DATA_DIR) / "dictionaries"


def current_version() -> str:
    """The operator's latest build if there is one, or else the shipped version."""
    for root in (local_root(), SHIPPED):
        if (root / _POINTER).is_file():
            version = (root / _POINTER).read_text(errors="replace").strip()
            if version.isalnum() and (root / version / f"{MANIFEST_FILE}.gz").is_file():
                return version
            logger.warning("%s names no version that is there", root / _POINTER)
    raise FileNotFoundError(f"{SHIPPED} holds no dictionaries")


def compressed(version: str, name: str) -> bytes:
    for root in (local_root(), SHIPPED):
        if (path := root / version / f"{name}.gz").is_file():
            return path.read_bytes()
    raise FileNotFoundError(f"there is no {name} of version {version}")


def manifest(version: str | None = None) -> Manifest:
    content = compressed(version or current_version(), MANIFEST_FILE)
    return msgspec.json.decode(gzip.decompress(content), type=Manifest)


def dictionary(category: str, letter: str, version: str | None = None) -> files.Dictionary:
    content = compressed(version or current_version(), files.file_name(category, letter))
    return files.parse(gzip.decompress(content).decode())


def publish(root: Path, version: str, contents: Mapping[str, bytes]) -> None:
    """Makes a version current, all at once. Earlier ones stay, for the games that pinned them."""
    _add_version(root, version, {f"{name}.gz": content for name, content in contents.items()})
    draft = root / f"{_POINTER}.{version}"
    draft.write_text(version + "\n")
    draft.replace(root / _POINTER)


def keep(version: str) -> None:
    """Copies a shipped version to DATA_DIR, so that it outlives an upgrade of the project."""
    if (local_root() / version).is_dir() or not (SHIPPED / version).is_dir():
        return
    try:
        contents = {path.name: path.read_bytes() for path in (SHIPPED / version).iterdir()}
        _add_version(local_root(), version, contents)
    except OSError as error:
        logger.warning("Could not keep a copy of the dictionaries: %s", error)


def drop_others(root: Path, version: str) -> None:
    """Delete every other version, but not the released ones.

    A link or a saved game may name those on any site.
    """
    released = (root / _RELEASED).read_text().split() if (root / _RELEASED).is_file() else []
    for path in root.glob(f"*/{MANIFEST_FILE}.gz"):
        if path.parent.name not in (version, *released):
            shutil.rmtree(path.parent)


def _add_version(root: Path, version: str, contents: Mapping[str, bytes]) -> None:
    root.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=root, prefix=".draft-") as scratch:
        draft = Path(scratch) / version
        draft.mkdir()
        for name, content in contents.items():
            (draft / name).write_bytes(content)
        try:
            draft.rename(root / version)
        except OSError:
            # The version is there already. Replacing its files mends any that were damaged.
            for name in contents:
                (draft / name).replace(root / version / name)
