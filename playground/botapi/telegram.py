"""The one object that a test holds."""

import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

from playground.botapi import web_apps
from playground.botapi.actors.chats import Chat
from playground.botapi.actors.groups import Group, new_group_id
from playground.botapi.actors.users import User
from playground.botapi.calls import Call, Dispatcher
from playground.botapi.faults import Fault
from playground.botapi.rates import RateLimits
from playground.botapi.state import (
    Button,
    ChatRecord,
    ChatType,
    Json,
    Membership,
    State,
    UserRecord,
)
from playground.botapi.webhook import WebhookSender
from playground.botapi.world import World

T = TypeVar("T")
FIRST_USER_ID = 7_000_000_000  # past 32 bits, as real ids are
RECHECK_SECONDS = 0.02


class Telegram:
    """Telegram as one bot sees it. Any thread may use it."""

    def __init__(
        self,
        token: str,
        *,
        username: str = "topos_bot",
        clock: Callable[[], float] = time.time,
        state: State | None = None,
    ) -> None:
        bot_id, _, secret = token.partition(":")
        if not (bot_id.isdecimal() and secret):
            raise ValueError("A bot token looks like 123456:secret")
        self.token = token
        self.username = username
        bot = UserRecord(int(bot_id), "Topos", username=username, is_bot=True)
        self.world = World(state or State(bot.id, users={bot.id: bot}), clock)
        self._dispatcher = Dispatcher(self.world)
        self._sender = WebhookSender(self.world)

    def reset(self) -> None:
        """Forget everything, but never hand out an id or a revision again."""
        with self.world.changing() as old:
            users = {old.bot_id: old.bot}
            self.world.state = State(old.bot_id, old.revision, old.last_serial, users)
            self.world.rates = RateLimits()
            self.world.latency, self.world.token_revoked = 0, False
            self.world.actors.clear()
            self._dispatcher = Dispatcher(self.world)
            self.world.hang_up()

    def user(
        self, first_name: str, last_name: str | None = None, username: str | None = None
    ) -> User:
        with self.world.changing() as state:
            user = UserRecord(FIRST_USER_ID + state.next_serial(), first_name, last_name, username)
            state.users[user.id] = user
            members = {user.id: Membership("member")}
            state.chats[user.id] = ChatRecord(user.id, "private", members=members)
            return User.of(self.world, user)

    def group(
        self,
        title: str,
        owner: User,
        members: Iterable[User] = (),
        *,
        supergroup: bool = True,
        forum: bool = False,
    ) -> Group:
        if forum and not supergroup:
            raise ValueError("Only a supergroup can be a forum")
        with self.world.changing() as state:
            kind: ChatType = "supergroup" if supergroup else "group"
            chat = ChatRecord(new_group_id(state, kind), kind, title, forum)
            chat.members = {member.id: Membership("member") for member in members}
            chat.members[owner.id] = Membership("creator", can_delete=True)
            state.chats[chat.id] = chat
            return Group.of(self.world, chat)

    def call(self, method: str, /, **params: Any) -> Any:
        """Make a Bot API call without HTTP. A refusal raises ApiError."""
        return self._dispatcher.call(method, params)

    def take_updates(self) -> list[Json]:
        with self.world.lock:
            state = self.world.state
            if state.webhook:
                raise RuntimeError("Updates go to the webhook while one is set")
            taken, state.updates = state.updates, []
            return [update.body for update in taken]

    def fail_next(
        self,
        method: str,
        *,
        status: int = 429,
        retry_after: int = 1,
        description: str | None = None,
        chat: Chat | int | None = None,
        times: int = 1,
    ) -> None:
        chat_id = chat if chat is None or isinstance(chat, int) else chat.id
        with self.world.lock:
            fault = Fault(method, status, retry_after, description, chat_id, times)
            self._dispatcher.faults.append(fault)

    @contextmanager
    def stalling(self, method: str) -> Iterator[None]:
        """Calls to `method` over HTTP hang until the block ends."""
        self.world.stalled_methods.add(method.lower())
        try:
            yield
        finally:
            self.world.stalled_methods.discard(method.lower())

    def set_main_web_app(self, url: str) -> None:
        """Set the bot's Main Mini App, as in BotFather."""
        with self.world.changing() as state:
            state.main_web_app = url

    def open_web_app(self, user: User, button: Button) -> str:
        """The address that the person's app loads when they press the button."""
        if not (target := web_apps.target(self.state, button)):
            raise ValueError(f"{button} opens no Mini App")
        url, start_param = target
        at = self.world.clock()
        data = web_apps.launch_data(self.token, user.record, at=at, start_param=start_param)
        return web_apps.address(url, data)

    def revoke_token(self) -> None:
        """Revoke the bot's token.

        Every call gets 401, and the webhook gets nothing. People can still write.
        """
        self.world.token_revoked = True
        self.world.hang_up()

    def restore_token(self) -> None:
        """Stands for the operator putting a new token in place."""
        with self.world.changing():
            self.world.token_revoked = False

    def wait_for(self, predicate: Callable[[], T | None], timeout: float = 10) -> T:
        """The predicate's first truthy value. It may also look at things outside Telegram."""
        deadline = time.monotonic() + timeout
        while True:
            revision = self.revision
            if value := predicate():
                return value
            if time.monotonic() >= deadline:
                recent = [(call.method, call.description or "ok") for call in self.calls[-5:]]
                raise TimeoutError(f"Still false after {timeout} s. The last calls: {recent}")
            with self.world.lock:
                if revision == self.revision:
                    self.world.lock.wait(RECHECK_SECONDS)

    @property
    def bot(self) -> User:
        return User.of(self.world, self.world.state.bot)

    @property
    def state(self) -> State:
        return self.world.state

    @property
    def revision(self) -> int:
        return self.world.state.revision

    @property
    def calls(self) -> list[Call]:
        with self.world.lock:
            return list(self._dispatcher.calls)

    @property
    def commands(self) -> dict[tuple[str, str], list[dict[str, str]]]:
        """Menus by scope type and language, which is "" for the fallback."""
        return {(menu.scope["type"], menu.language): menu.commands for menu in self.state.menus}

    @property
    def webhook_url(self) -> str:
        webhook = self.state.webhook
        return webhook.url if webhook else ""

    @property
    def pending_updates(self) -> int:
        return len(self.state.updates)

    @property
    def retry_delays(self) -> list[float]:
        """For each lane of the webhook that is backing off, the seconds that it was given."""
        with self.world.lock:
            return list(self._sender.delays.values())

    @property
    def latency(self) -> float:
        """Real seconds that a call or a webhook delivery spends on the wire, each way."""
        return self.world.latency

    @latency.setter
    def latency(self, seconds: float) -> None:
        self.world.latency = seconds

    @property
    def enforce_rates(self) -> bool:
        return self.world.rates.enforced

    @enforce_rates.setter
    def enforce_rates(self, enforced: bool) -> None:
        self.world.rates.enforced = enforced

    @property
    def rate_scale(self) -> float:
        """Multiplies the periods of the rate limits: 0.1 allows ten times the traffic."""
        return self.world.rates.scale

    @rate_scale.setter
    def rate_scale(self, scale: float) -> None:
        self.world.rates.scale = scale
