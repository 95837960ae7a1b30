"""Long-lived threads that run the transactions of async code.

Django's own way gives each request a new thread and connection, and on SQLite those then queue
for the write lock by sleeping. One thread that keeps its connection is many times quicker.
"""

import asyncio
import functools
from collections.abc import Callable
from concurrent.futures import Executor, ThreadPoolExecutor
from typing import ParamSpec, TypeVar

from django.db import Error, connection

P = ParamSpec("P")
T = TypeVar("T")

THREADS_ON_POSTGRESQL = 3


class Writer:
    def __init__(self, executor: Executor) -> None:
        self._executor = executor

    async def __call__(self, work: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        job = functools.partial(work, *args, **kwargs)
        return await asyncio.get_running_loop().run_in_executor(self._executor, _healing, job)


@functools.cache
def shared() -> Writer:
    threads = 1 if connection.vendor == "sqlite" else THREADS_ON_POSTGRESQL
    return Writer(ThreadPoolExecutor(threads, thread_name_prefix="writer"))


def _healing(job: Callable[[], T]) -> T:
    try:
        return job()
    except Error:
        # If the database has restarted, the next job connects afresh.
        if not connection.in_atomic_block:
            connection.close()
        raise
