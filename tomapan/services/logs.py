"""Appending to many rooms' logs in one transaction, with the same few queries however many."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import datetime

from django.db import transaction

from tomapan import protocol, sql
from tomapan.models import Entry, Room, Seat
from tomapan.refusals import Reason

RELAY_SEAT = 0


@dataclass
class OpenLog:
    """A locked room, and what the transaction has done to it so far."""

    room: Room
    seats: list[Seat] = field(default_factory=list)
    added: list[Entry] = field(default_factory=list)
    changed_seats: dict[int, Seat] = field(default_factory=dict)
    evicted_channels: dict[str, Reason] = field(default_factory=dict)

    def advance_to(self, now: datetime) -> None:
        """Move the room's stamp on to `now`.

        Stamps never decrease, though clocks are corrected and differ between machines.
        """
        self.room.last_stamp = max(self.room.last_stamp, stamp(now))

    def append(self, kind: Entry.Kind, seat: int = RELAY_SEAT, body: str = "{}") -> None:
        room = self.room
        room.last_number += 1
        self.added.append(
            Entry(
                room_id=room.id,
                number=room.last_number,
                stamp=room.last_stamp,
                seat=seat,
                kind=kind,
                body=body,
            )
        )
        room.log_bytes += protocol.size_of(self.added[-1])

    def change(self, seat: Seat, **values: object) -> None:
        for name, value in values.items():
            setattr(seat, name, value)
        self.changed_seats[seat.number] = seat


def stamp(moment: datetime) -> int:
    return round(moment.timestamp() * 1000)


@contextmanager
def opened(
    *, codes: Collection[str], now: datetime, channels: Collection[str] | None = None
) -> Iterator[dict[str, OpenLog]]:
    """The logs of those rooms that exist, by code, with all their seats or only these sockets'."""
    with transaction.atomic():
        # The lock is what numbers a room's entries in one sequence across web processes.
        logs = {room.id: OpenLog(room) for room in sql.lock_rooms(codes=codes, now=now)}
        for seat in sql.seats_in(room_ids=logs, channels=channels):
            logs[seat.room_id].seats.append(seat)
        yield {log.room.code: log for log in logs.values()}
        _save(logs.values())


def _save(logs: Collection[OpenLog]) -> None:
    sql.insert_entries(entry for log in logs for entry in log.added)
    sql.update_rooms(log.room for log in logs if log.added or log.changed_seats)
    sql.update_seats(seat for log in logs for seat in log.changed_seats.values())
