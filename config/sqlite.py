"""Taking turns at SQLite's one write lock.

SQLite's own way of waiting is to sleep ever longer, up to 100 ms at a time. Beside a busy web
server, a deadline can then miss its turn for seconds on end.
"""

import sqlite3
from collections.abc import Callable
from time import monotonic, sleep
from typing import Any

from django.db import OperationalError
from django.db.backends.base.base import BaseDatabaseWrapper

RETRY_S = 0.001
# SQLite tries three times within this, far more cheaply than Python could.
OWN_WAIT_MS = 3


def wait_in_short_steps(connection: BaseDatabaseWrapper, **_signal: object) -> None:
    if connection.vendor == "sqlite":
        connection.connection.execute(f"PRAGMA busy_timeout = {OWN_WAIT_MS}")
        if _retry_while_busy not in connection.execute_wrappers:
            connection.execute_wrappers.insert(0, _retry_while_busy)


def _retry_while_busy(
    execute: Callable[..., object], sql: str, params: Any, many: bool, context: dict[str, Any]
) -> object:
    """Safe, since a transaction takes the lock at BEGIN, and a refused statement did nothing."""
    deadline = monotonic() + context["connection"].settings_dict["OPTIONS"]["timeout"]
    while True:
        try:
            return execute(sql, params, many, context)
        except OperationalError as error:
            if not _is_busy(error) or monotonic() > deadline:
                raise
        sleep(RETRY_S)


def _is_busy(error: OperationalError) -> bool:
    code = getattr(error.__cause__, "sqlite_errorcode", None)
    return code in {sqlite3.SQLITE_BUSY, sqlite3.SQLITE_BUSY_RECOVERY}
