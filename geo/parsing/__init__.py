"""Reads a position out of a chat message, offline. docs/guess-formats.md lists the forms."""

from geo.parsing.message import read_text
from geo.parsing.reading import Kind, Reading

__all__ = ["Kind", "Reading", "read_text"]
