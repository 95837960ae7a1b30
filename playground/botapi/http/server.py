"""Serving the Bot API from a background thread."""

import socket
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from playground.botapi.http.app import asgi_app
from playground.botapi.telegram import Telegram

HOST = "127.0.0.1"
KEEP_ALIVE_SECONDS = 600


@contextmanager
def running(telegram: Telegram, port: int = 0) -> Iterator[str]:
    """Serve the Bot API for the block, and yield its root URL. Port 0 takes a free one."""
    import uvicorn  # lazily: a site that mounts the application has its own server

    config = uvicorn.Config(
        asgi_app(telegram),
        interface="asgi3",
        lifespan="off",
        ws="none",
        log_config=None,
        access_log=False,  # every path holds the token
        timeout_keep_alive=KEEP_ALIVE_SECONDS,
        timeout_graceful_shutdown=2,
    )
    config.load()
    server = uvicorn.Server(config)
    # Already listening, so a client that comes before the thread is up just waits its turn.
    with socket.create_server((HOST, port)) as listener:
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # connections inherit it
        url = f"http://{HOST}:{listener.getsockname()[1]}"
        thread = threading.Thread(target=server.run, args=([listener],), name="botapi", daemon=True)
        thread.start()
        try:
            yield url
        finally:
            server.should_exit = True
            while thread.is_alive():  # a poller may call again until the server has closed
                telegram.world.hang_up()
                thread.join(0.05)
