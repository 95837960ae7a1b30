"""The web part's server around an application that does what a socket's next word says.

python -m tests.config.socket_server PORT
"""

import sys
import time
from functools import partial

LARGEST = 70_000
FLOOD = 400


def numbered(number):
    return f"{number} {'ș' * (30_000 if number < FLOOD / 2 else 1)}"


async def try_to_send(send, text):
    try:
        await send({"type": "websocket.send", "text": text})
    except Exception as error:
        print(type(error).__name__, flush=True)  # noqa: T201


async def flood(tell):
    """More than the system holds, and then more while the phone makes space and Twisted waits."""
    for number in range(FLOOD):
        await tell(numbered(number))
        if number == FLOOD / 2:
            print("flooded", flush=True)  # noqa: T201
        elif number > FLOOD / 2:
            time.sleep(0.001)  # noqa: ASYNC251


async def application(scope, receive, send):
    tell = partial(try_to_send, send)
    await receive()
    await send({"type": "websocket.accept"})
    while (event := await receive())["type"] == "websocket.receive":
        match event.get("text"):
            case None:
                await send({"type": "websocket.send", "bytes": event["bytes"]})
            case "flood":
                await flood(tell)
            case "stall":
                await tell("before the stall")
                sys.stdin.readline()
            case "overflow":
                await tell("a" * (LARGEST + 1))
            case "close":
                await tell("goodbye")
                await send({"type": "websocket.close", "code": 4000})
                await tell("too late")
            case text:
                await tell(text)


if __name__ == "__main__":
    from config.connections import BoundedServer  # installs a reactor, so not in the tests' process

    BoundedServer(
        open_files=100,
        application=application,
        endpoints=[f"tcp:{sys.argv[1]}:interface=127.0.0.1"],
        ready_callable=lambda: print("listening", flush=True),  # noqa: T201
        websocket_max_message_size=LARGEST,
    ).run()
