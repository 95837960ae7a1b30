"""First names and surnames, of every locale that writes in Latin letters."""

import pkgutil
from collections import Counter
from collections.abc import Iterator
from importlib import import_module

from tomapan.dictionaries.builder.cleaning import clean
from tomapan.dictionaries.builder.packages.locations import Locations
from tomapan.dictionaries.builder.records import OBSCURE, Record

_PEOPLE = "faker.providers.person"
_FIRST_NAMES = ("first_names", "first_names_female", "first_names_male")
_ROMANIAN_FIRST_NAME, _ROMANIAN_SURNAME = 7.0, 6.0


def read(locations: Locations) -> Iterator[Record]:
    for name in _names("ro_RO", _FIRST_NAMES):
        yield Record("nume", (name,), _ROMANIAN_FIRST_NAME, essential=True)
    for name in _names("ro_RO", ("last_names",)):
        yield Record("nume", (name,), _ROMANIAN_SURNAME, essential=True)

    # A name that many languages share is one that players have heard.
    locales = sorted(each.name for each in pkgutil.iter_modules(import_module(_PEOPLE).__path__))
    lists = (_FIRST_NAMES, ("last_names",))
    uses = Counter(name for locale in locales for each in lists for name in _names(locale, each))
    for name, count in sorted(uses.items()):
        yield Record("nume", (name,), round(OBSCURE + min(count, 25) / 10, 1))


def _names(locale: str, lists: tuple[str, ...]) -> list[str]:
    provider = import_module(f"{_PEOPLE}.{locale}").Provider
    found = (getattr(provider, each, ()) for each in lists)
    names = {clean(name) for each in found if not isinstance(each, property) for name in each}
    return sorted(name for name in names if name and name[0].isupper() and not name.isupper())
