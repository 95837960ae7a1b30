"""Keeps a process's pages up to date.

Games move in other processes, and only the database is sure to be shared with them. So the hub asks
it, in one query for all its pages, what has changed. Nothing can be lost on the way, and there is
nothing to recover after a restart.
"""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Collection
from typing import Protocol

from django.db import InterfaceError, OperationalError

from bot.durations import Clock
from bot.writer import Writer
from miniapp.protocol import Json
from miniapp.refusals import Reason
from miniapp.subjects import Kind, Marks, Subject

logger = logging.getLogger(__name__)

LOOK_EVERY_S = 0.04
RETRY_S = 1
PAGES_PER_PERSON = 6


class Page(Protocol):
    person: int
    subject: Subject

    async def show(self, sections: Json) -> None: ...

    async def turn_away(self, reason: Reason) -> None: ...


class Hub:
    def __init__(self, *, read: Writer, clock: Clock, runs_itself: bool = True) -> None:
        """Unless it `runs_itself`, a hub looks for changes only when `look` is called."""
        self._read, self._clock, self._runs_itself = read, clock, runs_itself
        self._audiences: dict[Subject, dict[Page, Marks]] = {}  # what each page was shown at
        self._by_person: dict[int, list[Page]] = {}
        self._running: asyncio.Task[None] | None = None

    async def add(self, page: Page) -> None:
        self._audiences.setdefault(page.subject, {})[page] = {}
        theirs = self._by_person.setdefault(page.person, [])
        theirs.append(page)
        if self._runs_itself and (not self._running or self._running.done()):
            self._running = asyncio.create_task(self._run())
        if len(theirs) > PAGES_PER_PERSON:
            await theirs[0].turn_away(Reason.REPLACED)

    def discard(self, page: Page) -> None:
        if self._audiences.get(page.subject, {}).pop(page, None) is None:
            return
        self._by_person[page.person].remove(page)
        if not self._audiences[page.subject]:
            del self._audiences[page.subject]
        if not self._by_person[page.person]:
            del self._by_person[page.person]

    async def look(self) -> None:
        # The marks are read first: whatever changes meanwhile is then shown again.
        marks = await self._read(_marks, list(self._audiences))
        for subject in list(self._audiences):
            if subject not in marks:
                continue  # its first page came just now
            try:
                await self._update(subject, marks[subject])
            except (OperationalError, InterfaceError):
                raise
            except Exception:
                logger.exception("The map of %s cannot be shown", subject.key)
                await self._dismiss(subject, Reason.BUSY)

    async def _update(self, subject: Subject, marks: Marks | None) -> None:
        if marks is None:
            await self._dismiss(subject, Reason.NO_GAME)
            return
        audience = self._audiences.get(subject, {})
        behind = {page: shown for page, shown in audience.items() if shown != marks}
        if not behind:
            return
        stale = [
            name for name in marks if any(at.get(name) != marks[name] for at in behind.values())
        ]
        people = {page.person for page in behind}
        seen = await self._read(subject.kind.show, subject.number, stale, people, self._clock())
        for page in behind:
            if page.person not in seen:
                await page.turn_away(Reason.NOT_A_MEMBER)
            elif page in audience:
                audience[page] = marks
                await page.show(seen[page.person])

    async def _dismiss(self, subject: Subject, reason: Reason) -> None:
        for page in list(self._audiences.get(subject, ())):
            await page.turn_away(reason)

    async def _run(self) -> None:
        while self._audiences:
            try:
                await self.look()
            except (OperationalError, InterfaceError) as error:
                logger.warning("The map's pages have to wait: %r", error)
                await asyncio.sleep(RETRY_S)
            await asyncio.sleep(LOOK_EVERY_S)


def _marks(subjects: Collection[Subject]) -> dict[Subject, Marks | None]:
    """None for one that has been deleted."""
    numbers: dict[Kind, list[int]] = defaultdict(list)
    for kind, number in subjects:
        numbers[kind].append(number)
    found = {kind: kind.marks(theirs) for kind, theirs in numbers.items()}
    return {subject: found[subject.kind].get(subject.number) for subject in subjects}
