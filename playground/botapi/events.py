"""Changes to a chat that people and the bot both make. Callers hold the world's lock."""

from playground.botapi import updates, wire
from playground.botapi.state import ChatRecord, Json, Membership, MessageRecord
from playground.botapi.world import World


def post(
    world: World,
    chat: ChatRecord,
    sender_id: int,
    message: MessageRecord,
    *,
    date: float | None = None,
) -> MessageRecord:
    message.id = len(chat.messages) + 1
    message.chat_id = chat.id
    message.sender_id = sender_id
    message.at = world.clock()
    message.date = int(message.at if date is None else date)
    if message.thread is None and (answered := chat.find(message.reply_to_id)):
        message.thread = answered.thread
    chat.messages.append(message)
    return message


def post_service(
    world: World,
    chat: ChatRecord,
    sender_id: int,
    text: str,
    service: Json,
    *,
    thread: int | None = None,
) -> MessageRecord:
    message = MessageRecord("service", text=text, service=service, thread=thread)
    updates.tell_of_message(world.state, post(world, chat, sender_id, message))
    return message


def mark_edited(world: World, message: MessageRecord) -> None:
    message.edits += 1
    message.edited_at = world.clock()


def set_membership(
    world: World, chat: ChatRecord, user_id: int, new: Membership, *, by: int
) -> None:
    old = chat.membership(user_id)
    chat.members[user_id] = new
    if old != new:
        tell_of_membership(world, chat, user_id, old, by=by)


def tell_of_membership(
    world: World, chat: ChatRecord, user_id: int, old: Membership, *, by: int
) -> None:
    state = world.state
    is_bot = user_id == state.bot_id
    if not is_bot and not chat.membership(state.bot_id).is_admin:
        return
    person = state.users[user_id]
    change = {
        "chat": wire.chat(state, chat),
        "from": wire.user(state.users[by]),
        "date": int(world.clock()),
        "old_chat_member": wire.member(person, old),
        "new_chat_member": wire.member(person, chat.membership(user_id)),
    }
    kind = "my_chat_member" if is_bot else "chat_member"
    updates.tell(state, kind, change, lane=updates.lane_of(chat))


def join(world: World, chat: ChatRecord, user_id: int, role: Membership, *, by: int) -> None:
    person = world.state.users[user_id]
    if chat.membership(user_id).is_present:
        raise ValueError(f"{person.first_name} is already in {chat.title}")
    set_membership(world, chat, user_id, role, by=by)
    service = {"new_chat_members": [wire.user(person)]}
    post_service(world, chat, by, f"{person.first_name} joined", service)


def leave(world: World, chat: ChatRecord, user_id: int, *, by: int) -> None:
    person = world.state.users[user_id]
    require_member(world, chat, user_id)
    # The message goes first: a bot hears of its own removal.
    service = {"left_chat_member": wire.user(person)}
    post_service(world, chat, by, f"{person.first_name} left", service)
    set_membership(world, chat, user_id, Membership("left" if by == user_id else "kicked"), by=by)


def require_member(world: World, chat: ChatRecord, user_id: int) -> None:
    if not chat.membership(user_id).is_present:
        name = world.state.users[user_id].first_name
        raise ValueError(f"{name} is not in {chat.title or 'that private chat'}")
