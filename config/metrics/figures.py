"""The figures, all read from the database, so that any web process answers for every part.

Each label's values are fixed here: none can carry a name or an id, and none comes and goes.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from datetime import datetime
from itertools import accumulate

from django.db.models import Count, Min, Q
from django_q.models import OrmQ, Schedule
from prometheus_client.core import (
    CounterMetricFamily,
    GaugeMetricFamily,
    HistogramMetricFamily,
    Metric,
)
from prometheus_client.registry import Collector
from prometheus_client.utils import floatToGoString

from bot import heartbeats, jobs, tallies
from bot.models import Lane, Outgoing
from config import health
from config.metrics import sockets
from games.models import Phase
from games.selectors import active_games
from tomapan.selectors import activity


@dataclass(frozen=True)
class Figures(Collector):
    now: datetime

    def collect(self) -> Iterator[Metric]:
        totals = tallies.totals()
        yield _lateness(totals)
        yield from _setbacks(totals)
        yield from _outbox(self.now)
        yield from _queues(self.now)
        yield from _play(self.now)
        yield _parts()


def _lateness(totals: Mapping[str, float]) -> Metric:
    buckets = tallies.LATENESS_BUCKETS
    within = accumulate(totals[name] for name in buckets.values())
    return HistogramMetricFamily(
        "topos_deadline_lateness_seconds",
        "How long after its time a game's deadline was played.",
        buckets=list(zip(map(floatToGoString, buckets), within, strict=True)),
        sum_value=totals[tallies.LATENESS_SUM],
    )


def _setbacks(totals: Mapping[str, float]) -> Iterator[Metric]:
    failures = CounterMetricFamily(
        "topos_outbox_failures", "Deliveries that did not succeed.", labels=["outcome"]
    )
    failures.add_metric(["retried"], totals[tallies.OUTBOX_RETRIED])
    failures.add_metric(["failed"], totals[tallies.OUTBOX_FAILED])
    failures.add_metric(["expired"], totals[tallies.OUTBOX_EXPIRED])
    yield failures
    yield CounterMetricFamily(
        "topos_telegram_rate_limited",
        "Calls that Telegram answered with 429.",
        value=totals[tallies.RATE_LIMITED],
    )


def _outbox(now: datetime) -> Iterator[Metric]:
    depths = {lane.name.lower(): 0 for lane in Lane}
    ages = dict.fromkeys(depths, 0.0)
    lanes = Outgoing.objects.filter(state=Outgoing.State.PENDING).values_list("lane")
    for lane, depth, oldest in lanes.annotate(Count("pk"), Min("queued_at")):
        name = Lane(lane).name.lower()
        depths[name], ages[name] = depth, max(0, (now - oldest).total_seconds())
    yield _gauge("topos_outbox_waiting", "Outbox rows yet to be delivered.", "lane", depths)
    yield _gauge("topos_outbox_age_seconds", "How long the oldest has waited.", "lane", ages)


def _queues(now: datetime) -> Iterator[Metric]:
    # A lane's keys end in the id of whoever's turn it is, so they are counted together.
    queues = {name: Q(key=name) for name in (jobs.DEADLINES, jobs.SLOW)}
    queues |= {lane: Q(key__startswith=jobs.lane_key(lane)) for lane in jobs.LANES}
    depths = OrmQ.objects.aggregate(**{name: Count("pk", filter=q) for name, q in queues.items()})
    yield _gauge("topos_jobs", "Jobs that are waiting or running.", "queue", depths)
    yield GaugeMetricFamily(
        "topos_timers_due",
        "Timers whose time has come, and that are not yet jobs.",
        value=Schedule.objects.filter(next_run__lt=now).exclude(repeats=0).count(),
    )


def _play(now: datetime) -> Iterator[Metric]:
    in_lobby = Q(phase=Phase.LOBBY)
    games = active_games().aggregate(
        lobby=Count("pk", filter=in_lobby), playing=Count("pk", filter=~in_lobby)
    )
    yield _gauge("topos_games", "Topos games that have not ended.", "state", games)
    tomapan = activity(now=now)
    rooms = {"live": tomapan.live_rooms, "idle": tomapan.open_rooms - tomapan.live_rooms}
    yield _gauge("topos_rooms", "Tomapan rooms that have not expired.", "state", rooms)
    yield _gauge("topos_sockets", "Open WebSockets.", "kind", sockets.open_by_kind(now=now))


def _parts() -> Metric:
    up = health.parts_up(since=heartbeats.LONG_AGO)
    if heartbeats.COURIER in up:
        up[heartbeats.TELEGRAM] = health.line_is_up(since=heartbeats.LONG_AGO)
    return _gauge("topos_part_up", "1 if the part has a recent heartbeat.", "part", up)


def _gauge(name: str, meaning: str, label: str, values: Mapping[str, float]) -> Metric:
    gauge = GaugeMetricFamily(name, meaning, labels=[label])
    for key, value in values.items():
        gauge.add_metric([key], value)
    return gauge
