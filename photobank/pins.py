"""What a pin sent in private is for. Each app that has a use for one registers it here."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime

from bot.context import Context
from bot.models import Player
from bot.updates import Message
from geo.parsing import Kind, Reading, read_text
from geo.points import Point


@dataclass(frozen=True)
class Claim:
    """One thing that a player's next pin could mean."""

    use: str
    key: int
    label: str
    about_message_id: int | None = None


@dataclass(frozen=True)
class Use:
    claims: Callable[[Player, datetime], list[Claim]]
    take: Callable[[Context, int, Point], None]
    takes_forwards: bool = True


uses: dict[str, Use] = {}


def claims_on(message: Message, player: Player, now: datetime) -> list[Claim]:
    claims = [claim for use in uses.values() for claim in use.claims(player, now)]
    quoted = message.reply_to_message.message_id if message.reply_to_message else 0
    if message.forward_origin:  # after a question it would arrive as a press, not as a forward
        claims = [claim for claim in claims if uses[claim.use].takes_forwards] or claims[:1]
    return [claim for claim in claims if claim.about_message_id == quoted] or claims


def read(message: Message) -> Reading:
    """The position in a message, whether pinned or typed."""
    if pin := message.pin:
        return Reading(Kind.POINT, point=Point(pin.latitude, pin.longitude))
    return read_text(message.text)
