"""The players. Like people, they act on what the bot has said, and never on the clock alone."""

import random
import sched
import time
from collections.abc import Callable
from typing import Any

from benchmarks.punctuality.groups import Table

JOIN_WITHIN_S = 6
START_AFTER_S = 8
GUESS_EVERY_S = (11, 30)
HIT_AT_S = 65
LAST_GUESS_AT_S = 90
MISS_M = (5_000, 120_000)
SHARES_WITHIN_S = (5, 60)
SHARE_WHO_SHARE = 0.75
LOOK_EVERY_S = 0.05


class Players:
    """Each round has guesses from seven players, and the eighth's hit after the first bulletin."""

    def __init__(self, telegram: Any, tables: list[Table]) -> None:
        self._telegram, self._tables = telegram, tables
        self._rng, self._moves = random.Random(1), sched.scheduler(time.time)
        self._by_group = {table.group.id: table for table in tables}
        self._by_id = {player.id: player for table in tables for player in table.players}
        self.pins: list[Any] = []
        self.calls: list[Any] = telegram.calls[-1:]

    def open_lobbies(self, *, within_s: float) -> None:
        for number, table in enumerate(self._tables):
            delay = within_s * number / len(self._tables)
            self._later(delay, table.players[0].say, table.group, "/jugar")

    def play(self, seconds: float) -> None:
        until = time.time() + seconds
        while time.time() < until:
            for call in self._new_calls():
                if call.status == 200 and call.method in {"sendMessage", "sendPhoto"}:
                    self._read(call)
            time.sleep(min(self._moves.run(blocking=False) or LOOK_EVERY_S, LOOK_EVERY_S))

    def stop(self) -> None:
        """Make no further move, and wait a little for the answers to the last ones."""
        time.sleep(5)
        self._new_calls()

    def _new_calls(self) -> list[Any]:
        recent = self._telegram.calls
        known = next(at for at in reversed(range(len(recent))) if recent[at] is self.calls[-1])
        self.calls += recent[known + 1 :]
        return list(recent[known + 1 :])

    def _read(self, call: Any) -> None:
        chat_id, text = int(call.params["chat_id"]), call.params.get("text", "")
        table, player = self._by_group.get(chat_id), self._by_id.get(chat_id)
        if table and "Quién se apunta" in text:
            lobby = table.group.messages[call.result["message_id"] - 1]
            for joiner in table.players[1:]:
                self._later(self._rng.uniform(0, JOIN_WITHIN_S), _press, joiner, lobby, "Unirme")
            self._later(START_AFTER_S, table.players[0].say, table.group, "/empezar")
        elif table and "Intentos abiertos" in text:
            self._plan_guesses(table)
        elif player and "Compartir" in str(call.params.get("reply_markup")):
            report = player.private.messages[call.result["message_id"] - 1]
            if self._rng.random() < SHARE_WHO_SHARE:
                delay = self._rng.uniform(*SHARES_WITHIN_S)
                self._later(delay, _press, player, report, "Compartir")

    def _plan_guesses(self, table: Table) -> None:
        hitter, *others = table.players
        self._later(HIT_AT_S, self._guess, table, hitter, 10)
        for player in others:
            second = self._rng.uniform(0, GUESS_EVERY_S[1])
            while second < LAST_GUESS_AT_S:
                self._later(second, self._guess, table, player, self._rng.uniform(*MISS_M))
                second += self._rng.uniform(*GUESS_EVERY_S)

    def _guess(self, table: Table, player: Any, metres: float) -> None:
        from tests.cast import off

        at = off(table.place, metres, self._rng.uniform(0, 360))
        self.pins.append(player.pin(table.group, *at))

    def _later(self, seconds: float, move: Callable[..., object], *arguments: object) -> None:
        self._moves.enter(seconds, 0, move, arguments)


def _press(player: Any, message: Any, label: str) -> None:
    if any(label in button.text for button in message.buttons):
        player.press(message, label)
