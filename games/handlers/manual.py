from django.utils.translation import gettext_lazy as _

from bot import routing
from bot.context import Context
from bot.messages import bank_button
from bot.routing import Where
from games.messages import manual


@routing.command("ayuda", Where.ANYWHERE, menu=_("How to play"))
def explain(context: Context) -> None:
    if context.known_group:
        context.reply(manual.how_to_play(Where.GROUP), buttons=[[bank_button(context.group)]])
    else:
        context.reply(manual.how_to_play(Where.PRIVATE))
