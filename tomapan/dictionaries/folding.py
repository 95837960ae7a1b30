"""Folding text for comparison, exactly as static/tomapan/js/dictionary/fold.js does."""

import re
import unicodedata

# Latin letters that Unicode does not take apart.
_PLAIN = {"ß": "ss", "æ": "ae", "œ": "oe", "þ": "th"} | dict(zip("øłđðħı", "olddhi", strict=True))
_NOT_PLAIN = re.compile("[^a-z]")


def fold(text: str) -> str:
    """The text without case, diacritics, spaces or punctuation."""
    if text.isascii() and text.isalpha():
        return text.lower()
    return _NOT_PLAIN.sub(_plain, unicodedata.normalize("NFKD", text).lower())


def _plain(match: re.Match[str]) -> str:
    character = match[0]
    if not character.isalnum() or unicodedata.category(character) == "Lm":
        return ""
    return _PLAIN.get(character, character)
