"""The relay's hand-written SQL.

These run up to a hundred times a second, and the ORM takes longer to compose them than the database
does to answer. tests/tomapan/relay/test_sql.py compares each with its ORM twin.
"""

from collections.abc import Collection, Iterable, Sequence
from datetime import datetime
from typing import Any

from django.db import DEFAULT_DB_ALIAS, connection

from tomapan.models import Entry, Room, Seat

# In the order of the models' fields, which is how `from_db` takes them.
ROOM = ("id", "code", "locked", "places", "last_number", "last_stamp", "log_bytes")
SEAT = tuple(field.attname for field in Seat._meta.fields)


def lock_rooms(*, codes: Collection[str], now: datetime) -> list[Room]:
    """Lock the open rooms with these codes, in order of id. On SQLite the transaction does it."""
    lock = "FOR UPDATE" if connection.features.has_select_for_update else ""
    query = f"""
        SELECT {", ".join(ROOM)} FROM tomapan_room
        WHERE code IN {_marks(codes)} AND expires_at > %s ORDER BY id {lock}
    """
    return [Room.from_db(DEFAULT_DB_ALIAS, ROOM, row) for row in _rows(query, *codes, _time(now))]


def seats_in(*, room_ids: Collection[int], channels: Collection[str] | None) -> list[Seat]:
    """These rooms' seats: all of them, or only those of the sockets in `channels`."""
    query = f"SELECT {', '.join(SEAT)} FROM tomapan_seat WHERE room_id IN {_marks(room_ids)}"
    if channels is not None:
        query += f" AND channel IN {_marks(channels)}"
    rows = _rows(query, *room_ids, *(channels or ()))
    return [Seat.from_db(DEFAULT_DB_ALIAS, SEAT, row) for row in rows]


def last_numbers(*, codes: Collection[str], now: datetime) -> dict[str, int]:
    query = f"""
        SELECT channel, last_number FROM tomapan_seat JOIN tomapan_room room ON room.id = room_id
        WHERE code IN {_marks(codes)} AND expires_at > %s AND channel <> ''
    """
    return dict(_rows(query, *codes, _time(now))) if codes else {}


def other_relays(*, codes: Collection[str], relay: str) -> set[str]:
    query = f"""
        SELECT DISTINCT relay FROM tomapan_seat JOIN tomapan_room room ON room.id = room_id
        WHERE code IN {_marks(codes)} AND relay NOT IN ('', %s)
    """
    return {name for (name,) in _rows(query, *codes, relay)}


def insert_entries(entries: Iterable[Entry]) -> None:
    _for_each(
        """
        INSERT INTO tomapan_entry (room_id, number, stamp, seat, kind, body)
        VALUES (%s, %s, %s, %s, %s, %s)
        """,
        [(e.room_id, e.number, e.stamp, e.seat, str(e.kind), e.body) for e in entries],
    )


def update_rooms(rooms: Iterable[Room]) -> None:
    _for_each(
        """
        UPDATE tomapan_room
        SET locked = %s, places = %s, last_number = %s, last_stamp = %s, log_bytes = %s
        WHERE id = %s
        """,
        [(r.locked, r.places, r.last_number, r.last_stamp, r.log_bytes, r.id) for r in rooms],
    )


def update_seats(seats: Iterable[Seat]) -> None:
    _for_each(
        """
        UPDATE tomapan_seat
        SET status = %s, channel = %s, relay = %s, last_message_id = %s, spent_bytes = %s
        WHERE id = %s
        """,
        [
            (str(s.status), s.channel, s.relay, s.last_message_id, s.spent_bytes, s.id)
            for s in seats
        ],
    )


def _marks(values: Collection[object]) -> str:
    """PostgreSQL refuses an empty list, and nothing is equal to NULL."""
    return f"({', '.join(['%s'] * len(values)) or 'NULL'})"


def _time(moment: datetime) -> object:
    return connection.ops.adapt_datetimefield_value(moment)


def _rows(query: str, *values: Any) -> list[Any]:
    with connection.cursor() as cursor:
        cursor.execute(query, values)
        return list(cursor.fetchall())


def _for_each(statement: str, rows: Sequence[Sequence[Any]]) -> None:
    if rows:
        with connection.cursor() as cursor:
            cursor.executemany(statement, rows)
