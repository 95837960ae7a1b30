"""The demo group: its people, its postcards, and where its chats are kept."""

from playground.demo.cast import Cast, Demo

__all__ = ["Cast", "Demo"]
