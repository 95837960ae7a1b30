"""Checks that stop `serve` with one line, before anything has been started."""

import asyncio
import logging
import socket

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.files.storage import default_storage
from django.core.management import call_command
from django.db import Error, connection

from bot.redaction import redact

logger = logging.getLogger(__name__)


def check_address(host: str, port: int) -> None:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        socket.create_server((host, port), family=family).close()
    except (OSError, OverflowError) as error:
        reason = getattr(error, "strerror", None) or error
        raise ImproperlyConfigured(f"cannot listen on {host}:{port}: {reason}") from None


def check_database() -> None:
    try:
        connection.ensure_connection()
    except Error as error:
        reason = str(error).strip().splitlines()[0]
        raise ImproperlyConfigured(f"cannot open the database (DATABASE_URL): {reason}") from None


def check_redis() -> None:
    if not settings.REDIS_URL:
        return
    import redis

    try:
        with redis.Redis.from_url(settings.REDIS_URL, socket_connect_timeout=5) as client:
            client.ping()
    except (redis.RedisError, ValueError) as error:
        raise ImproperlyConfigured(f"cannot reach Redis (REDIS_URL): {error}") from None


def check_storage() -> None:
    try:
        default_storage.exists("photos/none.jpg")
    except Exception as error:  # each backend has exceptions of its own
        reason = " ".join(str(error).split())
        raise ImproperlyConfigured(f"cannot use STORAGE_BACKEND: {reason}") from None


def migrate() -> None:
    """Apply the migrations, one machine at a time when several start together."""
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_advisory_lock(hashtext('topos migrations'))")
    call_command("migrate", verbosity=0, interactive=False)
    connection.close()  # which also gives up the lock


def check_bot(*, forgive_dns: bool = False) -> str:
    """The bot's username; with `forgive_dns`, empty while Telegram's address does not resolve.

    The client is loaded only now, since the playground needs no check.
    """
    from telegram.error import TelegramError

    from bot import api
    from bot.courier import setup

    async def ask() -> str:
        bot = api.new_bot()
        async with bot.request:
            return (await setup.identify(bot)).username or ""

    try:
        return asyncio.run(ask())
    except TelegramError as error:
        if forgive_dns and _is_dns_failure(error):
            logger.warning(
                "%s does not resolve, and will be tried again", settings.TELEGRAM_API_URL
            )
            return ""
        raise ImproperlyConfigured(
            redact(f"no Bot API answers at {settings.TELEGRAM_API_URL} (TELEGRAM_API_URL): {error}")
        ) from None


def _is_dns_failure(error: BaseException | None) -> bool:
    while error and not isinstance(error, socket.gaierror):
        error = error.__cause__ or error.__context__
    return error is not None
