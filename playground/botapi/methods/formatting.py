"""The text of a message or caption that the bot sends."""

import msgspec

from playground.botapi.entities import as_shown, utf16_length
from playground.botapi.errors import BadRequestError
from playground.botapi.markup import parse_html
from playground.botapi.state import Entity, State

MAX_TEXT = 4096
MAX_CAPTION = 1024


class MentionedUser(msgspec.Struct):
    id: int


class MessageEntity(msgspec.Struct):
    type: str
    offset: int
    length: int
    url: str | None = None
    language: str | None = None
    custom_emoji_id: str | None = None
    user: MentionedUser | None = None

    def as_entity(self) -> Entity:
        fields = msgspec.structs.asdict(self)
        del fields["user"]
        return Entity(**fields, user_id=self.user.id if self.user else None)


def formatted(
    state: State,
    source: str,
    parse_mode: str,
    given: list[MessageEntity],
    *,
    limit: int,
    too_long: str,
) -> tuple[str, list[Entity]]:
    if parse_mode.lower() == "html":
        text, entities = parse_html(source)
    elif parse_mode:
        raise BadRequestError("unsupported parse_mode")
    else:
        text, entities = source, [entity.as_entity() for entity in given]
    if utf16_length(text.strip()) > limit:
        raise BadRequestError(too_long)
    # A mention of someone unknown stays as plain text.
    return as_shown(text, [e for e in entities if e.user_id is None or e.user_id in state.users])
