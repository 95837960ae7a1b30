"""How the bot asks for its updates: a webhook, or getUpdates."""

import re
from dataclasses import replace

from playground.botapi import wire
from playground.botapi.errors import ApiError, BadRequestError
from playground.botapi.methods.registry import method
from playground.botapi.params import Params
from playground.botapi.state import Json, State, Webhook
from playground.botapi.world import World

MAX_BATCH = 100


class DeleteWebhook(Params, kw_only=True):
    drop_pending_updates: bool = False


class SetWebhook(DeleteWebhook, kw_only=True):
    url: str
    secret_token: str = ""
    max_connections: int = 40
    allowed_updates: list[str] | None = None


class GetUpdates(Params, kw_only=True):
    offset: int = 0
    limit: int = MAX_BATCH
    timeout: int = 0
    allowed_updates: list[str] | None = None


@method("setWebhook")
def set_webhook(world: World, params: SetWebhook) -> bool:
    if params.url and not re.fullmatch(r"https?://[^\s/]+\S*", params.url):
        raise BadRequestError("invalid webhook URL specified")
    if not re.fullmatch(r"[A-Za-z0-9_-]*", params.secret_token):
        raise BadRequestError("secret token contains unallowed characters")
    if len(params.secret_token) > 256:
        raise BadRequestError("secret token is too long")
    _subscribe(world.state, params.allowed_updates)
    asked = Webhook(params.url, params.secret_token or None, params.max_connections)
    current = world.state.webhook
    if current and replace(current, last_error=None) == asked and not params.drop_pending_updates:
        return True  # so the back-off and the last error stay as they are
    delete_webhook(world, params)
    if params.url:
        world.state.webhook = asked
    return True


@method("deleteWebhook")
def delete_webhook(world: World, params: DeleteWebhook) -> bool:
    world.state.webhook = None
    if params.drop_pending_updates:
        world.state.updates = []
    return True


@method("getWebhookInfo")
def get_webhook_info(world: World, params: Params) -> Json:
    state, webhook = world.state, world.state.webhook
    error_date, error = webhook.last_error if webhook and webhook.last_error else (None, None)
    return wire.present(
        url=webhook.url if webhook else "",
        has_custom_certificate=False,
        pending_update_count=len(state.updates),
        max_connections=webhook.max_connections if webhook else None,
        allowed_updates=list(state.allowed_updates) or None,
        last_error_date=error_date,
        last_error_message=error,
    )


@method("getUpdates")
def get_updates(world: World, params: GetUpdates) -> list[Json]:
    """Return the waiting updates at once. A long poll waits without the lock, in http.polling."""
    state = world.state
    if state.webhook:
        raise ApiError(
            409,
            "can't use getUpdates method while webhook is active; "
            "use deleteWebhook to delete the webhook first",
        )
    world.latest_poll += 1
    _subscribe(state, params.allowed_updates)
    if params.offset < 0:
        state.updates = state.updates[params.offset :]
    else:
        state.updates = [u for u in state.updates if u.body["update_id"] >= params.offset]
    return batch(state, params.limit)


def batch(state: State, limit: int) -> list[Json]:
    return [update.body for update in state.updates[: min(max(limit, 1), MAX_BATCH)]]


def _subscribe(state: State, kinds: list[str] | None) -> None:
    if kinds is not None:  # left out, the last choice stands
        state.allowed_updates = kinds
