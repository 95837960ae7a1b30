"""All that the page shows one player, as JSON. Ids are strings: JavaScript would round them."""

from functools import lru_cache

from django.urls import reverse
from django.utils.translation import get_language

from bot import routing
from bot.routing import Where
from games import selectors
from games.rules import scales
from geo import atlas
from geo.points import Point
from photobank.models import Photo
from playground import botapi
from playground.botapi import web_apps
from playground.botapi.state import Button, ChatRecord, FileRecord, Json, MessageRecord, State
from playground.demo import Demo


def snapshot(demo: Demo, viewer: botapi.User, *, limit: int) -> Json:
    """What the page shows, with the last `limit` messages of the group and of the private chat."""
    # The revision is read first: whatever changes meanwhile is then sent again.
    revision = demo.telegram.revision
    game = selectors.active_games().filter(group__chat_id=demo.group.id).first()
    bank = Photo.objects.filter(group__chat_id=demo.group.id, state=Photo.State.UNPLAYED).count()
    with demo.world.lock:
        state, group = demo.telegram.state, demo.group.record
        is_admin = group.membership(viewer.id).is_admin
        return {
            "revision": revision,
            "viewer": str(viewer.id),
            "phase": game.phase if game else None,
            "sightingKm": scales.sighting_km(game.clue_scale_km) if game else None,
            "bank": bank,
            "people": [_person(demo, person) for person in demo.people],
            "group": _chat(state, group, limit, routing.menu(Where.GROUP, for_admins=is_admin)),
            "private": _chat(state, viewer.private.record, limit, routing.menu(Where.PRIVATE)),
        }


def _person(demo: Demo, person: botapi.User) -> Json:
    return {
        "id": str(person.id),
        "name": person.first_name,
        "admin": demo.group.record.membership(person.id).is_admin,
        "simulated": person.id in demo.cast.simulated,
        "source": person.id in demo.cast.sources,
        "received": _received(demo.telegram.state, person.private.record),
    }


def _received(state: State, chat: ChatRecord) -> int:
    return sum(message.sender_id == state.bot_id for message in chat.messages)


def _chat(state: State, chat: ChatRecord, limit: int, commands: dict[str, str]) -> Json:
    return {
        "id": str(chat.id),
        "received": _received(state, chat),
        "hasEarlier": len(chat.messages) > limit,
        "commands": commands,
        "messages": [_message(state, chat, message) for message in chat.messages[-limit:]],
    }


def _message(state: State, chat: ChatRecord, message: MessageRecord) -> Json:
    shown: Json = {
        "id": message.id,
        "sender": str(message.sender_id),
        "name": state.users[message.sender_id].first_name,
        "fromBot": message.sender_id == state.bot_id,
        "at": message.date,
    }
    if message.deleted:
        return shown | {"kind": "deleted"}
    if message.kind == "service":
        joined = message.service.get("new_chat_members")
        person = joined[0] if joined else message.service["left_chat_member"]
        return shown | {"kind": "joined" if joined else "left", "name": person["first_name"]}

    quoted = chat.find(message.reply_to_id)
    return shown | {
        "kind": message.kind,
        "text": _text(chat, message),
        "entities": [
            {"type": each.type, "offset": each.offset, "length": each.length, "url": each.url}
            for each in message.entities
        ],
        "keyboard": [[_button(state, button) for button in row] for row in message.keyboard],
        "quote": _quote(state, quoted) if quoted else None,
        "file": _file(state.files[message.file_id]) if message.file_id else None,
        "pin": _pin(message),
        "reaction": message.reaction,
        "edited": bool(message.edits),
        "forwarded": message.forwarded,
        "protected": message.protected,
    }


def _button(state: State, button: Button) -> Json:
    opens_app = web_apps.target(state, button) is not None
    return {"text": button.text, "data": button.data, "url": button.url, "opensApp": opens_app}


def _text(chat: ChatRecord, message: MessageRecord) -> str:
    if chat.type == "private" and message.text.startswith("/start "):
        return "/start"  # Telegram's apps hide a link's payload too
    return "" if message.venue else message.text


def _quote(state: State, message: MessageRecord) -> Json:
    attachment = "📎" if message.file_id else "📍"
    return {"name": state.users[message.sender_id].first_name, "text": message.text or attachment}


def _file(file: FileRecord) -> Json:
    return {
        "url": reverse("playground:file", args=[file.id]),
        "name": file.name or file.id,
        "size": file.size,
        "dimensions": file.dimensions,
    }


def _pin(message: MessageRecord) -> Json | None:
    if message.lat is None or message.lon is None:
        return None
    title, detail = message.venue or (
        _label(Point(message.lat, message.lon), get_language()),
        f"{message.lat:.4f}, {message.lon:.4f}",
    )
    return {"lat": message.lat, "lon": message.lon, "title": title, "detail": detail}


_label = lru_cache(maxsize=1024)(atlas.place_label)
