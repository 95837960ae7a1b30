"""Plurals and articles, from simple rules on the ending. Results are folded.

A word's ending does not always tell its gender, so a rule may offer a wrong form beside the right
one. The lexicon tells them apart, where it knows the word.
"""

import re
from collections.abc import Sequence

from tomapan.dictionaries.builder.lexicon import Lexicon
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
    ("ian", "ieni iani"),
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
    ("op", "oape opuri"),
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
_INNER_I = re.compile(r"\Bî\B")


def forms(
    category: str, name: str, plurals: Sequence[str] = (), lexicon: Lexicon | None = None
) -> set[str]:
    """A name's other forms, folded.

    Listed plurals replace the guessed ones. Any category has the old spelling as a form.
    """
    found = _inflected(category, name.lower(), plurals, lexicon)
    return (spellings(name) - {fold(name)}).union(*map(spellings, found))


def spellings(text: str) -> set[str]:
    """A word's folded spellings: as written, and on either side of 1993's reform (pâine, pîine)."""
    text = text.lower()
    if "â" not in text and "î" not in text:
        return {fold(text)}
    return {fold(text), fold(text.replace("â", "î")), fold(_INNER_I.sub("â", text))}


def _inflected(
    category: str, name: str, plurals: Sequence[str], lexicon: Lexicon | None
) -> set[str]:
    if category not in _INFLECTED:
        return set()
    head, *rest = _WORD_BREAK.split(name)
    tail = "".join(rest)
    if category in PLACES:
        heads = _apply(_PLACE_ARTICLE, head)
        if category == "munte" and not rest:
            heads |= _apply(_GENITIVE, head)
        return {each + tail for each in heads if len(each) > 1}

    def checked(word: str, guesses: set[str]) -> set[str]:
        return lexicon.accepted(word, guesses) if lexicon else guesses

    found = {each + tail for each in checked(head, _apply(_ARTICLE, head))}
    if category == "meserie":
        found |= {each + tail for each in _apply(_FEMININE, head)}
    if plurals:
        for plural in plurals:
            first, *others = _WORD_BREAK.split(plural.lower())
            found |= {each + "".join(others) for each in _with_articles({first})}
        return found
    # A lone second word is usually an adjective, which agrees: urși polari.
    tails = {tail} | (checked(tail, _plurals(category, tail)) if len(rest) == 1 else set())
    heads = checked(head, _with_articles(_plurals(category, head)))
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
            return {word[: match.start()] + ending.strip("-") for ending in endings.split()}
    return set()
