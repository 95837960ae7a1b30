"""The courier's life: set up, take the lease, work until told to stop."""

import asyncio
import contextlib
import logging
import signal
import uuid
from concurrent.futures import Executor
from datetime import timedelta

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.db import InterfaceError, OperationalError
from django.utils import timezone
from telegram import Bot, User
from telegram.error import InvalidToken, TelegramError

from bot import api, bells, heartbeats, identity, writer
from bot.courier import setup
from bot.courier.delivery import Courier
from bot.courier.polling import Poller
from bot.durations import steady_now
from bot.heartbeats import COURIER
from bot.models import Identity

logger = logging.getLogger(__name__)

# The bell wakes the courier; this is for a ring that is lost.
OUTBOX_POLL_S = 0.25
LEASE = timedelta(seconds=3)
RENEW_S = 0.5
SETUP_RETRY_S = 0.5
LAST_CALLS_S = 3


async def run(easel: Executor | None = None) -> None:
    """Run the courier until SIGTERM or SIGINT, with `easel` for its drawings."""
    work = asyncio.create_task(_work(api.new_bot(), easel))
    for signal_number in (signal.SIGTERM, signal.SIGINT):
        asyncio.get_running_loop().add_signal_handler(signal_number, work.cancel)
    with contextlib.suppress(asyncio.CancelledError):
        await work


async def _work(bot: Bot, easel: Executor | None = None) -> None:
    write = writer.shared()
    holder = uuid.uuid4().hex
    await _set_up(bot)
    courier = Courier(bot, write=write, clock=timezone.now, steady_clock=steady_now, easel=easel)
    try:
        while True:
            if await _hold_lease(holder):
                await _serve_while_leased(bot, courier, holder)
            await asyncio.sleep(RENEW_S / 5)
    finally:
        with contextlib.suppress(TimeoutError):
            await asyncio.wait_for(courier.finish(), LAST_CALLS_S)
        await write(heartbeats.release_lease, COURIER, holder=holder)


async def _set_up(bot: Bot) -> None:
    wait = SETUP_RETRY_S
    while True:
        try:
            me = await _identify(bot)
            await writer.shared()(
                identity.remember,
                telegram_id=me.id,
                username=me.username or "",
                has_main_web_app=bool(me.has_main_web_app),
            )
            await setup.direct_updates(bot)
            await setup.publish_menus(bot)
            return await setup.publish_descriptions(bot)
        except TelegramError as error:
            # The playground's Bot API starts with the web server, a moment after us.
            level = logging.DEBUG if settings.PLAYGROUND else logging.WARNING
            logger.log(level, "Telegram is out of reach, and will be tried again: %r", error)
            await asyncio.sleep(wait)
            wait = min(wait * 1.5, 15)


async def _identify(bot: Bot) -> User:
    """Once the bot has worked, a refused token is an outage: it must not stop the whole site."""
    try:
        return await setup.identify(bot)
    except ImproperlyConfigured as error:
        if await writer.shared()(Identity.objects.exists):
            raise InvalidToken(str(error)) from None
        raise


async def _serve_while_leased(bot: Bot, courier: Courier, holder: str) -> None:
    jobs = [asyncio.create_task(_deliver(courier)), asyncio.create_task(courier.line.watch())]
    if not settings.WEBHOOK_ROOT:
        jobs.append(
            asyncio.create_task(
                Poller(bot, write=writer.shared(), clock=timezone.now).run(courier.line)
            )
        )
    try:
        while await _hold_lease(holder):
            courier.pacer.forget_idle_chats(steady_now())
            crashed, _ = await asyncio.wait(jobs, timeout=RENEW_S, return_when="FIRST_COMPLETED")
            for job in crashed:
                job.result()
    finally:
        for job in jobs:
            job.cancel()


async def _deliver(courier: Courier) -> None:
    loop = asyncio.get_running_loop()
    with bells.OUTBOX.calling(lambda: loop.call_soon_threadsafe(courier.wake)):
        while True:
            try:
                await courier.step()
            except (OperationalError, InterfaceError) as error:
                logger.warning("The outbox cannot be read just now: %r", error)
                await asyncio.sleep(RENEW_S)
            await courier.rest(OUTBOX_POLL_S)


async def _hold_lease(holder: str) -> bool:
    try:
        return await writer.shared()(
            heartbeats.hold_lease, COURIER, holder=holder, lease=LEASE, now=timezone.now()
        )
    except (OperationalError, InterfaceError) as error:
        logger.warning("The courier's lease cannot be renewed: %r", error)
        await asyncio.sleep(RENEW_S)
        return False
