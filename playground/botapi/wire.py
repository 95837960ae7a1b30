"""Records as the Bot API's JSON objects."""

from copy import deepcopy
from dataclasses import asdict

from playground.botapi.state import (
    Button,
    ChatRecord,
    Entity,
    FileRecord,
    Json,
    Membership,
    MessageRecord,
    State,
    UserRecord,
)

ANONYMOUS_ADMIN = UserRecord(1087968824, "Group", username="GroupAnonymousBot", is_bot=True)
_RIGHTS_NEVER_GIVEN = (
    "can_be_edited",
    "is_anonymous",
    "can_manage_video_chats",
    "can_restrict_members",
    "can_promote_members",
    "can_change_info",
    "can_invite_users",
    "can_post_stories",
    "can_edit_stories",
    "can_delete_stories",
)


def present(**fields: object) -> Json:
    """The fields that are not None: the Bot API leaves a field out, and never sends null."""
    return {name: value for name, value in fields.items() if value is not None}


def user(record: UserRecord) -> Json:
    return present(**asdict(record))


def chat(state: State, record: ChatRecord) -> Json:
    if record.type != "private":
        return present(
            id=record.id, type=record.type, title=record.title, is_forum=record.is_forum or None
        )
    person = user(state.users[record.id])
    del person["is_bot"]
    return person | {"type": "private"}


def member(person: UserRecord, membership: Membership) -> Json:
    fields: Json = {"status": membership.status, "user": user(person)}
    match membership.status:
        case "creator":
            fields["is_anonymous"] = False
        case "administrator":
            fields |= dict.fromkeys(_RIGHTS_NEVER_GIVEN, False)
            fields |= {"can_manage_chat": True, "can_delete_messages": membership.can_delete}
        case "kicked":
            fields["until_date"] = 0
    return fields


def file(record: FileRecord) -> Json:
    return {"file_id": record.id, "file_unique_id": f"u{record.id}", "file_size": record.size}


def message(state: State, record: MessageRecord, *, quoted: bool = False) -> Json:
    where = state.chats[record.chat_id]
    sender = ANONYMOUS_ADMIN if record.anonymous else state.users[record.sender_id]
    # A message in a topic that answers nothing is shown as an answer to the topic's creation.
    answered = None if quoted else where.find(record.reply_to_id or record.thread)
    fields = present(
        message_id=record.id,
        date=record.date,
        chat=chat(state, where),
        sender_chat=chat(state, where) if record.anonymous else None,
        message_thread_id=record.thread or _root_of_replies(where, record),
        is_topic_message=True if record.thread else None,
        reply_to_message=(
            message(state, answered, quoted=True) if answered and answered is not record else None
        ),
        edit_date=None if record.edited_at is None else int(record.edited_at),
        has_protected_content=record.protected or None,
        media_group_id=record.album,
        link_preview_options=deepcopy(record.link_preview),
    )
    if record.forwarded:
        origin = {"type": "hidden_user", "date": record.date, "sender_user_name": "Someone"}
        fields["forward_origin"] = origin
    if record.keyboard:
        rows = [[_button(button) for button in row] for row in record.keyboard]
        fields["reply_markup"] = {"inline_keyboard": rows}
    return fields | {"from": user(sender)} | _content(state, record)


def _root_of_replies(where: ChatRecord, record: MessageRecord) -> int | None:
    """Outside topics a supergroup's replies have a thread id too, which cannot be sent to."""
    root = None
    while where.type == "supergroup" and record.reply_to_id:
        root = record.reply_to_id
        record = where.messages[root - 1]
    return root


def _content(state: State, record: MessageRecord) -> Json:
    entities = [_entity(state, entity) for entity in record.entities] or None
    if record.kind == "service":
        return deepcopy(record.service)
    if record.kind == "text":
        return present(text=record.text, entities=entities)
    if record.file_id:
        caption = present(caption=record.text or None, caption_entities=entities)
        return caption | _attachment(state.files[record.file_id])
    location = present(latitude=record.lat, longitude=record.lon, live_period=record.live_period)
    if record.venue:
        title, address = record.venue
        venue = {"location": location, "title": title, "address": address}
        return {"location": location, "venue": venue}
    return {"location": location}


def _attachment(record: FileRecord) -> Json:
    if record.dimensions:
        width, height = record.dimensions
        return {"photo": [file(record) | {"width": width, "height": height}]}
    return {"document": file(record) | present(file_name=record.name, mime_type=record.mime)}


def _entity(state: State, entity: Entity) -> Json:
    fields = present(**asdict(entity))
    if user_id := fields.pop("user_id", None):
        fields["user"] = user(state.users[user_id])
    return fields


def _button(button: Button) -> Json:
    fields = present(text=button.text, callback_data=button.data, url=button.url)
    return fields | deepcopy(button.other_fields)
