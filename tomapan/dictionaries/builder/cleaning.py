"""Brings names to one spelling, and refuses what is not a name."""

import re
import unicodedata

from tomapan.dictionaries.categories import KINDS
from tomapan.dictionaries.folding import fold

MAX_LENGTH = 40
_TIDY = str.maketrans("şţŞŢ_’‘`ʻʼ–—‐", "șțȘȚ '''''---")
_QUALIFIER = re.compile(r"\s*(\(.*?\)|,.*)")
_WORDS = re.compile(r"[^\W\d_]([^\W\d_]|[ '.-])*")
_MERE_KIND = re.compile("^(Râul|Fluviul|Pârâul|Muntele|Mount|Vârful|Lanțul) (?=[A-ZĂÂÎȘȚ])| River$")
# K2. Elsewhere a digit marks a city's district or a catalogue number.
_SURVEY_MARK = re.compile("[A-Za-z][0-9]")
_PLAIN_WORD = re.compile(f"[A-Za-z]{{2,{MAX_LENGTH}}}")
_LATIN_KEY = re.compile(f"[a-z]{{2,{MAX_LENGTH}}}")


def clean(raw: str) -> str | None:
    """The name without its qualifier, if it is in Latin letters."""
    if _PLAIN_WORD.fullmatch(raw):
        return raw
    name = unicodedata.normalize("NFC", raw).translate(_TIDY)
    name = " ".join(_QUALIFIER.sub("", name).split()).strip("'-")
    is_latin = _WORDS.fullmatch(name) and _LATIN_KEY.fullmatch(fold(name))
    return name if is_latin or _SURVEY_MARK.fullmatch(name) else None


def without_mere_kind(name: str) -> str:
    """A name without a leading kind word, such as Râul.

    Some sources put that before every river, and stored so they would all play on R.
    """
    return _MERE_KIND.sub("", name)


def split_kind(category: str, name: str) -> tuple[str, str]:
    """Split off a name's kind word: ("lacul", "Victoria"), or ("", name) if none is spare."""
    first, _, rest = name.partition(" ")
    if rest[:1].isupper() and (kind := fold(first)) in KINDS[category]:
        return kind, rest
    return "", name
