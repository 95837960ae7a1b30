"""A long outbox: the courier reads little of it, and misses nothing."""

import asyncio
import threading
from datetime import timedelta

import pytest

from bot import api, outbox
from bot.courier import backlog, ledger
from bot.courier.choosing import choose
from bot.courier.ledger import Waiting
from bot.courier.pacing import Pacer
from bot.models import Lane, Outgoing
from bot.outbox import Address
from roles import report_maps
from tests.pictures import picture
from tests.stage import START

MAILING = 3 * backlog.NEWEST


@pytest.fixture
def mailing(stage, friends):
    """Rows that a flood wait holds back, and that the courier has seen."""
    stage.telegram.fail_next("sendMessage", retry_after=600, chat=friends.dani.id)
    for number in range(MAILING):
        outbox.send(Address(friends.dani.id, lane=Lane.BULK), str(number))
    stage.deliver()


def test_a_new_row_goes_without_the_queue_being_reread(stage, friends, mailing, monkeypatch):
    read, waiting = [], ledger.waiting
    monkeypatch.setattr(ledger, "waiting", lambda **k: read.append(waiting(**k)) or read[-1])
    outbox.send(Address(friends.group.id), "news")
    stage.deliver()
    assert friends.group.last.text == "news"
    assert max(map(len, read)) <= backlog.NEWEST + 1


@pytest.mark.parametrize(("rows_since", "wait_s"), [(5, 0), (MAILING - 5, 2)])
def test_a_row_that_appears_behind_newer_ones_is_found(stage, friends, mailing, rows_since, wait_s):
    """As one does that commits late on PostgreSQL, or that staff have tried again."""
    pk = Outgoing.objects.latest("pk").pk - rows_since
    Outgoing.objects.filter(pk=pk).update(chat_id=friends.group.id, params={"text": "late"})
    stage.wait(wait_s)
    assert friends.group.last.text == "late"


def test_a_row_that_commits_late_is_not_overtaken_in_its_chat(stage, friends, mailing):
    first = outbox.send(Address(friends.group.id), "first")
    uncommitted = Outgoing.objects.filter(pk=first.pk)
    uncommitted.update(state=Outgoing.State.DROPPED)
    for _ in range(backlog.NEWEST + 1):
        outbox.send(Address(friends.dani.id, lane=Lane.BULK), "more")
    stage.deliver()
    uncommitted.update(state=Outgoing.State.PENDING)
    before = len(friends.group.messages)
    outbox.send(Address(friends.group.id), "second")
    outbox.edit(first, "first, edited")
    stage.wait(6)
    assert [each.text for each in friends.group.messages[before:]] == ["first, edited", "second"]


def test_reactions_behind_a_slow_round_message_hold_up_no_other_chat():
    chats = [-1] * api.CONNECTIONS + [-2]
    rows = {pk: Waiting(pk, chat, Lane.REACTION, None, None) for pk, chat in enumerate(chats, 1)}
    upload = Waiting(99, -1, Lane.ROUND, None, None)
    chosen = choose(rows, busy=[upload], pacer=Pacer(), now=START, steady_now=START)
    assert [row.chat_id for row in chosen] == [-2]


def test_replaced_edits_use_none_of_their_chats_allowance(stage, friends, mailing):
    row = outbox.send(Address(friends.group.id), "first")
    stage.deliver()
    stage.courier.pacer = pacer = Pacer()
    pacer.pause(friends.dani.id, Lane.BULK, until=stage.clock.now + timedelta(minutes=10))
    pacer.pause(friends.group.id, Lane.EDIT, until=stage.clock.now + timedelta(seconds=1))
    for number in range(5):
        outbox.edit(row, f"edit {number}")
        for _ in range(backlog.NEWEST):
            outbox.send(Address(friends.dani.id, lane=Lane.BULK), "more")
        stage.deliver()
    stage.wait(1)
    assert friends.group.last.text == "edit 4"


def test_reactions_are_recorded_together(stage, friends, django_assert_max_num_queries):
    said = [friends.ana.say(friends.group, "hola") for _ in range(10)]
    for message in said:
        outbox.react(friends.group.id, message.id, now=stage.clock.now)
    with django_assert_max_num_queries(len(said) + 3):  # each is read, and the outbox twice
        stage.deliver()
    assert {message.reaction for message in said} == {"👀"}
    assert not Outgoing.objects.filter(state=Outgoing.State.PENDING).exists()


def test_messages_that_await_their_drawings_hold_no_other_back(stage, friends, monkeypatch):
    easel_is_free = threading.Event()
    monkeypatch.setattr(report_maps, "draw", lambda **_: easel_is_free.wait(60) and picture(1))
    readers = [stage.user(f"Agente {number}") for number in range(api.CONNECTIONS + 1)]
    arguments = dict.fromkeys(["kind", "content", "lat", "lon", "scale_km", "language"])
    for reader in readers:
        drawing = outbox.Drawing("roles.report_maps.draw", arguments)
        outbox.send(Address(reader.id, lane=Lane.ROUND), "Informe", drawing=drawing)
    outbox.send(Address(friends.ana.id), "Hola")

    async def work_until_ana_hears():
        for _ in range(500):
            await stage.courier.step()
            await asyncio.sleep(0.02)
            if friends.ana.private.last.text == "Hola":
                break

    stage.thread.run(work_until_ana_hears())
    heard = friends.ana.private.last.text
    easel_is_free.set()
    stage.deliver()
    assert heard == "Hola"
    assert {reader.private.last.kind for reader in readers} == {"photo"}
