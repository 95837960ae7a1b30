"""Holding a getUpdates call open until there is something to say."""

import asyncio
from contextlib import suppress

from playground.botapi import params
from playground.botapi.errors import ApiError
from playground.botapi.methods.delivery import GetUpdates, batch
from playground.botapi.state import Json
from playground.botapi.telegram import Telegram

MAX_WAIT = 50


async def long_poll(telegram: Telegram, sent: Json) -> list[Json]:
    world = telegram.world
    loop, changed = asyncio.get_running_loop(), asyncio.Event()

    def wake() -> None:
        loop.call_soon_threadsafe(changed.set)

    with world.lock:
        updates: list[Json] = telegram.call("getUpdates", **sent)
        asked = params.convert(GetUpdates, params.decode(GetUpdates, sent))
        poll, hang_ups = world.latest_poll, world.hang_ups
        world.listeners.add(wake)
    try:
        with suppress(TimeoutError):
            async with asyncio.timeout(min(asked.timeout, MAX_WAIT)):
                while not updates:
                    await changed.wait()
                    changed.clear()
                    with world.lock:
                        if world.hang_ups != hang_ups:
                            break
                        _refuse_if_displaced(telegram, poll)
                        updates = batch(world.state, asked.limit)
    finally:
        with world.lock:
            world.listeners.discard(wake)
    return updates


def _refuse_if_displaced(telegram: Telegram, poll: int) -> None:
    if telegram.state.webhook:
        raise ApiError(409, "terminated by setWebhook request")
    if telegram.world.latest_poll != poll:
        raise ApiError(
            409,
            "terminated by other getUpdates request; "
            "make sure that only one bot instance is running",
        )
