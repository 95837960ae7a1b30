"""/metrics, read as Prometheus reads it."""

import asyncio
import logging
import re
import subprocess
from contextlib import ExitStack, contextmanager
from datetime import timedelta

import httpx
import pytest
import yaml
from django.db import OperationalError, connection, transaction
from django.test.utils import CaptureQueriesContext
from prometheus_client.openmetrics import parser as openmetrics
from prometheus_client.parser import text_string_to_metric_families
from websockets.sync.client import connect

from bot import jobs, outbox, tallies
from bot.models import Lane, Outgoing, SocketCount, Tally
from config import housekeeping
from config.logs import JsonFormatter, RedactingFormatter
from config.metrics.sockets import Census
from config.metrics.views import metrics
from games import tasks
from tests.cast import SEVILLA
from tests.live import LiveGroup
from tests.served import MANAGE, ROOT, environment, free_port, served, wait_for
from tomapan.models import Room

TOKEN = "Hx7/scraping+token-9Qw="
BEARER = {"Authorization": f"Bearer {TOKEN}"}
LATENESS = "topos_deadline_lateness_seconds"
RATE_LIMITED = "topos_telegram_rate_limited_total"


def parsed(text):
    """Each sample's value, under its name and then its label's value, if it has one."""
    return {
        " ".join([sample.name, *sample.labels.values()]): sample.value
        for family in text_string_to_metric_families(text)
        for sample in family.samples
    }


def of(figures, name):
    """A family's samples that are not zero, by label."""
    return {key.split()[1]: n for key, n in figures.items() if key.split()[0] == name and n}


@pytest.fixture
def scrape(stage, settings, rf, monkeypatch):
    """Turns metrics on. Only a scrape saves counts, since a timer has its own connection."""
    settings.METRICS_TOKEN = TOKEN
    monkeypatch.setattr(tallies, "_save_soon", lambda: None)
    yield lambda: parsed(metrics(rf.get("/metrics", headers=BEARER), clock=stage.clock).text)
    tallies.save()


def test_without_the_setting_there_is_no_page_and_nothing_is_counted(friends, stage, client):
    assert client.get("/metrics").status_code == 404
    assert client.get("/metrics", headers={"Authorization": "Bearer "}).status_code == 404
    stage.telegram.fail_next("sendMessage", retry_after=1)
    friends.ana.say(friends.group, "/jugar")
    tallies.save()
    assert not Tally.objects.exists()


@pytest.mark.parametrize(
    "header", ["", "Bearer", f"Bearer {TOKEN[:-1]}", "Bearer ñandú", f"Basic {TOKEN}", TOKEN]
)
def test_it_takes_the_token_as_a_bearer_and_no_other_way(scrape, client, header):
    refused = client.get("/metrics", {"token": TOKEN}, headers={"Authorization": header})
    assert (refused.status_code, refused["WWW-Authenticate"], refused.text) == (401, "Bearer", "")
    assert parsed(client.get("/metrics", headers=BEARER).text)["topos_part_up database"] == 1


def test_it_answers_in_openmetrics_when_asked(scrape, client):
    accept = {"Accept": "application/openmetrics-text;version=1.0.0"}
    answer = client.get("/metrics", headers=BEARER | accept)
    assert answer["Content-Type"].startswith("application/openmetrics-text")
    assert LATENESS in {
        each.name for each in openmetrics.text_string_to_metric_families(answer.text)
    }


@pytest.mark.parametrize("formatter", [RedactingFormatter, JsonFormatter])
def test_the_token_is_kept_out_of_logs(settings, formatter):
    settings.METRICS_TOKEN = TOKEN
    url = httpx.URL("/metrics", params={"token": TOKEN})
    line = formatter().format(logging.makeLogRecord({"msg": f"{url} with {BEARER}"}))
    assert ("scraping" in line, line.count("<token>")) == (False, 2)


def test_a_deadline_counts_once_with_how_late_it_was_played(
    friends, stage, scrape, django_capture_on_commit_callbacks
):
    friends.start()
    with django_capture_on_commit_callbacks(execute=True):
        stage.clock.now = friends.game.due_at + timedelta(seconds=0.2)
        with transaction.atomic():
            tasks.advance_game(friends.game.pk, clock=stage.clock)
            transaction.set_rollback(True)
        stage.settle()
        stage.clock.now = friends.game.due_at + timedelta(seconds=12)
        stage.settle()
    figures = scrape()
    assert (figures[f"{LATENESS}_count"], figures[f"{LATENESS}_sum"]) == (2, 12.2)
    within = dict.fromkeys(["0.25", "0.5", "1.0", "2.5", "5.0", "10.0"], 1) | {"+Inf": 2}
    assert of(figures, f"{LATENESS}_bucket") == within


