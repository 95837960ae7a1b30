"""What the map component draws under everything else."""

from urllib.parse import urlsplit

from django.conf import settings
from django.templatetags.static import static
from django.utils.html import escape

OPENSTREETMAP = '© <a href="https://www.openstreetmap.org/copyright">OpenStreetMap</a>'


def sources() -> dict[str, str]:
    """The tiles, credit and outlines for `BaseMap`, in static/map/base.js."""
    return {
        "tiles": settings.MAP_TILES_URL,
        "credit": escape(settings.MAP_TILES_CREDIT) or OPENSTREETMAP,
        "outlines": static("vendor/world-atlas/countries-50m.json"),
    }


def tiles_origin() -> str:
    """The tile server's origin, as a content security policy names it; empty with no tiles."""
    parts = urlsplit(settings.MAP_TILES_URL)
    host = parts.netloc.rpartition("@")[2]
    if "{s}" in host:
        host = "*." + host.partition(".")[2]
    return f"{parts.scheme}://{host}" if host else ""
