"""Tomapan's scripts, styles and icons, under an address that changes when any of them does.

Modules import each other by name, so under /static/ a phone could mix cached ones with new ones
after an upgrade, and score differently from the rest of its room.
"""

import functools
import hashlib
import posixpath
import re
from collections.abc import Iterable
from pathlib import Path

from django.contrib.staticfiles import finders
from django.urls import reverse

ROOTS = (
    "site/site.css",
    *(f"tomapan/css/{name}.css" for name in ("base", "game", "pages", "alone")),
    *(f"tomapan/js/pages/{name}.js" for name in ("computer", "room", "rules")),
    *(f"tomapan/js/pages/{name}.js" for name in ("daily", "statistics", "language", "network")),
    "tomapan/js/pages/way-back.js",
    *(f"tomapan/css/{name}.css" for name in ("room", "projector")),
    # Imported when first shown, so no page loads them at its start.
    *(f"tomapan/js/screens/{name}.js" for name in ("host-settings", "projector", "download")),
    *(f"tomapan/{name}" for name in ("icon.svg", "icon-192.png", "icon-512.png")),
)
CONTENT_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".woff2": "font/woff2",
}
# An import statement, or a stylesheet's url(), with a relative address.
REFERENCE = re.compile(r'^(?:import |\} from )[^"\n]*"(\.[^"]+)";$|url\("([^":]+)"\)', re.MULTILINE)
# A comment that has its lines to itself.
COMMENT = re.compile(rb"^ *(?://.*|/\*\*(?:[^*]|\*(?!/))*\*/)$", re.MULTILINE)


@functools.cache
def content(name: str) -> bytes:
    """An asset's bytes.

    Our own scripts go without their comments, which are a fifth of the download.

    Lines keep their numbers, so that an error in a browser's console points into the source.
    """
    source = Path(str(finders.find(name))).read_bytes()
    if not name.startswith("tomapan/js/"):
        return source
    return COMMENT.sub(lambda comment: b"\n" * comment[0].count(b"\n"), source)


@functools.cache
def with_dependencies(*names: str) -> tuple[str, ...]:
    found = list(names)
    for name in found:  # grows as it is read
        found += [path for path in dict.fromkeys(_references(name)) if path not in found]
    return tuple(found)


def _references(name: str) -> Iterable[str]:
    if name.endswith((".js", ".css")):
        for module, file in REFERENCE.findall(content(name).decode()):
            yield posixpath.normpath(posixpath.join(posixpath.dirname(name), module or file))


def every_name() -> tuple[str, ...]:
    return with_dependencies(*ROOTS)


@functools.cache
def edition() -> str:
    return hashlib.sha256(b"".join(map(content, every_name()))).hexdigest()[:12]


def url(name: str) -> str:
    return reverse("tomapan:asset", args=[edition(), name])
