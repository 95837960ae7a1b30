"""Each hand-written query against its ORM twin."""

from datetime import timedelta

import pytest
from django.db import connection, transaction
from django.test.utils import CaptureQueriesContext

from tests.tomapan.relay.sockets import START
from tomapan import sql
from tomapan.models import Entry, Room, Seat

CODES = [[], ["10001"], ["10003", "10002", "10001", "99999"]]


@pytest.fixture(autouse=True)
def rooms(db):
    """The second has just expired, and nobody asks for the fourth."""
    for index, left in enumerate([1, 0, 1, 1], 1):
        room = Room.objects.create(
            code=f"1000{index}",
            expires_at=START + timedelta(microseconds=left),
            locked=index == 1,
            places=10 + index,
            last_number=20 + index,
            last_stamp=2**40 + index,
            log_bytes=30 + index,
        )
        for number, relay in enumerate(["", "ours", f"other{index}"], 1):
            channel = relay and f"socket{index}.{number}"
            room.seats.create(
                number=number, token_hash="abc", channel=channel, relay=relay, spent_bytes=7
            )


def fields(objects):
    return [[getattr(each, field.attname) for field in each._meta.fields] for each in objects]


def everything():
    return [fields(model.objects.order_by("id")) for model in (Room, Seat)]


@pytest.mark.parametrize("codes", CODES)
def test_open_rooms(codes):
    twin = Room.objects.filter(code__in=codes, expires_at__gt=START).order_by("id")
    found = sql.lock_rooms(codes=codes, now=START)
    assert fields(found) == fields(twin)
    assert all(isinstance(room.locked, bool) for room in found)


def test_rooms_are_locked_wherever_the_orm_would_lock_them():
    with CaptureQueriesContext(connection) as queries:
        sql.lock_rooms(codes=["10001"], now=START)
        list(Room.objects.select_for_update())
    ours, twin = ("FOR UPDATE" in query["sql"] for query in queries)
    assert ours == twin


@pytest.mark.parametrize("channels", [None, [], ["socket1.2", "socket3.3", "socket4.2"]])
@pytest.mark.parametrize("codes", CODES)
def test_seats(codes, channels):
    ids = list(Room.objects.filter(code__in=codes).values_list("id", flat=True))
    twin = Seat.objects.filter(room_id__in=ids)
    twin = twin if channels is None else twin.filter(channel__in=channels)
    assert sorted(fields(sql.seats_in(room_ids=ids, channels=channels))) == sorted(fields(twin))


@pytest.mark.parametrize("codes", CODES)
def test_last_numbers(codes):
    seats = Seat.objects.filter(room__code__in=codes, room__expires_at__gt=START)
    twin = seats.exclude(channel="").values_list("channel", "room__last_number")
    assert sql.last_numbers(codes=codes, now=START) == dict(twin)


@pytest.mark.parametrize("codes", CODES)
def test_other_relays(codes):
    twin = Seat.objects.filter(room__code__in=codes).exclude(relay__in=["", "ours"])
    assert sql.other_relays(codes=codes, relay="ours") == {seat.relay for seat in twin}


def test_inserting_entries():
    entries = [
        Entry(room=room, number=5, stamp=2**40, seat=2, kind=Entry.Kind.SAID, body='{"ș": "%s\'"}')
        for room in Room.objects.all()
    ]
    sql.insert_entries(entries)
    Entry.objects.update(number=6)
    Entry.objects.bulk_create(entries)
    stored = Entry.objects.order_by("room").values_list("room", "stamp", "seat", "kind", "body")
    assert list(stored.filter(number=6)) == list(stored.filter(number=5))


def test_updating_rooms_and_seats():
    rooms, seats = list(Room.objects.all()[:2]), list(Seat.objects.all()[:2])
    for room in rooms:
        room.locked, room.places = not room.locked, 31
        room.last_number, room.last_stamp, room.log_bytes = 1, 2**41, 3
    for seat in seats:
        seat.status, seat.channel, seat.relay = Seat.Status.LEFT, "new", "newer"
        seat.last_message_id, seat.spent_bytes = 4, 5
    with transaction.atomic():
        for each in (*rooms, *seats):
            each.save()
        twin = everything()
        transaction.set_rollback(True)
    assert everything() != twin
    sql.update_rooms(rooms)
    sql.update_seats(seats)
    assert everything() == twin
