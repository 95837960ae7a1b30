"""A stand-in for Telegram: the Bot API for the bot, and plain Python for the people."""

from playground.botapi.actors.chats import Chat, Message
from playground.botapi.actors.groups import Group
from playground.botapi.actors.users import User
from playground.botapi.calls import Call
from playground.botapi.http.app import asgi_app
from playground.botapi.http.server import running
from playground.botapi.params import Upload
from playground.botapi.state import Button, Entity, Press
from playground.botapi.telegram import Telegram

__all__ = [
    "Button",
    "Call",
    "Chat",
    "Entity",
    "Group",
    "Message",
    "Press",
    "Telegram",
    "Upload",
    "User",
    "asgi_app",
    "running",
]
