"""What every source yields."""

import math
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager

from msgspec import Struct

# Fame is on the scale of a town's population: 3 is a village of 1,000, and 7 a megacity.
OBSCURE = 3.0
LISTED = 10.0


class SourceError(Exception):
    pass


class ServiceError(SourceError):
    """A source's service failed.

    Nothing that the operator gave is wrong, and a retry may succeed.
    """


class Record(Struct, frozen=True, array_like=True, omit_defaults=True):
    """One thing, as one source knows it."""

    category: str
    # The usual name first.
    names: tuple[str, ...]
    fame: float = OBSCURE
    # Spellings of unknown language. They are accepted, but never shown or used to match things.
    aliases: tuple[str, ...] = ()
    # Plurals that the rules would get wrong.
    plurals: tuple[str, ...] = ()
    # Never dropped to make the files fit.
    essential: bool = False


def fame_of_population(population: int) -> float:
    return round(math.log10(max(population, 100)), 2)


@contextmanager
def reading(source: str) -> Iterator[None]:
    """Makes a failure name its source. Parsers of damaged files raise almost anything."""
    try:
        yield
    except SourceError as error:
        raise type(error)(f"{source}: {error}") from error
    except Exception as error:
        raise SourceError(f"{source} cannot be read: {error}") from error


def gather(source: str, read: Callable[[], Iterable[Record]]) -> list[Record]:
    with reading(source):
        records = list(read())
        if not records:
            raise SourceError("it holds no words")
        return records
