"""Who is asking, by the launch data that Telegram signs for a Mini App."""

import hmac
from dataclasses import dataclass
from datetime import datetime, timedelta
from urllib.parse import parse_qsl

import msgspec

from bot.updates import User
from miniapp.refusals import Reason, TurnedAwayError

# Telegram does not refresh it while the page is open, so it must outlast any game.
LIFE = timedelta(hours=6)
MAX_LENGTH = 4096


@dataclass(frozen=True)
class Launch:
    user: User
    start_param: str
    signed_at_s: int

    def check_age(self, now: datetime) -> None:
        if now.timestamp() - self.signed_at_s > LIFE.total_seconds():
            raise TurnedAwayError(Reason.EXPIRED)


def verify(data: str, *, token: str, now: datetime) -> Launch:
    """Read launch data. Raises TurnedAwayError unless Telegram made it for this bot, and lately."""
    try:
        fields = _signed_fields(data, token)
        user = msgspec.json.decode(fields["user"], type=User)
        launch = Launch(user, fields.get("start_param", ""), int(fields["auth_date"]))
    except (KeyError, ValueError, msgspec.DecodeError):
        raise TurnedAwayError(Reason.FORGED) from None
    launch.check_age(now)
    return launch


def _signed_fields(data: str, token: str) -> dict[str, str]:
    if not token or len(data) > MAX_LENGTH:
        raise ValueError
    pairs = parse_qsl(data, keep_blank_values=True, strict_parsing=True, errors="strict")
    fields = dict(pairs)
    offered = fields.pop("hash")
    text = "\n".join(f"{name}={value}" for name, value in sorted(fields.items()))
    key = hmac.digest(b"WebAppData", token.encode(), "sha256")
    expected = hmac.digest(key, text.encode(), "sha256").hex()
    has_repeats = len(pairs) != len(fields) + 1
    if has_repeats or not hmac.compare_digest(offered.encode(), expected.encode()):
        raise ValueError
    return fields
