"""Jobs for the slow cluster."""

from django.db import transaction
from django.utils import timezone, translation

from backoffice import messages
from backoffice.services import links
from bot import outbox, selectors
from bot.durations import Clock
from bot.models import Player
from bot.services import roster


def answer_panel(player_id: int, *, clock: Clock = timezone.now) -> None:
    """Answer a /panel typed in private, once Telegram has said which groups are the player's.

    The bot knows that someone is an administrator only if it has had reason to ask before.
    """
    from bot import questions  # lazily, since every process imports this module

    if not (player := Player.objects.filter(pk=player_id, reachable=True).first()):
        return
    asked = {
        group: questions.standing(group.chat_id, player.telegram_id)
        for group in selectors.groups_of(player)
    }
    answers = {group: answer.result() for group, answer in asked.items()}
    administered = [group for group, member in answers.items() if member and member.is_admin]
    with transaction.atomic(), translation.override(selectors.language_of(player)):
        for group, member in answers.items():
            if member:
                roster.record_answer(group.chat_id, member, now=clock())
        if administered:
            links.send(player, administered[0], now=clock())
        else:
            outbox.tell(player, messages.no_link(unconfirmed=None in answers.values()))
