"""Plurals and articles, from simple rules on the ending. Results are folded.

A word's ending does not always tell its gender, so a rule may offer a wrong form beside the right
one. That only makes the game lenient.
"""

import re
from collections.abc import Sequence

from tomapan.dictionaries.folding import fold

_Rules = Sequence[tuple[str, str]]

# The first pattern that fits the ending wins, and each listed ending replaces it in turn.
_ARTICLE: _Rules = (
    ("ea", "eaua e"),
    ("ie", "ia"),
    ("ee", "eea ea"),
    ("ă", "a"),
    ("e", "ele ea"),
    ("a", "aua"),
    ("u", "ul"),
    ("", "ul"),
)
_PLURAL: _Rules = (
    ("ea", "ele"),
    ("(?<=[aeouă])ie", "i ie"),
    ("ie", "ii"),
    ("[sș]că", "ști ște"),
    ("eață", "ețe eți"),
    ("eancă", "ence"),
    ("eană", "ene"),
    ("iană", "iene iane"),
    ("easă", "ese"),
    ("oară", "oare ori"),
    ("oare", "oare ori"),
    ("dă", "de zi"),
    ("că", "ci ce"),
    ("ă", "e i"),
    ("de", "zi"),
    ("e", "i"),
    ("ia", "ii"),
    ("ca", "ci"),
    ("a", "ale e"),
    ("u", "i"),
    ("i", "i"),
    ("o", "o"),
    ("ean", "eni"),
    ("(?<=...)ăr", "eri ări"),
    ("el", "ei eli"),
    ("sc", "ști sci"),
    ("d", "zi"),
    ("x", "cși"),
    ("", "i"),
)
_NEUTER_PLURAL: _Rules = (
    ("[aăe]", ""),
    ("or", "oare"),
    ("on", "oane"),
    ("iu", "ii iuri"),
    ("u", "e uri"),
    ("", "e uri"),
)
_PLACE_ARTICLE: _Rules = (
    ("(?<=..)ul", "u - ulul"),
    ("u", "ul"),
    ("ea", "e"),
    ("ia", "ie"),
    ("ie", "ia"),
    ("[aă]", ""),
    ("(?<=[ei])le", "-"),
    ("e", "ea ele"),
    ("ii", "i"),
    ("i", "ii iul"),
    ("", "ul"),
)
_FEMININE: _Rules = (("tor", "toare"), ("(?<=ist)", "ă"), ("(?<=[ae]r|og|nt|an)", "ă"))
# Ranges are named in the genitive too: Munții Rodnei, Munții Făgărașului.
_GENITIVE: _Rules = (("[aă]", "ei"), ("ul?", "ului"), ("[ei]", ""), ("", "ului"))

PLACES = ("munte", "apa")
_THINGS = ("obiect", "mancare")
_INFLECTED = (*PLACES, "planta", "animal", "meserie", *_THINGS)
_WORD_BREAK = re.compile("[ -]")


def forms(category: str, name: str, plurals: Sequence[str] = ()) -> set[str]:
    """Listed plurals replace the guessed ones."""
    if category not in _INFLECTED:
        return set()
    head, *rest = _WORD_BREAK.split(name.lower())
    tail = fold("".join(rest))
    if category in PLACES:
        heads = _apply(_PLACE_ARTICLE, head)
        if category == "munte" and not rest:
            heads |= _apply(_GENITIVE, head)
        return {each + tail for each in heads if len(each) > 1}

    found = {each + tail for each in _apply(_ARTICLE, head)}
    if category == "meserie":
        found |= {each + tail for each in _apply(_FEMININE, head)}
    if plurals:
        for plural in plurals:
            first, *others = map(fold, _WORD_BREAK.split(plural))
            found |= {each + "".join(others) for each in _with_articles({first})}
        return found
    # A lone second word is usually an adjective, which agrees: urși polari.
    tails = {tail} | (_plurals(category, rest[0]) if len(rest) == 1 else set())
    heads = _with_articles(_plurals(category, head))
    return found | {each + ending for each in heads for ending in tails}


def _plurals(category: str, word: str) -> set[str]:
    return _apply(_PLURAL, word) | (_apply(_NEUTER_PLURAL, word) if category in _THINGS else set())


def _with_articles(plurals: set[str]) -> set[str]:
    masculine = {plural + "i" for plural in plurals if plural.endswith("i")}
    return plurals | masculine | {plural + "le" for plural in plurals}


def _apply(rules: _Rules, word: str) -> set[str]:
    """A dash stands for the empty ending."""
    for pattern, endings in rules:
        if match := re.search(f"(?:{pattern})$", word):
            return {fold(word[: match.start()] + ending) for ending in endings.split()}
    return set()
