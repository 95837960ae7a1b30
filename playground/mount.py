"""The Bot API server that `serve` talks to when it has no token."""

from playground import botapi, local, running
from playground.botapi.http.app import Application, Receive, Scope, Send


def bot_api() -> Application:
    return for_this_machine(botapi.asgi_app(running.demo().telegram))


def for_this_machine(inner: Application) -> Application:
    async def application(scope: Scope, receive: Receive, send: Send) -> None:
        if local.is_local_connection(
            peer=(scope.get("client") or [""])[0],
            server=(scope.get("server") or [""])[0],
            headers={
                name.decode("latin1"): text.decode("latin1") for name, text in scope["headers"]
            },
        ):
            await inner(scope, receive, send)
        else:
            await send({"type": "http.response.start", "status": 403, "headers": []})
            await send({"type": "http.response.body", "body": b""})

    return application
