"""Gathers one category's records into things, and gives each key to one thing only."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from tomapan.dictionaries.builder.cleaning import clean, split_kind
from tomapan.dictionaries.builder.forms import PLACES, forms, spellings
from tomapan.dictionaries.builder.records import Record
from tomapan.dictionaries.builder.screening import Screen
from tomapan.dictionaries.categories import KINDS
from tomapan.dictionaries.folding import fold


@dataclass(frozen=True, slots=True)
class Name:
    text: str
    key: str
    kind: str
    # The key without its kind word.
    core: str
    forms: frozenset[str]
    # Of the core and the forms, those that count only after the kind word.
    withheld: frozenset[str] = frozenset()
    # Any of these will do before a withheld core: Muntele Găina is Munții Găina.
    other_kinds: tuple[str, ...] = ()

    @classmethod
    def of(
        cls, category: str, text: str, plurals: tuple[str, ...] = (), screen: Screen | None = None
    ) -> "Name":
        screen = screen or Screen(category)
        kind, rest = split_kind(category, text)
        core = fold(rest)
        own = frozenset(forms(category, rest, plurals, screen.lexicon))
        withheld = screen.withheld(core, own | {core} if kind else own - {core})
        return cls(text, kind + core, kind, core, own, withheld, KINDS[category] if kind else ())

    def plays(self) -> Iterator[tuple[str, str]]:
        """Each key with a letter that it plays on."""
        kinds = spellings(self.text.partition(" ")[0]) if self.kind else ()
        for form in (self.core, *self.forms):
            if form not in self.withheld:
                yield form[0].upper(), form
            for kind in kinds:
                yield kind[0].upper(), kind + form
        if self.kind:
            yield self.core[0].upper(), self.key
        if self.core in self.withheld:
            yield from ((self.core[0].upper(), kind + self.core) for kind in self.other_kinds)


@dataclass(eq=False, slots=True)
class Thing:
    # The first to supply it comes first.
    sources: list[str] = field(default_factory=list)
    names: list[Name] = field(default_factory=list)
    aliases: list[str] = field(default_factory=list)
    essential: bool = False


class Catalogue:
    """One category's things, and which of them owns each key.

    Add the most famous first: a name that fits several things goes to the first of them.
    """

    def __init__(self, category: str, screen: Screen | None = None) -> None:
        self.category = category
        self._screen = screen or Screen(category)
        self.things: list[Thing] = []
        self._by_name: dict[str, Thing] = {}
        self._by_form: dict[str, Thing] = {}
        self._by_alias: dict[str, Thing] = {}

    def add(self, source: str, record: Record) -> Thing | None:
        """Add a record, and return the thing that it is; None if it has no name left to go by."""
        record = self._screen.record(source, record)
        texts = dict.fromkeys(filter(None, map(clean, record.names)))
        names = [
            Name.of(self.category, text, record.plurals if index == 0 else (), self._screen)
            for index, text in enumerate(texts)
        ]
        thing = next(filter(None, (self._same_thing(source, name) for name in names)), None)
        if thing is None:
            if all(name.key in self._by_name for name in names):
                return None
            self.things.append(thing := Thing())
        thing.sources.append(source)
        thing.essential |= record.essential
        for name in names:
            self._claim(thing, name)
        for alias in map(fold, filter(None, map(clean, record.aliases))):
            if alias not in self._by_alias:
                self._by_alias[alias] = thing
                thing.aliases.append(alias)
        return thing

    def owner(self, key: str) -> Thing | None:
        """The thing that a key belongs to, if any.

        A real name outranks a guessed form, and both outrank a loose spelling.
        """
        return self._by_name.get(key) or self._by_form.get(key) or self._by_alias.get(key)

    def _same_thing(self, source: str, name: Name) -> Thing | None:
        thing = self._by_name.get(name.key)
        if thing is None and (name.kind or self.category in PLACES):
            thing = self._by_name.get(name.core) or self._by_form.get(name.core)
            # Lacul Roșu is not Marea Roșie, but Muntele Ceahlău is Masivul Ceahlău.
            kinds = {each.kind for each in thing.names} - {""} if thing else set()
            if self.category == "apa" and name.kind and kinds and name.kind not in kinds:
                return None
        # What one source lists twice is two things of one name.
        return thing if thing and source not in thing.sources else None

    def _claim(self, thing: Thing, name: Name) -> None:
        if self._by_name.setdefault(name.key, thing) is not thing:
            return
        if all(name.key != each.key for each in thing.names):
            thing.names.append(name)
        if name.core not in name.withheld:
            self._by_name.setdefault(name.core, thing)
        for _, key in name.plays():
            self._by_form.setdefault(key, thing)
