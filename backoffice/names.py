"""Finding, sorting and telling apart the names of people and groups.

It is done here and not in SQL, where SQLite and PostgreSQL differ on case and neither ignores
accents without an extension.
"""

from collections import Counter
from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from django.db.models import QuerySet

from bot.models import Group
from rankings.selectors.people import simplified

T = TypeVar("T")


def found(things: Iterable[T], name_of: Callable[[T], str], query: str = "") -> list[T]:
    """The things whose name contains the query, in alphabetical order. Equals keep their order."""
    wanted = simplified(query)
    named = [(simplified(name_of(thing)), thing) for thing in things]
    return [thing for name, thing in sorted(named, key=lambda pair: pair[0]) if wanted in name]


def ids_matching(rows: QuerySet[Any], field: str, query: str) -> list[int]:
    """The ids of the rows whose `field` contains the query."""
    return [pk for pk, _name in found(rows.values_list("pk", field), lambda row: row[1], query)]


def told_apart(names: Iterable[tuple[int, str]]) -> dict[int, str]:
    """Each name by its row's id. Namesakes get that id after it, the same on every page."""
    by_id = dict(names)
    bearers = Counter(map(simplified, by_id.values()))
    return {
        pk: f"{name} #{pk}" if bearers[simplified(name)] > 1 else name for pk, name in by_id.items()
    }


def group_titles() -> dict[int, str]:
    """Every group's title by its id, with namesakes told apart."""
    return told_apart(Group.with_private_chats.values_list("pk", "title"))
