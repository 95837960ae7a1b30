"""Delivering updates to the bot's webhook: at least once, and in order within a lane."""

import random
import threading
import time
from dataclasses import dataclass
from functools import cache
from http import HTTPStatus

import httpx
import urllib3
from urllib3.exceptions import HTTPError, LocationValueError, NewConnectionError, SSLError

from playground.botapi.state import PendingUpdate, Webhook
from playground.botapi.world import World

# Before each further try of one update. The rest are drawn from LONGEST_DELAY.
RETRY_DELAYS = (0, 2, 4, 8, 16, 32, 64)
LONGEST_DELAY = (60, 120)
LONGEST_RETRY_AFTER = 3600
# With no connection the update has not been tried, so this delay does not grow.
RECONNECT_DELAY = 2
TIMEOUT = 60
CONNECTIONS = 40
CLOCK_CHECK_SECONDS = 0.05


@dataclass
class Failure:
    description: str
    connected: bool = True
    retry_after: int = 0


class WebhookSender:
    """Runs one short-lived thread for each lane that has updates waiting.

    A new webhook starts every lane afresh, with no back-off and without awaiting old answers.
    """

    def __init__(self, world: World) -> None:
        self._world = world
        self._busy: set[str] = set()
        self._hang_ups = world.hang_ups
        self._webhook = world.state.webhook
        self.delays: dict[str, float] = {}  # of the lanes that are backing off
        world.listeners.add(self._start_lanes)

    def _start_lanes(self) -> None:
        world = self._world
        hung_up, self._hang_ups = self._hang_ups != world.hang_ups, world.hang_ups
        if hung_up or self._webhook is not world.state.webhook:
            self._webhook, self._busy, self.delays = world.state.webhook, set(), {}
        if self._webhook and not hung_up and not world.token_revoked:
            for lane in {update.lane for update in world.state.updates} - self._busy:
                self._busy.add(lane)
                arguments = (lane, self._busy)
                threading.Thread(target=self._drain, args=arguments, daemon=True).start()

    def _drain(self, lane: str, busy: set[str]) -> None:
        failures = 0
        while work := self._next(lane, busy):
            webhook, update = work
            time.sleep(self._world.latency)
            failure = _post(webhook, update)
            time.sleep(self._world.latency)
            with self._world.lock:
                if busy is not self._busy:
                    return
                if failure is None:
                    failures = 0
                    self._confirm(update)
                else:
                    webhook.last_error = (int(self._world.clock()), failure.description)
                    self._back_off(lane, _delay(failure, failures), busy)
                    failures += failure.connected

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

    def _back_off(self, lane: str, seconds: float, busy: set[str]) -> None:
        """Until the time has passed, really or on the world's clock."""
        world, delays = self._world, self.delays
        due, really_due = world.clock() + seconds, time.monotonic() + seconds
        delays[lane] = seconds
        while busy is self._busy and world.clock() < due and time.monotonic() < really_due:
            world.lock.wait(CLOCK_CHECK_SECONDS)
        del delays[lane]


def _delay(failure: Failure, earlier_failures: int) -> float:
    if not failure.connected:
        return RECONNECT_DELAY
    if failure.retry_after:
        return min(failure.retry_after, LONGEST_RETRY_AFTER)
    longest = random.randint(*LONGEST_DELAY)
    return min([*RETRY_DELAYS[earlier_failures:], longest])


def _post(webhook: Webhook, update: PendingUpdate) -> Failure | None:
    headers = {"X-Telegram-Bot-Api-Secret-Token": webhook.secret} if webhook.secret else {}
    try:
        response = _connections().request("POST", webhook.url, json=update.body, headers=headers)
    except (NewConnectionError, LocationValueError, SSLError):
        return Failure("Connection refused", connected=False)
    except HTTPError as error:
        return Failure(str(error) or type(error).__name__)
    if HTTPStatus.OK <= response.status < HTTPStatus.MULTIPLE_CHOICES:
        return None
    asked = response.headers.get("Retry-After", "")
    return Failure(
        f"Wrong response from the webhook: {response.status} {response.reason}",
        retry_after=int(asked) if asked.isdecimal() else 0,
    )


@cache
def _connections() -> urllib3.PoolManager:
    """Kept alive, and as many as Telegram opens by default. httpx would outweigh a busy bot."""
    return urllib3.PoolManager(maxsize=CONNECTIONS, block=True, timeout=TIMEOUT, retries=False)


@cache
def http_client() -> httpx.Client:
    """A client that reaches a webhook directly, as Telegram does."""
    return httpx.Client(timeout=TIMEOUT, trust_env=False)
