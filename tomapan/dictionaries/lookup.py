"""Looks words up outside a round, where no letter has been drawn."""

from functools import cache, partial

from tomapan.dictionaries import store
from tomapan.dictionaries.categories import KINDS, LETTERS
from tomapan.dictionaries.files import Entry
from tomapan.dictionaries.folding import fold
from tomapan.dictionaries.judging import judge, kind_word


class Lookup:
    """One category of the current version."""

    def __init__(self, category: str) -> None:
        self._kinds = KINDS[category]
        self._dictionary = cache(
            partial(store.dictionary, category, version=store.current_version())
        )

    def find(self, word: str, letter: str | None = None) -> Entry | None:
        whole = fold(word)
        core = whole.removeprefix(kind_word(self._kinds, word))
        # The letter after the kind word comes first, so that Lacul Victoria is Victoria.
        letters = [letter] if letter else [core[:1].upper(), whole[:1].upper()]
        dictionaries = [self._dictionary(each) for each in letters if each in LETTERS]
        exact = [each.by_key.get(whole) for each in dictionaries]
        judged = [judge(each, word).entry for each in dictionaries]
        return next(filter(None, exact + judged), None)
