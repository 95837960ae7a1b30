"""python-telegram-bot's HTTP layer, on aiohttp: its own, on httpx, takes several times the CPU."""

import asyncio
import math
import re
import urllib.request
from http import HTTPStatus
from typing import Any
from urllib.parse import urlsplit

import aiohttp
import httpx
from telegram.error import NetworkError, TimedOut
from telegram.request import BaseRequest, RequestData

from bot import tallies
from bot.redaction import redact

LOOPBACK = {"127.0.0.1", "::1", "localhost"}
PASSWORD_IN_ADDRESS = re.compile(r"//[^/\s]*@")
CONNECT_S = 5
READ_S = 15
WRITE_S = 30
SLOWEST_UPLOAD_BYTES_PER_S = 100_000


class Transport(BaseRequest):
    """Kept-alive connections to `root`. They belong to the first event loop that uses them."""

    def __init__(self, root: str, *, connections: int) -> None:
        self._connections = connections
        self._proxy = _proxy_for(root)
        # The same authorities as the project's other clients trust.
        self._trust = (
            httpx.create_ssl_context() if root.startswith("https") or self._proxy else True
        )
        self._session: aiohttp.ClientSession | None = None

    @property
    def read_timeout(self) -> float:
        return READ_S

    async def initialize(self) -> None:
        """Do nothing: the first call opens the session, on its own loop."""

    async def shutdown(self) -> None:
        if self._session:
            await self._session.close()

    async def do_request(
        self,
        url: str,
        method: str,
        request_data: RequestData | None = None,
        read_timeout: Any = None,
        write_timeout: Any = None,
        connect_timeout: Any = None,
        pool_timeout: Any = None,
    ) -> tuple[int, bytes]:
        form, upload_bytes = _form(request_data) if request_data else (None, 0)
        read_s = read_timeout if isinstance(read_timeout, int | float) else READ_S
        write_s = WRITE_S + upload_bytes / SLOWEST_UPLOAD_BYTES_PER_S
        timeout = aiohttp.ClientTimeout(read_s + write_s, connect=CONNECT_S, sock_read=read_s)
        try:
            async with self._open().request(
                method, url, data=form, timeout=timeout, proxy=self._proxy, allow_redirects=False
            ) as response:
                if response.status == HTTPStatus.TOO_MANY_REQUESTS:
                    tallies.count(tallies.RATE_LIMITED)  # here, since not every caller lets it show
                return response.status, await response.read()
        # The causes are dropped: their addresses hold the token, or the proxy's password.
        except TimeoutError:
            raise TimedOut from None
        except aiohttp.ClientError as error:
            reason = PASSWORD_IN_ADDRESS.sub("//", f"{type(error).__name__}: {error}")
            raise NetworkError(redact(reason)) from None

    def _open(self) -> aiohttp.ClientSession:
        if not self._session or self._session.closed:
            self._session = aiohttp.ClientSession(
                connector=aiohttp.TCPConnector(limit=self._connections, ssl=self._trust),
                cookie_jar=aiohttp.DummyCookieJar(),
                headers={"User-Agent": self.USER_AGENT},
            )
            self._keeper = asyncio.create_task(_close_with_loop(self._session))
        return self._session


async def _close_with_loop(session: aiohttp.ClientSession) -> None:
    """`asyncio.run` cancels this as it ends, so no caller has to close its client."""
    async with session:
        await asyncio.sleep(math.inf)


def _form(data: RequestData) -> tuple[aiohttp.FormData, int]:
    """The body, and the size of the files in it."""
    form, size = aiohttp.FormData(data.json_parameters), 0
    for name, (filename, content, mimetype) in data.multipart_data.items():
        form.add_field(name, content, filename=filename, content_type=mimetype)
        size += len(content) if isinstance(content, bytes) else 0
    return form, size


def _proxy_for(root: str) -> str | None:
    """The proxy that the environment names. None for loopback, which no proxy could reach."""
    address = urlsplit(root)
    if address.hostname in LOOPBACK or urllib.request.proxy_bypass(address.netloc):
        return None
    proxies = urllib.request.getproxies()
    proxy = proxies.get(address.scheme) or proxies.get("all")
    return f"http://{proxy}" if proxy and "://" not in proxy else proxy
