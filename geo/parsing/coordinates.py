"""Typed coordinates: decimal degrees, or degrees with minutes and seconds."""

import re
from collections.abc import Iterator
from itertools import islice

from geo.parsing.angles import Axis
from geo.parsing.notation import FRAGMENT, PAIRS, normalise
from geo.parsing.pairs import Confidence, Pair
from geo.parsing.reading import CHATTER, MALFORMED, Kind, Reading, most_useful, position

_TWO_DIGITS = re.compile(r"\d\D*+\d")
_MAX_PAIRS = 60  # a message with more is a table of figures, not a guess


def read_coordinates(text: str) -> Reading:
    if not _TWO_DIGITS.search(text):
        return CHATTER
    text = normalise(text)
    for layout in PAIRS:
        reading = most_useful(_judge(pair) for pair in islice(_pairs(layout, text), _MAX_PAIRS))
        if reading.kind is not Kind.CHATTER:
            return reading
    return MALFORMED if FRAGMENT.search(text) else CHATTER


def _pairs(layout: re.Pattern[str], text: str) -> Iterator[Pair]:
    start = 0
    while match := layout.search(text, start):
        pair = Pair.from_match(match)
        yield pair
        # In "ronda 2, 40.4168, -3.7038" the second half of a false pair opens the true one.
        # A sure pair is never searched again: its tail could pass for a different position.
        is_sure = pair.confidence is Confidence.CERTAIN
        start = match.end() if is_sure else match.end("angle1")


def _judge(pair: Pair) -> Reading:
    confidence = pair.confidence
    if confidence is Confidence.NONE:
        return CHATTER
    reading = _position_of(pair)
    return reading if reading.point or confidence is Confidence.CERTAIN else CHATTER


def _position_of(pair: Pair) -> Reading:
    lat, lon = pair.first, pair.second
    if lat.axis is Axis.LONGITUDE or lon.axis is Axis.LATITUDE:
        lat, lon = lon, lat
    if lat.axis is Axis.LONGITUDE or lon.axis is Axis.LATITUDE:
        return MALFORMED
    if pair.separator == "-" and not (pair.second.hemisphere or pair.second.sign or lat.label):
        return MALFORMED  # the dash of "40.4168 - 3.7038" may or may not be a minus
    if lat.degrees is None or lon.degrees is None:
        return MALFORMED
    return position(lat.degrees, lon.degrees)
