from django.db import transaction
from django.utils import translation

from bot.models import Group
from bot.models.names import not_erased
from games.aftermath import outcome
from medals.messages import announcement
from medals.services import granting


@transaction.atomic
def announce(group: Group) -> None:
    """Post the new medals, in the transaction that marks them as told."""
    granting.lock_between_games(group)
    waiting = group.medal_grants.filter(to_announce=True)
    news = list(waiting.filter(not_erased("player")).select_related("player").order_by("pk"))
    waiting.update(to_announce=False)
    if news and group.bot_is_member:
        game = granting.finished_games(group).latest("pk")
        names = {seat.player_id: seat.name for seat in game.participants.select_related("player")}
        with translation.override(group.language):
            text = announcement.new_medals(news, seated_as=names)
            outcome.precede(game, text, shorter=announcement.versions(news, seated_as=names))
