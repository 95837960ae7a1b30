from collections.abc import Callable
from typing import TypeVar

from django.db import transaction

Key = TypeVar("Key")


def delete_on_commit(delete: Callable[[Key], object], key: Key) -> None:
    """Delete a file once the transaction commits, since that cannot be rolled back.

    One deletion that fails stops no other.
    """
    transaction.on_commit(lambda: delete(key), robust=True)
