"""Tomapan's relay flat out, beside the Channels tutorial's consumer, and then at playing pace.

python -m benchmarks.relay
"""

import asyncio
import gc
import random
import resource
import subprocess
import sys
import tempfile
import time
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import TypeVar

from benchmarks.harness import report, spread
from benchmarks.relay_phones import PATIENCE_S, SEATS, ChatPhone, RelayPhone, fill_room, undelivered
from tests.served import environment, wait_for
from tests.services import free_port

T = TypeVar("T")
Rooms = list[list[ChatPhone]]

FLAT_OUT_ROOMS = 100
MESSAGES_EACH = 12
PLAYING_ROOMS = 300
PLAYING_S = 120
# A minute's round is about a dozen messages from each phone.
SECONDS_BETWEEN_SEALS = 30
SECONDS_BETWEEN_MESSAGES = 6


def measure(
    kind: str, room_count: int, play: Callable[[Rooms], Awaitable[T]], seats: int = SEATS
) -> T:
    async def run(port: int, codes: list[str]) -> T:
        phone = ChatPhone if kind == "tutorial" else RelayPhone
        rooms = [await fill_room(phone, port, code, seats) for code in codes]
        gc.disable()  # or this process's own pauses would be counted as the relay's
        return await play(rooms)

    port = free_port()
    with tempfile.TemporaryDirectory() as folder:
        codes = Path(folder, "codes")
        arguments = [kind, str(port), str(room_count), str(codes)]
        server = subprocess.Popen(
            [sys.executable, "-m", "benchmarks.relay_servers", *arguments],
            env=environment(DATA_DIR=folder),
        )
        try:
            listed = wait_for(lambda: codes.exists() and codes.read_text(), PATIENCE_S)
            return asyncio.run(run(port, listed.split()))
        finally:
            server.kill()
            server.wait()


async def flat_out(rooms: Rooms) -> float:
    """Deliveries a second, when each phone speaks again as soon as it has heard itself."""

    async def chatter(phone: ChatPhone) -> None:
        for _ in range(MESSAGES_EACH):
            phone.say()
            await asyncio.wait_for(phone.echoed.wait(), PATIENCE_S)

    phones = [phone for room in rooms for phone in room]
    began = time.monotonic()
    await asyncio.gather(*map(chatter, phones))
    if missing := await undelivered(rooms, within_s=PATIENCE_S):
        raise SystemExit(f"{missing} deliveries never came")
    return sum(len(phone.delays) for phone in phones) / (time.monotonic() - began)


async def at_playing_pace(rooms: Rooms, seconds: int = PLAYING_S) -> str:
    """Phones speak at random, and at times all of a room at once, as when they seal."""
    rng = random.Random(1)
    loop = asyncio.get_running_loop()

    def moments(seconds_between: int) -> list[float]:
        return [rng.uniform(0, seconds) for _ in range(seconds // seconds_between)]

    for room in rooms:
        together = moments(SECONDS_BETWEEN_SEALS)
        for phone in room:
            for moment in together + moments(SECONDS_BETWEEN_MESSAGES):
                loop.call_later(moment, phone.say)
    await asyncio.sleep(seconds + 0.1)
    phones = [phone for room in rooms for phone in room]
    missing = await undelivered(rooms, within_s=10)
    return f"{spread([delay for phone in phones for delay in phone.delays])}; {missing} dropped"


def allow_many_sockets() -> None:
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 8192), most_files))


def main() -> None:
    allow_many_sockets()
    tutorial = measure("tutorial", FLAT_OUT_ROOMS, flat_out)
    report(f"the tutorial's consumer, {FLAT_OUT_ROOMS} rooms of six: {tutorial:,.0f} deliveries/s")
    relay = measure("relay", FLAT_OUT_ROOMS, flat_out)
    report(
        f"the relay, storing each: {relay:,.0f} deliveries/s, {relay / tutorial:.1f}× (target 2×)"
    )
    paced = measure("relay", PLAYING_ROOMS, at_playing_pace)
    report(f"{PLAYING_ROOMS} rooms of six at playing pace: {paced} (target: p99 100 ms, 0 dropped)")


if __name__ == "__main__":
    main()