def test_failures_and_429s_are_counted_and_outlive_their_rows(friends, stage, scrape):
    to = outbox.Address(friends.group.id)
    stage.telegram.fail_next("sendMessage", retry_after=1, times=3)
    outbox.send(to, "held")
    for _ in range(4):
        stage.wait(1)
    stage.telegram.fail_next("sendMessage", status=400, description="Bad Request: no", times=2)
    outbox.send(to, "refused")
    outbox.send(to, "refused")
    outbox.send(to, "stale", expires_at=stage.clock.now)
    stage.settle()
    stage.telegram.fail_next("getWebhookInfo", retry_after=1)  # a call that has no outbox row
    stage.thread.run(stage.courier.line.check())

    def counters():
        figures = scrape()
        return figures[RATE_LIMITED], of(figures, "topos_outbox_failures_total")

    assert counters() == (4, {"retried": 3, "failed": 2, "expired": 1})
    stage.jump(40 * 24 * 3600)
    housekeeping.prune(clock=stage.clock)
    assert not Outgoing.objects.filter(state="failed").exists()
    assert counters() == (4, {"retried": 3, "failed": 2, "expired": 1})


def down(execute, sql, *rest):
    if sql.startswith(("SELECT", "UPDATE")):
        raise OperationalError("the server closed the connection")
    return execute(sql, *rest)


def test_a_scrape_fails_while_the_database_is_down(transactional_db, settings, client):
    settings.METRICS_TOKEN = TOKEN
    with connection.execute_wrapper(down):
        assert client.get("/metrics", headers=BEARER).status_code == 503
    assert client.get("/metrics", headers=BEARER).status_code == 200


def test_counts_wait_for_a_database_that_is_down(scrape):
    tallies.count(tallies.RATE_LIMITED)
    with connection.execute_wrapper(down):
        tallies.save()
    assert not Tally.objects.exists()
    tallies.count(tallies.RATE_LIMITED)
    assert scrape()[RATE_LIMITED] == 2


def test_counting_adds_no_query_to_play(
    friends, stage, scrape, settings, django_capture_on_commit_callbacks
):
    def queries(player):
        stage.telegram.fail_next("setMessageReaction", retry_after=1)
        with (
            CaptureQueriesContext(connection) as captured,
            django_capture_on_commit_callbacks(execute=True),
        ):
            friends.guess(player, 5000)
            stage.wait(1)
        return len(captured)

    friends.start_guessing()
    queries(friends.ana)
    counted = queries(friends.beto)
    assert scrape()[RATE_LIMITED] == 2
    settings.METRICS_TOKEN = ""
    assert queries(friends.carla) == counted


def test_the_outbox_shows_each_lanes_depth_and_oldest_row(friends, stage, scrape):
    for lane, age in [(Lane.ROUND, 7), (Lane.ROUND, 2), (Lane.BULK, 60)]:
        row = outbox.send(outbox.Address(friends.group.id, lane=lane), "waiting")
        queued_at = stage.clock.now - timedelta(seconds=age)
        Outgoing.objects.filter(pk=row.pk).update(queued_at=queued_at)
    assert of(scrape(), "topos_outbox_waiting") == {"round": 2, "bulk": 1}
    assert of(scrape(), "topos_outbox_age_seconds") == {"round": 7, "bulk": 60}
    stage.deliver()
    assert of(scrape(), "topos_outbox_waiting") == of(scrape(), "topos_outbox_age_seconds") == {}


def test_games_rooms_and_queues_are_counted_and_change_no_label(friends, stage, scrape):
    empty = scrape()
    friends.start()
    for title in ("Primos", "Vecinos"):
        cousins = stage.group(title, friends.dani, friends.ana)
        friends.give(friends.dani, SEVILLA)
        friends.dani.say(cousins, "/jugar")
    now, hour = stage.clock.now, timedelta(hours=1)
    Room.objects.create(code="11111", expires_at=now - hour)
    Room.objects.create(code="22222", expires_at=now + hour)
    live = Room.objects.create(
        code="33333", expires_at=now + hour, last_stamp=now.timestamp() * 1e3
    )
    live.seats.create(number=1, channel="a-phone")
    jobs.run_slowly(housekeeping.prune)
    for sender in (friends.ana, friends.beto):
        jobs.run_in_turn(housekeeping.prune, lane=jobs.UPLOADS, turn_of=sender.id)
    timers_due = scrape()["topos_timers_due"]
    jobs.run_at(now - hour, tasks.advance_game, friends.game.pk)

    figures = scrape()
    assert of(figures, "topos_games") == {"lobby": 2, "playing": 1}
    assert of(figures, "topos_rooms") == {"live": 1, "idle": 1}
    assert of(figures, "topos_jobs") == {"slow": 1, "uploads": 2}
    assert (timers_due, figures["topos_timers_due"]) == (0, 1)
    assert figures.keys() == empty.keys()


