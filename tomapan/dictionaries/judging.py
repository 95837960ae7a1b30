"""Judging an answer, exactly as static/tomapan/js/dictionary/judge.js does."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from tomapan.dictionaries.files import Dictionary, Entry
from tomapan.dictionaries.folding import fold

# Only a kind word with its article is told apart when the space is missing: Orăștie is a town.
_ARTICLES = ("ul", "le", "ii", "ea")
_WORD_BREAK = re.compile(r"[\s.\-‐-―]")


@dataclass(frozen=True, slots=True)
class Verdict:
    status: Literal["empty", "wrong-letter", "unknown", "valid"]
    key: str
    entry: Entry | None = None


def judge(dictionary: Dictionary, answer: str) -> Verdict:
    """What an answer is worth under the dictionary's letter."""
    whole = fold(answer)
    if not whole:
        return Verdict("empty", "")
    header = dictionary.header
    initial = header.letter.lower()
    kind = kind_word(header.kinds, answer)
    core = whole.removeprefix(kind)
    core_fits = core.startswith(initial)

    entry = dictionary.by_key.get(whole) or (dictionary.by_key.get(core) if core_fits else None)
    if entry:
        return Verdict("valid", entry.id, entry)
    fits = core_fits or (kind.startswith(initial) and kind in header.naming_kinds)
    return Verdict("unknown" if fits else "wrong-letter", core)


def kind_word(kinds: Sequence[str], answer: str) -> str:
    """The kind word that an answer opens with, or ""."""
    whole = fold(answer)
    first_word = next(filter(None, map(fold, _WORD_BREAK.split(answer))), "")
    for kind in kinds:
        opens = kind == first_word or (kind.endswith(_ARTICLES) and whole.startswith(kind))
        if opens and kind != whole:
            return kind
    return ""
