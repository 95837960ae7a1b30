"""The python-telegram-bot client. Import this lazily: the deadline workers never need it."""

import warnings
from datetime import timedelta
from http import HTTPStatus
from typing import Any
from urllib.parse import urlsplit

from django.conf import settings
from telegram import Bot
from telegram.error import RetryAfter
from telegram.request import HTTPXRequest

from bot import tallies

CONNECTIONS = 32
LOOPBACK = {"127.0.0.1", "::1", "localhost"}

warnings.filterwarnings("ignore", message=r"Please use 'Bot\.\w+' instead of 'Bot\.do_api_request")
warnings.filterwarnings("ignore", message=r".*`retry_after` will be of type `datetime\.timedelta`")


class CountingRequest(HTTPXRequest):
    """Counts Telegram's 429s here, since not every caller lets one show."""

    async def do_request(self, *args: Any, **kwargs: Any) -> tuple[int, bytes]:
        status, body = await super().do_request(*args, **kwargs)
        if status == HTTPStatus.TOO_MANY_REQUESTS:
            tallies.count(tallies.RATE_LIMITED)
        return status, body


def new_bot() -> Bot:
    """A client belongs to the first event loop that uses it."""
    root = settings.TELEGRAM_API_URL
    request = CountingRequest(
        connection_pool_size=CONNECTIONS + 2,
        read_timeout=15,
        media_write_timeout=30,
        # A proxy named in the environment cannot reach this machine's loopback.
        httpx_kwargs={"trust_env": urlsplit(root).hostname not in LOOPBACK},
    )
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
