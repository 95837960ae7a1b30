"""/misdatos and /olvidame."""

from django.utils.translation import gettext_lazy as _

from bot import outbox, routing
from bot.context import Context, StaleButton
from bot.routing import Where
from rankings.messages import privacy as messages
from rankings.privacy import erasure, export
from rankings.selectors import people


@routing.command("misdatos", Where.PRIVATE, menu=_("A copy of your data"))
def export_data(context: Context) -> None:
    export.request(context.player, now=context.now)
    context.reply(messages.export_coming())


@routing.command("olvidame", Where.PRIVATE, menu=_("Erase your data"))
def offer_erasure(context: Context) -> None:
    text, buttons = messages.confirm_erasure(context.player)
    context.reply(text, buttons=buttons)


@routing.button("remember", Where.PRIVATE)
def keep_data(context: Context) -> None:
    context.edit(messages.nothing_erased())


@routing.button("forget", Where.PRIVATE)
def erase_data(context: Context, player_id: int) -> None:
    player, message = context.player, context.message
    # A second tap has just introduced them anew, with no past: that player must go as well.
    if player.pk != player_id and people.groups_with_a_trace_of(player).exists():
        raise StaleButton
    erasure.erase(player, now=context.now)
    outbox.bid_farewell(message.chat.id, message.message_id, messages.farewell(), now=context.now)
