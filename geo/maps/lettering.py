"""The bundled font, and what can be written in it."""

import unicodedata
from functools import cache, lru_cache
from pathlib import Path

from PIL import ImageFont, features

_FONTS = Path(__file__).resolve().parent.parent / "fonts"
_NO_SUCH_CHARACTER = "\U0010ffff"
_RIGHT_TO_LEFT = {"R", "AL"}


@cache
def font(size: int, *, bold: bool) -> ImageFont.FreeTypeFont:
    name = "DejaVuSansCondensed-Bold.ttf" if bold else "DejaVuSansCondensed.ttf"
    return ImageFont.truetype(_FONTS / name, size)


def legible(text: str, *, longest: int) -> str:
    """`text` without what would come out as boxes; empty if no letter or digit is left."""
    # This turns the decorated alphabets that people put in their names into plain letters.
    plain = unicodedata.normalize("NFKC", text)
    kept = " ".join("".join(filter(_can_be_drawn, plain)).split())
    if not any(character.isalnum() for character in kept):
        return ""
    return kept if len(kept) <= longest else kept[: longest - 1].rstrip() + "…"


@lru_cache(maxsize=4096)
def _can_be_drawn(character: str) -> bool:
    if character.isspace():
        return True
    # Loose accents can be piled up over a neighbour, and control characters reverse a line.
    if unicodedata.category(character)[0] in "CM":
        return False
    if unicodedata.bidirectional(character) in _RIGHT_TO_LEFT and not features.check("raqm"):
        return False
    return _glyph(character) != _glyph(_NO_SUCH_CHARACTER)


def _glyph(character: str) -> bytes:
    return bytes(font(16, bold=True).getmask(character))
