"""Keeps the demo's chats in DATA_DIR, so that they last as long as the bot's database does."""

import fcntl
import logging
import shutil
from dataclasses import dataclass, replace
from pathlib import Path
from typing import IO

import msgspec
from django.conf import settings

from bot.models import Group
from playground import botapi
from playground.botapi.state import State
from playground.demo.cast import Cast, Demo

logger = logging.getLogger(__name__)


class InUseError(Exception):
    """A running server holds the chats, and would write them back."""


@dataclass
class Saved:
    state: State
    cast: Cast


class Store:
    def __init__(self) -> None:
        self.folder: Path = settings.DATA_DIR / "playground"
        self._chats = self.folder / "chats.json"
        self._files = self.folder / "files"
        self._lock: IO[str] | None = None
        self._saved_at: tuple[int, int] | None = None
        self._saved_files: set[str] = set()

    def claim(self) -> None:
        """Mark the chats as in use for as long as this object lives."""
        self._take_lock(fcntl.LOCK_SH)

    def open(self) -> Demo:
        """The saved demo, or else a new one. From now on each change is saved as it is made."""
        demo = self._resume()
        if not demo:
            shutil.rmtree(self._files, ignore_errors=True)
            demo = Demo.create(botapi.Telegram(settings.TELEGRAM_BOT_TOKEN))
        self._files.mkdir(parents=True, exist_ok=True)
        with demo.world.lock:
            demo.world.listeners.add(lambda: self.save(demo))
            demo.world.announce()  # also sends the updates that were left waiting
        return demo

    def save(self, demo: Demo) -> None:
        with demo.world.lock:
            state = demo.telegram.state
            if (moment := (state.revision, len(state.updates))) == self._saved_at:
                return
            for file_id in state.files.keys() - self._saved_files:
                (self._files / file_id).write_bytes(state.files[file_id].data)
                self._saved_files.add(file_id)
            emptied = {key: replace(file, data=b"") for key, file in state.files.items()}
            saved = Saved(replace(state, files=emptied, presses={}), demo.cast)
            draft = self._chats.with_suffix(".draft")
            draft.write_bytes(msgspec.json.encode(saved))
            draft.replace(self._chats)
            self._saved_at = moment

    def remove(self) -> None:
        try:
            self._take_lock(fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise InUseError from None
        shutil.rmtree(self.folder)

    def _resume(self) -> Demo | None:
        if not self._chats.exists():
            return None
        try:
            saved = msgspec.json.decode(self._chats.read_bytes(), type=Saved)
            for file in saved.state.files.values():
                file.data = (self._files / file.id).read_bytes()
        except (OSError, msgspec.DecodeError) as error:
            logger.warning("The playground's chats cannot be read, so it starts anew: %s", error)
            return None
        known = Group.objects.filter(chat_id=saved.cast.group_id).first()
        if not known:  # the database is a new one
            return None

        state = saved.state
        if state.webhook and not state.webhook.url.startswith(f"{settings.WEBHOOK_ROOT}/"):
            state.webhook = None  # another program may have that port now
        self._saved_files = set(state.files)
        demo = Demo(botapi.Telegram(settings.TELEGRAM_BOT_TOKEN, state=state), saved.cast)
        if not known.bot_is_member:  # it has been away, on the real Telegram
            demo.welcome_bot_back()
        return demo

    def _take_lock(self, how: int) -> None:
        self.folder.mkdir(exist_ok=True)
        self._lock = (self.folder / "lock").open("w")
        fcntl.flock(self._lock, how)
