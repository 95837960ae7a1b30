"""Picks from GeoNames' alternate names, which carry no language."""

import re
from collections.abc import Iterable, Sequence

from tomapan.dictionaries.builder.cleaning import clean
from tomapan.dictionaries.folding import fold

_LONGEST = 16
# Marks of a machine's transliteration from Cyrillic or Greek, which no player would write.
_TRANSLITERATED = re.compile("'|[aeiou]j[^aeiou]|dzh|eh[^aeiou]|kh|^Mp|^Nt")


def likely_spellings(names: Sequence[str], others: Iterable[str]) -> tuple[str, ...]:
    """The alternate names that are capitalised, in Latin letters and under the same initial.

    That leaves out codes and most nicknames.
    """
    known = {fold(name) for name in names}
    initials = {key[:1] for key in known}
    kept: dict[str, str] = {}
    for other in sorted(filter(None, map(clean, others))):
        key = fold(other)
        plausible = other[0].isupper() and not other.isupper() and not _TRANSLITERATED.search(other)
        if plausible and key[0] in initials and key not in known and len(key) <= _LONGEST:
            kept.setdefault(key, other)
    return tuple(kept.values())
