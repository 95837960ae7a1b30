"""/diaria, its administrators' buttons, and the offer in a game's outcome."""

from typing import Annotated

from django.utils.translation import gettext_lazy as _
from msgspec import Meta

from bot import routing
from bot.context import Context, Refusal, Toast
from bot.messages import needs_rights
from bot.models import Group
from bot.pages import Page
from bot.routing import Ask, Where
from daily import disclosure, selectors
from daily.messages import plan as messages
from daily.models import DailyPhoto, Plan
from daily.rules import limits
from daily.rules.calendar import Days
from daily.services import clock, schedule
from games.aftermath import outcome
from games.models import Game, Phase

Hour = Annotated[int, Meta(ge=0, le=23)]
Weekday = Annotated[int, Meta(ge=0, le=6)]


@routing.command(
    "diaria", Where.GROUP, menu=_("The photo of the day: guess when you can"), ask=Ask.SENDER
)
def show(context: Context) -> None:
    text, buttons = _page(context, context.group)
    context.reply(text, buttons=buttons)


@routing.button("daily", Where.GROUP, admins_only=True)
def back(context: Context) -> None:
    _rewrite(context, _page(context, context.group))


@routing.button("daily_switch", Where.GROUP, admins_only=True, ask=Ask.BOT)
def switch(context: Context, on: bool) -> None:
    if on:
        _require_rights(context.group)
    with clock.locked(context.group.pk, context.now) as plan:
        schedule.switch(plan, on=on, topic=context.message.topic, now=context.now)
    back(context)


@routing.button("daily_accept", Where.GROUP, admins_only=True, ask=Ask.BOT)
def accept_offer(context: Context) -> Toast:
    """Switch the daily photo on from a game's outcome.

    The outcome stays as it is, and the state comes in a message of its own.
    """
    _require_rights(context.group)
    with clock.locked(context.group.pk, context.now) as plan:
        was_on = plan.is_on
        schedule.switch(plan, on=True, topic=context.message.topic, now=context.now)
    if not was_on:
        show(context)
    return Toast(messages.switched_on())


@routing.button("daily_now", Where.GROUP, admins_only=True, ask=Ask.BOT)
def post_now(context: Context) -> None:
    _require_rights(context.group)
    with clock.locked(context.group.pk, context.now) as plan:
        schedule.post_now(plan, topic=context.message.topic, now=context.now)
    back(context)


@routing.button("daily_reveal", Where.GROUP, admins_only=True)
def reveal_now(context: Context) -> None:
    with clock.locked(context.group.pk, context.now) as plan:
        schedule.reveal_now(plan, context.now)
    back(context)


@routing.button("daily_days", Where.GROUP, admins_only=True)
def show_days(context: Context) -> None:
    _rewrite(context, messages.days(selectors.plan_of(context.group)))


@routing.button("daily_set_days", Where.GROUP, admins_only=True)
def set_days(context: Context, days: Days, weekday: Weekday) -> None:
    with clock.locked(context.group.pk, context.now) as plan:
        plan.days, plan.weekday = days, weekday
    back(context)


@routing.button("daily_hours", Where.GROUP, admins_only=True)
def show_hours(context: Context, closing: bool) -> None:
    _rewrite(context, messages.hours(selectors.plan_of(context.group), closing=closing))


@routing.button("daily_set_hour", Where.GROUP, admins_only=True)
def set_hour(context: Context, closing: bool, hour: Hour) -> None:
    with clock.locked(context.group.pk, context.now) as plan:
        if closing:
            plan.closing_hour = hour
        else:
            plan.opening_hour = hour
    back(context)


@outcome.addition
def offer(game: Game) -> outcome.Addition | None:
    """Offer the daily photo in the outcome of a group's second game, once.

    A group that is past its second game without the offer gets it after the next.
    """
    finished = game.group.games.filter(phase=Phase.FINISHED, pk__lte=game.pk)
    if game.is_solo or finished.count() < limits.OFFERED_AFTER_GAMES:
        return None
    plan, _created = Plan.objects.get_or_create(group=game.group)
    untouched = Plan.objects.filter(pk=plan.pk, offered_in=None, since=None)
    if plan.offered_in == game.pk or untouched.update(offered_in=game.pk):
        return outcome.Addition(*messages.offer())
    return None


def _page(context: Context, group: Group) -> Page:
    plan, daily = selectors.plan_of(group), selectors.current(group)
    return messages.state(
        plan,
        disclosure.view_of(daily) if daily else None,
        selectors.next_slot(plan, context.now),
        can_guess=bool(daily and daily.state == DailyPhoto.State.OPEN),
        for_admin=context.is_admin,
    )


def _rewrite(context: Context, page: Page) -> None:
    context.edit(page[0], buttons=page[1])


def _require_rights(group: Group) -> None:
    if not group.bot_is_admin:
        raise Refusal(needs_rights())
