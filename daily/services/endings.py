"""How a daily photo ends: revealed, or void. The plan comes locked."""

from datetime import datetime

from bot import outbox
from bot.models import Lane
from daily import disclosure, selectors, signals
from daily.messages import evening as messages
from daily.models import DailyPhoto, Entry, Plan
from daily.rules import limits, marking
from daily.services import drawing, maps, posting
from games.rules.scoring import Attempt
from geo.points import distance_m
from photobank.library import lending

State = DailyPhoto.State


def reveal(plan: Plan, daily: DailyPhoto, now: datetime) -> None:
    _fix_results(daily)
    _close(plan, daily, State.REVEALED, now)
    posting.refresh(daily)
    answer = (view := disclosure.view_of(daily)).answer
    assert answer
    text, buttons = messages.results(view, answer)
    quietly = daily.address.silently()
    if answer.results:
        plan.unanswered = 0
        at, subtitle = answer.point, messages.taken_here()
        outbox.send_pin(quietly, lat=at.lat, lon=at.lon, title=answer.place, subtitle=subtitle)
        outbox.send(daily.address, text, buttons=buttons)
        maps.order(daily.pk)
    else:
        outbox.send(quietly, text)
        count_unanswered(plan)
    signals.revealed.send(DailyPhoto, daily=daily, now=now)


def count_unanswered(plan: Plan) -> None:
    if not plan.is_on:
        return
    plan.unanswered += 1
    if plan.unanswered >= limits.UNANSWERED_TO_PAUSE:
        plan.is_on, plan.paused = False, True
        outbox.send(board(plan), messages.paused())


def board(plan: Plan) -> outbox.Address:
    """The address for messages that are about no one photo."""
    return outbox.Address(plan.group.chat_id, plan.topic, lane=Lane.BULK, silent=True)


def void(plan: Plan, daily: DailyPhoto, now: datetime) -> None:
    """Close a daily photo so that it counts for nothing, with no word to the group."""
    if daily.state == State.SENDING:
        outbox.cancel(daily.photo_message_id or 0)
        drawing.put_back(daily)
    daily.entries.all().delete()
    daily.source, daily.lat, daily.lon = None, 0, 0
    _close(plan, daily, State.VOID, now)


def withdraw(plan: Plan, daily: DailyPhoto, now: datetime) -> None:
    """Void a daily photo and delete its message, since it was removed or its source erased.

    The group is not told which.
    """
    was_shown = daily.state == State.OPEN
    void(plan, daily, now)
    if daily.message_id:
        outbox.delete(daily.group.chat_id, daily.message_id)
    if was_shown:
        outbox.send(daily.address.silently(), messages.withdrawn())


def stop(plan: Plan, now: datetime) -> None:
    """Switch the plan off and void its photo, since the bot has left the group.

    If it comes back, it waits to be asked again.
    """
    plan.is_on = False
    if daily := selectors.current(plan.group):
        void(plan, daily, now)


def _close(plan: Plan, daily: DailyPhoto, state: DailyPhoto.State, now: datetime) -> None:
    daily.state, daily.closed_at = state, now
    daily.save()
    daily.reminders.all().delete()
    if plan.since:
        plan.since = max(plan.since, min(now, daily.closes_at))
    if daily.library_photo_id:
        lending.release(daily.group, daily.library_photo_id)


def _fix_results(daily: DailyPhoto) -> None:
    entries = {entry.player_id: entry for entry in daily.entries.all()}
    attempts = [
        Attempt(player_id, distance_m(daily.point, entry.point), entry.guessed_at, entry.pk)
        for player_id, entry in entries.items()
        if entry.point and entry.guessed_at
    ]
    marks = marking.mark(
        attempts,
        insiders=selectors.insider_ids(daily),
        streaks=selectors.streaks(daily.group),
        scale_m=daily.scale_km * 1000,
    )
    rows = []
    for player_id, mark in marks.items():
        entry = entries.get(player_id) or Entry(daily=daily, player_id=player_id)
        entry.distance_m, entry.points, entry.streak = mark
        entry.sat_out = mark.distance_m is None
        rows.append(entry)
    # Replacing the rows takes two statements, where updating them would take one each.
    daily.entries.all().delete()
    Entry.objects.bulk_create(rows)
