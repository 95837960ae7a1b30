"""Delivering updates to the bot's webhook: at least once, and in order within a lane."""

import itertools
import threading
from functools import cache

import httpx

from playground.botapi.state import PendingUpdate, Webhook
from playground.botapi.world import World

# Telegram goes from 0 s straight to 2 s. A bot that restarts next door is back sooner.
RETRY_DELAYS = (0, 0.05, 0.1, 0.2, 0.4, 0.8, 1, 1, 1, 2, 2, 2, 4)
TIMEOUT = 60


class WebhookSender:
    """Runs one short-lived thread for each lane that has updates waiting."""

    def __init__(self, world: World) -> None:
        self._world = world
        self._busy: set[str] = set()
        self._hang_ups = world.hang_ups
        world.listeners.add(self._start_lanes)

    def _start_lanes(self) -> None:
        world = self._world
        if self._hang_ups != world.hang_ups:
            self._hang_ups, self._busy = world.hang_ups, set()
        elif world.state.webhook:
            for lane in {update.lane for update in world.state.updates} - self._busy:
                self._busy.add(lane)
                arguments = (lane, self._busy)
                threading.Thread(target=self._drain, args=arguments, daemon=True).start()

    def _drain(self, lane: str, busy: set[str]) -> None:
        failures = itertools.count()
        while work := self._next(lane, busy):
            webhook, update = work
            error = _post(webhook, update)
            with self._world.lock:
                if error is None:
                    failures = itertools.count()
                    self._confirm(update)
                else:
                    webhook.last_error = (int(self._world.clock()), error)
                    self._back_off(next(failures), webhook, busy)

    def _next(self, lane: str, busy: set[str]) -> tuple[Webhook, PendingUpdate] | None:
        with self._world.lock:
            state = self._world.state
            update = next((update for update in state.updates if update.lane == lane), None)
            if update and state.webhook and busy is self._busy:
                return state.webhook, update
            busy.discard(lane)
            return None

    def _confirm(self, update: PendingUpdate) -> None:
        state = self._world.state
        state.updates = [waiting for waiting in state.updates if waiting is not update]
        self._world.lock.notify_all()

    def _back_off(self, failures: int, webhook: Webhook, busy: set[str]) -> None:
        self._world.lock.wait_for(
            lambda: self._world.state.webhook is not webhook or busy is not self._busy,
            RETRY_DELAYS[min(failures, len(RETRY_DELAYS) - 1)],
        )


def _post(webhook: Webhook, update: PendingUpdate) -> str | None:
    """Returns what went wrong, if anything."""
    headers = {"X-Telegram-Bot-Api-Secret-Token": webhook.secret} if webhook.secret else {}
    try:
        response = http_client().post(webhook.url, json=update.body, headers=headers)
    except (httpx.HTTPError, httpx.InvalidURL) as error:
        return str(error) or type(error).__name__
    if response.is_success:
        return None
    return f"Wrong response from the webhook: {response.status_code} {response.reason_phrase}"


@cache
def http_client() -> httpx.Client:
    return httpx.Client(timeout=TIMEOUT, trust_env=False)
