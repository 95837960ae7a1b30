"""An HTTP client light enough not to be what is measured."""

import asyncio
import time
from collections.abc import Iterator, Sequence

CONNECTIONS = 16


def per_second(port: int, bodies: Sequence[bytes], *, secret: str) -> float:
    async def post_all() -> None:
        remaining = iter(bodies)
        await asyncio.gather(*(_post(port, remaining, secret) for _ in range(CONNECTIONS)))

    began = time.perf_counter()
    asyncio.run(post_all())
    return len(bodies) / (time.perf_counter() - began)


async def _post(port: int, bodies: Iterator[bytes], secret: str) -> None:
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    for body in bodies:
        head = (
            "POST /telegram/webhook/ HTTP/1.1\r\nHost: 127.0.0.1\r\n"
            f"Content-Type: application/json\r\nContent-Length: {len(body)}\r\n"
            f"X-Telegram-Bot-Api-Secret-Token: {secret}\r\n\r\n"
        )
        writer.write(head.encode() + body)
        answer = await reader.readuntil(b"\r\n\r\n")
        if not answer.startswith(b"HTTP/1.1 200"):
            raise RuntimeError(answer.decode())
        if b"chunked" in answer:
            await reader.readuntil(b"0\r\n\r\n")
    writer.close()
