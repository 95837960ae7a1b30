"""Splits a message into links and prose, and picks the best reading among them."""

import re
from collections.abc import Iterator

from geo.parsing.coordinates import read_coordinates
from geo.parsing.links import LINK, read_link
from geo.parsing.plus_codes import read_full_code, read_short_code
from geo.parsing.reading import CHATTER, Kind, Reading, most_useful

MAX_LENGTH = 4096  # Telegram's own limit
_MAX_LINKS = 8  # no guess has more, and each may cost a search for a town

# Most chat has none of these, and leaves after one scan.
_SIGN_OF_A_POSITION = re.compile(r"[\d/+]")


def read_text(text: str) -> Reading:
    """The position in a message's text, or what the text is instead.

    Never raises and never uses the network. Time is linear in the text's length.
    """
    text = text[:MAX_LENGTH]
    if not _SIGN_OF_A_POSITION.search(text):
        return CHATTER
    return most_useful(_readings(text))


def _readings(text: str) -> Iterator[Reading]:
    found = LINK.findall(text) if any(mark in text for mark in "/:?") else []
    links = [read_link(link) for link in found[:_MAX_LINKS]]
    yield from links
    # Numbers inside a link to some other site are not a guess.
    prose = LINK.sub(" link ", text) if links else text
    yield read_coordinates(prose)
    yield read_full_code(prose)
    # A shared place comes with both, and its link is surer than finding its town by name.
    if not any(link.kind is Kind.SHORT_LINK for link in links):
        yield read_short_code(prose)
