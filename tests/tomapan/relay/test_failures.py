"""However a socket's consumer ends, its seat goes offline and the room goes on."""

import asyncio

import pytest

from tomapan import selectors
from tomapan.relay import batches


def fail(*args, **kwargs):
    raise RuntimeError("a fault")


def test_a_consumer_that_fails_frees_its_seat(relay, code, ana, bogdan, monkeypatch):
    monkeypatch.setattr(selectors, "page_after", fail)
    bogdan.send({"type": "sync", "after": 0})
    with pytest.raises(RuntimeError, match="a fault"):
        relay.run(bogdan.task)
    assert ana.until(kind="offline")["seat"] == 2


def test_a_consumer_that_is_cancelled_frees_its_seat_at_the_next_ping(relay, ana, bogdan):
    bogdan.task.cancel()
    relay.run(asyncio.wait([bogdan.task]))
    relay.ping()
    assert ana.until(kind="offline")["seat"] == 2


def test_a_drop_that_could_not_be_written_is_tried_again(relay, ana, bogdan, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(batches, "write", fail)
        bogdan.hang_up()
    relay.ping()
    assert ana.until(kind="offline")["seat"] == 2


def test_a_socket_that_cannot_be_sent_to_is_closed_and_silences_nobody(relay, ana, bogdan):
    bogdan.broken = True
    ana.say(word="a")
    assert relay.run(bogdan.incoming.get())["type"] == "websocket.close"
    relay.ping()
    assert ana.say(word="b")["number"] == 4


def test_a_socket_that_ends_leaves_nothing_waiting_on_the_layer(relay, code, ana):
    def waiting():
        return [task for task in asyncio.all_tasks(relay.loop) if "eviction" in repr(task)]

    bogdan = relay.join(code, "Bogdan")
    assert len(waiting()) == 2
    bogdan.hang_up()
    ana.until(kind="offline")
    assert len(waiting()) == 1
