from collections.abc import Callable
from typing import TypeVar

from django.db import transaction

Key = TypeVar("Key")


def delete_on_commit(delete: Callable[[Key], object], key: Key) -> None:
    """A deletion cannot be rolled back, so it waits. One that fails stops no other."""
    transaction.on_commit(lambda: delete(key), robust=True)
