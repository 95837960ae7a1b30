import time
from types import SimpleNamespace

from tomapan import limits
from tomapan.relay import watch


def pings_before_a_word(phone):
    count = 0
    while not any(entry["kind"] == "said" for entry in phone.log.values()):
        count += phone.next_frame()["type"] == "ping"
    return count


def test_sockets_that_a_delay_brought_together_are_next_pinged_apart(relay, code, monkeypatch):
    start = now = time.monotonic()
    monkeypatch.setattr(watch, "time", SimpleNamespace(monotonic=lambda: now))
    monkeypatch.setattr(watch, "ROUND_S", 600)
    monkeypatch.setattr(limits, "PING_EVERY_S", 30)
    ana = relay.join(code, "Ana")
    now = start + 10
    bogdan = relay.join(code, "Bogdan")
    for seconds in (45, 65):  # both are overdue, and then only Ana's turn has come
        now = start + seconds
        relay.run(relay.watch.ping(due_by_s=now))
    ana.command("say", body={})
    assert (pings_before_a_word(ana), pings_before_a_word(bogdan)) == (2, 1)
