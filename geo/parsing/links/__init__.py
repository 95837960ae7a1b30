"""Links to maps, and geo: URIs."""

from geo.parsing.links.address import LINK
from geo.parsing.links.reader import read_link

__all__ = ["LINK", "read_link"]
