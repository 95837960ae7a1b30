"""How long a change made in another process takes to reach the map's pages, through `serve`.

python -m benchmarks.map_pages [--games 100] [--seconds 60]
"""

import argparse
import asyncio
import gc
import json
import random
import tempfile
import time
from collections import defaultdict
from typing import Any

from benchmarks.harness import report, set_up_django, spread

PLAYERS = 8
GUESS_EVERY_S = 30
DRAIN_S = 3


def seat_everyone(games: int) -> dict[int, list[int]]:
    """Make the games, and return each one's players by Telegram id."""
    from benchmarks.webhook.games import playing
    from bot.models import Player

    tables = {}
    for number in range(games):
        ids = [1000 + number * PLAYERS + seat for seat in range(PLAYERS)]
        players = Player.objects.bulk_create(Player(telegram_id=each, name="P") for each in ids)
        game = playing(players).games.get()
        game.started_at, game.rounds_planned = game.opened_at, 3
        game.save()
        tables[game.pk] = ids
    return tables


def guess(game_id: int, person: int, number: int) -> float:
    """Make a guess as the page does, and return when it was committed."""
    from django.db import transaction
    from django.utils import timezone

    from games.models import Game
    from miniapp import protocol
    from miniapp.game import moves

    round_id = Game.objects.get(pk=game_id).round.pk
    move = protocol.Guess(number, round_id, random.uniform(38, 42), random.uniform(-8, -1))
    with transaction.atomic():
        moves.play(game_id, person, move, timezone.now())
    return time.monotonic()


async def listen(socket: Any, arrivals: list[float]) -> None:
    """Notes when the page first knew of its game's first guess, of its second, and so on."""
    async for text in socket:
        now, board = time.monotonic(), json.loads(text)["sections"]["board"]
        known = sum(player["count"] for player in board["round"]["players"])
        arrivals += [now] * (known - len(arrivals))


async def measure(url: str, tables: dict[int, list[int]], seconds: float) -> None:
    from websockets.asyncio.client import connect

    from playground.botapi import web_apps
    from playground.botapi.state import UserRecord
    from tests.served import TOKEN

    pages: list[tuple[int, list[float], asyncio.Task[None]]] = []
    for game_id, people in tables.items():
        for person in people:
            launch = web_apps.launch_data(TOKEN, UserRecord(person, "P"), at=time.time())
            socket = await connect(f"{url.replace('http', 'ws')}/topos/map/socket", proxy=None)
            await socket.send(json.dumps({"type": "hello", "launch": launch, "key": f"g{game_id}"}))
            arrivals: list[float] = []
            pages.append((game_id, arrivals, asyncio.create_task(listen(socket, arrivals))))
    await asyncio.sleep(DRAIN_S)

    turns = [(game_id, person) for game_id, people in tables.items() for person in people]
    random.shuffle(turns)
    gap, began = GUESS_EVERY_S / len(turns), time.monotonic()
    commits: dict[int, list[float]] = defaultdict(list)
    gc.disable()
    for number in range(int(seconds / gap)):
        await asyncio.sleep(began + number * gap - time.monotonic())
        game_id, person = turns[number % len(turns)]
        commits[game_id].append(await asyncio.to_thread(guess, game_id, person, number))
    await asyncio.sleep(DRAIN_S)

    delays = [
        max(0, arrived - committed)
        for game_id, arrivals, _task in pages
        for committed, arrived in zip(commits[game_id], arrivals, strict=False)
    ]
    expected = PLAYERS * sum(map(len, commits.values()))
    report(f"{len(tables)} games, {len(pages)} pages, {1 / gap:.1f} guesses a second")
    report(f"  change to page: {spread(delays)}; {expected - len(delays)} never came")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--seconds", type=float, default=60, help="at most 100: it is one round")
    options = parser.parse_args()
    set_up_django()

    from django.db import connection

    from config import open_files
    from tests.served import served

    open_files.raise_limit()
    with tempfile.TemporaryDirectory() as folder, served(folder) as (_telegram, server):
        # This process makes the changes, in the server's own SQLite file.
        connection.close()
        connection.settings_dict["NAME"] = server.settings["DATA_DIR"] / "topos.sqlite3"
        asyncio.run(measure(server.url, seat_everyone(options.games), options.seconds))


if __name__ == "__main__":
    main()
