"""What the page may send on its socket. docs/map.md has what it gets."""

from datetime import datetime
from typing import Annotated, Any

import msgspec

from geo.points import Point
from miniapp.refusals import Reason, TurnedAwayError

Json = dict[str, Any]
Number = Annotated[int, msgspec.Meta(ge=0, lt=2**53)]
Latitude = Annotated[float, msgspec.Meta(ge=-90, le=90)]
Longitude = Annotated[float, msgspec.Meta(ge=-180, le=180)]
Kilometres = Annotated[float, msgspec.Meta(ge=0, le=40_000)]
Text = Annotated[str, msgspec.Meta(max_length=200)]


class Hello(msgspec.Struct, tag="hello"):
    launch: str
    key: Text = ""


class Request(msgspec.Struct):
    id: Number  # its answer's too; a resend keeps it


class Ping(Request, tag="ping"):
    pass


class Guess(Request, tag="guess"):
    round: Number
    lat: Latitude
    lon: Longitude


class Ready(Request, tag="ready"):
    round: Number


class Choose(Request, tag="choose"):
    data: Text  # as on the same button in the chat


class Ring(msgspec.Struct):
    lat: Latitude
    lon: Longitude
    km: tuple[Kilometres, Kilometres]


class Search(Request, tag="search"):
    text: Text
    near: Ring | None = None


class Look(Request, tag="look"):
    """What is at a position, and the towns within `km` of it."""

    lat: Latitude
    lon: Longitude
    km: Kilometres = 0


Move = Guess | Ready | Choose
Incoming = Hello | Ping | Move | Search | Look

_decoder = msgspec.json.Decoder(Incoming)


def read(text: str | None) -> Incoming:
    try:
        message: Incoming = _decoder.decode(text or "")
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        raise TurnedAwayError(Reason.MALFORMED) from None
    return message


def frame(kind: str, **fields: object) -> str:
    # The hook is for Django's safe and lazy strings.
    return msgspec.json.encode({"type": kind, **fields}, enc_hook=_as_text).decode()


def moment(at: datetime | None) -> int | None:
    """A time as JavaScript counts it, in milliseconds since 1970."""
    return round(at.timestamp() * 1000) if at else None


def position(point: Point) -> Json:
    return {"lat": round(point.lat, 6), "lon": round(point.lon, 6)}


def _as_text(value: object) -> str:
    return "".join(str(value))
