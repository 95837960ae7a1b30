import pytest
from django.core.cache import cache
from django.db import OperationalError
from django_q.models import Schedule

from tests.tomapan.relay.sockets import START, Phone
from tomapan import limits, protocol, selectors, tasks
from tomapan.models import Entry, ExpiredCode, Room, Seat
from tomapan.relay import batches
from tomapan.services import logs, rooms


def test_a_message_reaches_everyone_with_its_number_seat_and_time(relay, ana, bogdan):
    relay.wait(seconds=2)
    bogdan.say(word="<b>Țară</b>\0")
    assert ana.until(kind="said") == {
        "number": 3,
        "seat": 2,
        "at": logs.stamp(START) + 2000,
        "kind": "said",
        "body": {"word": "<b>Țară</b>\0"},
    }


def test_nobody_speaks_for_another_seat_or_for_the_relay(ana, bogdan):
    bogdan.command("say", seat=1, kind="back", at=0, body={"seat": 1})
    entry = ana.until(body={"seat": 1})
    assert (entry["seat"], entry["kind"], entry["at"]) == (2, "said", logs.stamp(START))


def test_rooms_do_not_hear_each_other(relay, ana):
    stranger = relay.join(rooms.open_room(now=START).code, "Sanda")
    stranger.say(word="secret")
    ana.say(word="mine")
    assert ana.story == [("joined", 1), ("said", 1)]


def test_stamps_hold_still_when_the_clock_goes_back(relay, ana):
    relay.wait(seconds=-30)
    assert ana.say(word="a")["at"] == logs.stamp(START)


def test_a_message_sent_again_is_stored_once(ana):
    ana.say(word="a")
    ana.hang_up()
    ana.hello()
    assert ana.greeting["last_id"] == 1
    ana.send({"type": "say", "id": 1, "body": {"word": "a"}})
    ana.say(word="b")
    assert Entry.objects.filter(kind="said").count() == 2


def test_a_phone_resumes_from_its_last_number(ana, bogdan):
    bogdan.hang_up()
    ana.say(word="a")
    assert bogdan.hello(after=2) == "welcome"
    assert bogdan.greeting["seat"] == 2
    kinds = [entry["kind"] for entry in bogdan.greeting["entries"]]
    assert kinds == ["offline", "said", "online"]


def test_a_long_log_comes_in_pages(relay, code, ana, monkeypatch):
    monkeypatch.setattr(limits, "ENTRIES_PER_PAGE", 3)
    for count in range(4):
        ana.say(count=count)
    late = relay.join(code, "Corina")
    assert (len(late.greeting["entries"]), late.greeting["last"]) == (3, 6)
    late.send({"type": "sync", "after": 3})
    assert [entry["number"] for entry in late.hear("page")["entries"]] == [4, 5, 6]


def test_a_ping_tells_of_an_entry_that_never_arrived(relay, code, ana):
    with logs.opened(codes=[code], now=START) as opened:
        opened[code].append(Entry.Kind.SAID, 1)
    relay.ping()
    assert ana.hear("ping")["last"] == 2


def test_a_socket_that_is_half_closed_stops_no_ping_and_its_drop_is_logged(relay, ana, bogdan):
    ana.closing = True
    bogdan.say(word="a")
    relay.ping()
    assert bogdan.hear("ping")["last"] == 3
    ana.hang_up()
    assert bogdan.until(kind="offline")["seat"] == 1


def test_a_silent_socket_is_closed(relay, ana, monkeypatch):
    monkeypatch.setattr(limits, "SILENCE_S", -1)
    relay.ping()
    assert ana.refusal() == "reconnect"


def test_a_phone_that_misses_one_ping_is_closed(relay, ana, bogdan, monkeypatch):
    monkeypatch.setattr(limits, "PONG_WITHIN_S", 0)
    relay.ping()
    ana.say(word="a")
    relay.ping()
    assert bogdan.refusal() == "reconnect"
    assert ana.say(word="b")["kind"] == "said"


def test_the_relay_logs_its_own_return_and_who_it_lost(relay, ana, bogdan):
    relay.kill()
    cache.clear()
    relay.boot()
    bogdan.hello()
    assert bogdan.story[2:] == [("back", 0), ("offline", 1), ("offline", 2), ("online", 2)]


def test_a_second_living_relay_is_no_outage(relay, code, ana):
    first = relay.writer
    relay.boot()
    assert relay.join(code, "Bogdan").story == [("joined", 1), ("joined", 2)]
    assert ana.say(word="a")["number"] == 3
    relay.writer, second = first, relay.writer
    relay.kill()
    relay.writer = second


def test_a_database_that_was_down_counts_as_an_outage_and_loses_nothing(ana, monkeypatch):
    def down(*args, **kwargs):
        raise OperationalError

    with monkeypatch.context() as patch:
        patch.setattr(batches, "write", down)
        ana.command("say", body={"word": "a"})
        assert ana.refusal() == "reconnect"
        ana.hang_up()
    ana.hello()
    assert ana.story[1:] == [("back", 0), ("offline", 1), ("online", 1)]
    assert ana.greeting["last_id"] == 0


@pytest.mark.parametrize("room_count", [1, 8])
def test_a_batch_costs_the_same_queries_for_any_number_of_rooms(
    relay, room_count, django_assert_num_queries
):
    for _ in range(room_count):
        relay.join(rooms.open_room(now=START).code, "Ana")
    seats = list(Seat.objects.select_related("room"))
    say = protocol.Say(id=1, body={})
    requests = [batches.Request(seat.room.code, seat.channel, say, START) for seat in seats]
    with django_assert_num_queries(8):
        batches.write(requests, relay=seats[0].relay)
    assert Entry.objects.filter(kind="said").count() == room_count


def test_a_room_and_its_messages_are_deleted_after_a_day(relay, code, ana):
    job = Schedule.objects.get(func="tomapan.tasks.delete_expired_rooms")
    assert job.next_run == START + limits.ROOM_LIFE
    relay.wait(hours=23)
    younger = rooms.open_room(now=relay.now)
    tasks.delete_expired_rooms(lambda: relay.now)
    assert Room.objects.count() == 2

    relay.wait(hours=1)
    tasks.delete_expired_rooms(lambda: relay.now)
    assert list(Room.objects.all()) == [younger]
    assert not Entry.objects.exists()
    assert not Seat.objects.exists()
    ana.command("say", body={})
    assert ana.refusal() == "expired"
    assert Phone(relay, code).hello() == "expired"

    relay.wait(days=8)
    tasks.delete_expired_rooms(lambda: relay.now)
    assert not ExpiredCode.objects.exists()


def test_staff_can_count_live_rooms(relay, ana, bogdan):
    rooms.open_room(now=START)
    assert selectors.activity(now=relay.now) == selectors.Activity(2, 1, 2)
    relay.wait(minutes=11)
    assert selectors.activity(now=relay.now) == selectors.Activity(2, 0, 0)