def test_sockets_add_up_across_processes_until_they_close_or_their_process_dies(stage, scrape):
    @contextmanager
    def socket(census, kind):
        opened, closed = asyncio.Event(), asyncio.Event()

        async def application(*_asgi):
            opened.set()
            await closed.wait()

        call = census.counting(kind, application)({}, None, None)
        running = asyncio.run_coroutine_threadsafe(call, stage.thread.loop)
        stage.thread.run(opened.wait())
        yield
        stage.thread.loop.call_soon_threadsafe(closed.set)
        running.result()

    def after(seconds, *reporting):
        stage.jump(seconds)
        for census in reporting:
            census.report(now=stage.clock.now)
        return of(scrape(), "topos_sockets")

    living, dying = Census(), Census()
    with socket(dying, "tomapan"), socket(dying, "map"):
        with socket(living, "tomapan"):
            assert after(0, living, dying) == {"tomapan": 2, "map": 1}
            assert after(10, living) == {"tomapan": 2, "map": 1}
            assert after(6) == {"tomapan": 1}
        assert after(0, living) == {}
    assert not SocketCount.objects.exists()
    with CaptureQueriesContext(connection) as idle:
        living.report(now=stage.clock.now)
    assert len(idle) == 0


def test_the_operators_page_names_every_figure_and_no_other(scrape):
    def families(names):
        return {re.sub(r"_(bucket|count|sum)$", "", name) for name in names}

    page = (ROOT / "docs/metrics.md").read_text()
    exported = families(key.split()[0] for key in scrape())
    assert families(re.findall(r"topos_[a-z_]+", page)) == exported
    scraping, alerts = map(yaml.safe_load, re.findall(r"```yaml\n(.*?)```", page, re.DOTALL))
    assert scraping["scrape_configs"][0]["authorization"]
    assert all(rule["expr"] for rule in alerts["groups"][0]["rules"])


@contextmanager
def second_web_process(server):
    port = free_port()
    command = [*MANAGE, "serve", "--only", "web", "--port", str(port)]
    with subprocess.Popen(command, env=environment(**server.settings)) as process:
        try:
            yield port
        finally:
            process.kill()


@pytest.mark.slow
@pytest.mark.database
def test_any_web_process_answers_for_every_part_and_through_a_restart(tmp_path):
    def scrape(port):
        try:
            answer = httpx.get(f"http://127.0.0.1:{port}/metrics", headers=BEARER, trust_env=False)
        except httpx.TransportError:
            return {}
        return parsed(answer.raise_for_status().text)

    settings = {"METRICS_TOKEN": TOKEN, "TIME_SCALE": 0.2, "LOG_LEVEL": "DEBUG"}
    with served(tmp_path, **settings) as (telegram, server), ExitStack() as sockets:
        with second_web_process(server) as other:
            friends = LiveGroup(telegram, ["Ana", "Beto"], [SEVILLA] * 3)
            telegram.fail_next("sendPhoto", retry_after=1)
            friends.start()
            wait_for(lambda: scrape(other).get(f"{LATENESS}_count"))  # from the deadlines' worker
            wait_for(lambda: scrape(other)[RATE_LIMITED])  # from the courier
            assert of(scrape(other), "topos_games") == {"playing": 1}
            parts = {"database", "web", "deadlines", "slow", "courier", "telegram"}
            assert set(of(scrape(other), "topos_part_up")) == parts

            for port in (server.port, other):
                for path in ("/topos/map/socket", "/tomapan/12345/socket/"):
                    sockets.enter_context(connect(f"ws://127.0.0.1:{port}{path}", proxy=None))
            wait_for(lambda: of(scrape(server.port), "topos_sockets") == {"map": 2, "tomapan": 2})
            before = scrape(other)
            server.kill()

        server.start()
        after = scrape(server.port)
        assert after[RATE_LIMITED] == before[RATE_LIMITED] == 1
        assert after[f"{LATENESS}_count"] >= before[f"{LATENESS}_count"]
        wait_for(lambda: of(scrape(server.port), "topos_sockets") == {})
        assert TOKEN not in server.log
