"""Reading a run's figures off the chats and the server's database."""

from collections import defaultdict
from collections.abc import Iterator
from datetime import UTC, datetime
from typing import Any, NamedTuple

import psutil

from benchmarks.punctuality.groups import Table

ROUNDS = """
    select chat_id, number, shown_at, borders_closed_s from games_round r
    join games_game g on g.id = game_id join bot_group b on b.id = group_id
    where shown_at is not null
"""


class Wait(NamedTuple):
    """Something that the bot owed from the moment `due`, and when it came, if it did."""

    due: float
    came: float | None


def deadlines(tables: list[Table], server: Any) -> Iterator[Wait]:
    """Each round's opening, first bulletin and closing."""
    from games.rules import limits
    from tests.cast import said

    for table, number, shown, closed_s in _rounds(tables, server):
        seconds: dict[str, float] = {"Intentos abiertos": 0, "Boletín 1": limits.BULLETINS_AT_S[0]}
        if closed_s is not None:
            seconds["la foto se hizo aquí"] = closed_s + limits.BORDERS_CLOSING_S
        for text, second in seconds.items():
            theirs = [each.at for each in said(table.group, text)]
            came = theirs[number - 1] if len(theirs) >= number else None
            yield Wait(shown + limits.READING_S + second, came)


def reports(tables: list[Table], server: Any) -> Iterator[Wait]:
    """From each round's photo to each player's private report."""
    for table, number, shown, _closed_s in _rounds(tables, server):
        for player in table.players:
            theirs = (each for each in player.private.bot_messages if each.at >= shown - 1)
            own = next((each for each in theirs if f"onda {number}" in each.text), None)
            yield Wait(shown, own.at if own else None)


def reactions(pins: list[Any], server: Any) -> tuple[list[Wait], int]:
    """Those owed to guesses that were stored, and how many guesses were refused instead."""
    stored = set(server.query("select chat_id, message_id from games_guess"))
    taken = [pin for pin in pins if (pin.chat_id, pin.id) in stored]
    return [Wait(pin.at, pin.reacted_at) for pin in taken], len(pins) - len(taken)


def cpu_seconds(server: Any) -> dict[str, float]:
    """So far, by part. The players and the Bot API server are this process."""
    spent: dict[str, float] = defaultdict(float)
    for part in psutil.Process(server.process.pid).children():
        words = part.cmdline()
        for process in [part, *part.children(recursive=True)]:
            spent[words[words.index("--only") + 1]] += sum(process.cpu_times()[:4])
    return spent | {"the load": sum(psutil.Process().cpu_times()[:2])}


def _rounds(tables: list[Table], server: Any) -> Iterator[tuple[Table, int, float, float | None]]:
    by_group = {table.group.id: table for table in tables}
    for chat_id, number, shown_at, closed_s in server.query(ROUNDS):
        shown = datetime.fromisoformat(str(shown_at))
        shown = shown.replace(tzinfo=shown.tzinfo or UTC)
        yield by_group[chat_id], number, shown.timestamp(), closed_s
