"""The python-telegram-bot client. Import this lazily: the deadline workers never need it."""

import warnings
from datetime import timedelta
from typing import Any

from django.conf import settings
from telegram import Bot
from telegram.error import RetryAfter

from bot.transport import LOOPBACK as LOOPBACK
from bot.transport import Transport

CONNECTIONS = 32

warnings.filterwarnings("ignore", message=r"Please use 'Bot\.\w+' instead of 'Bot\.do_api_request")
warnings.filterwarnings("ignore", message=r".*`retry_after` will be of type `datetime\.timedelta`")


def new_bot() -> Bot:
    """Make a client. It belongs to the first event loop that uses it."""
    root = settings.TELEGRAM_API_URL
    request = Transport(root, connections=CONNECTIONS + 2)
    return Bot(
        settings.TELEGRAM_BOT_TOKEN,
        base_url=f"{root}/bot",
        base_file_url=f"{root}/file/bot",
        request=request,
        get_updates_request=request,
    )


async def raw(bot: Bot, method: str, *, wait: float = 15, **params: object) -> Any:
    """A call's result as plain JSON, where the library's objects would hide what we need."""
    return await bot.do_api_request(method, api_kwargs=params, read_timeout=wait)


def retry_after(error: Exception) -> float | None:
    """The seconds that Telegram has asked us to wait, if it has."""
    if not isinstance(error, RetryAfter):
        return None
    wait = error.retry_after
    return wait.total_seconds() if isinstance(wait, timedelta) else wait
