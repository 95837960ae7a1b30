"""A member's buttons under the photo and its reveal, and the private chat that they open."""

from django.utils import translation

from bot import identity, outbox, routing
from bot.context import Context, Refusal, StaleButton, Toast
from bot.routing import Ask, Where
from daily import disclosure, selectors
from daily.messages import evening
from daily.messages import guesses as messages
from daily.models import DailyPhoto
from daily.services import guesses, ratings

LONGEST_ID = 18


@routing.button("daily_guess", Where.GROUP, ask=Ask.SENDER)
def open_private_chat(context: Context, daily_id: int) -> Toast:
    """Answer «Guess» by opening the private chat.

    A plain link would not tell the bot that someone who has never written is a member.
    """
    guesses.require_open(_of_this_group(context, daily_id), context.player, at=context.now)
    return Toast(url=identity.start_link("daily", daily_id))


@routing.start_link("daily")
def invite(context: Context, argument: str) -> None:
    daily = _linked(argument)
    guesses.require_open(daily, context.player, at=context.now)
    with translation.override(daily.group.language):
        view, own = disclosure.view_of(daily), disclosure.own(daily, context.player)
        caption, buttons = messages.invitation(view, own)
    outbox.send_photo(context.here, stored_as=daily.stored_photo, caption=caption, buttons=buttons)


@routing.button("daily_remind", Where.GROUP, ask=Ask.SENDER)
def ask_for_reminder(context: Context, daily_id: int) -> Toast:
    guesses.ask_for_reminder(_of_this_group(context, daily_id), context.player, context.now)
    if not context.player.reachable:
        return Toast(url=identity.start_link("remind", daily_id))
    return Toast(messages.will_remind())


@routing.start_link("remind")
def confirm_reminder(context: Context, argument: str) -> None:
    guesses.ask_for_reminder(_linked(argument), context.player, context.now)
    context.reply(messages.will_remind())


@routing.button("daily_rate", Where.GROUP)
def rate(context: Context, daily_id: int, good: bool) -> Toast:
    # An open photo gets the answer of one that does not exist, or its source would show.
    daily = selectors.revealed().filter(group=context.group, pk=daily_id).first()
    if not daily:
        raise StaleButton
    ratings.rate(daily, context.player, good=good, now=context.now)
    return Toast(evening.noted(good=good))


def _of_this_group(context: Context, daily_id: int) -> DailyPhoto:
    if daily := context.group.dailies.filter(pk=daily_id).first():
        return daily
    raise StaleButton


def _linked(argument: str) -> DailyPhoto:
    is_an_id = argument.isdecimal() and len(argument) <= LONGEST_ID
    if daily := DailyPhoto.objects.filter(pk=int(argument) if is_an_id else 0).first():
        return daily
    raise Refusal(messages.members_only())
