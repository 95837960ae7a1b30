"""Handing out the button that opens the map."""

from django.dispatch import receiver
from django.utils import translation
from django.utils.translation import gettext as _

from bot import outbox, routing
from bot.context import Context, Refusal
from bot.keyboards import Button
from bot.models import Group, Identity
from bot.text import fill
from daily import links as daily_links
from games import round_links, selectors, signals
from games.models import Game
from miniapp import links, subjects
from miniapp.daily import DailyPhotos
from miniapp.game import Games
from miniapp.refusals import TurnedAwayError

GAMES, DAILY_PHOTOS = Games(), DailyPhotos()
subjects.register(GAMES)
subjects.register(DAILY_PHOTOS)


@receiver(signals.game_started)
def hand_out_buttons(game: Game, **_kwargs: object) -> None:
    if links.page_url() and not game.is_solo:
        text, buttons = _invitation(game.group), [[links.private_button(_key(game))]]
        for seat in selectors.seats(game):
            outbox.tell(seat.player, text, buttons=buttons)


@round_links.register
def link_from_round(game: Game) -> Button | None:
    if not links.page_url():
        return None
    return (links.private_button if game.is_solo else links.group_button)(_key(game))


@daily_links.register
def link_from_daily_photo(daily_id: int, in_private: bool) -> Button | None:
    """The map's button for a daily photo, if it needs one.

    With no Main Mini App, a group needs none: «Guess» already leads to the private one.
    """
    if not links.page_url():
        return None
    key = subjects.Subject(DAILY_PHOTOS, daily_id).key
    if in_private:
        return links.private_button(key)
    return links.group_button(key) if Identity.objects.get().has_main_web_app else None


@routing.start_link(links.START_ACTION)
def send_button(context: Context, key: str) -> None:
    """Answer a start link with the button that opens the map.

    Anyone can make up the link, so the answer says nothing of the game: the page will check.
    """
    try:
        subject = subjects.named(key)
    except TurnedAwayError:
        subject = None
    if not subject or not links.page_url():
        raise Refusal(_("That link opens no map. Use the button under the round's photo."))
    group = subject.kind.group_of(subject.number)
    is_known = group and group.memberships.filter(player=context.player, present=True).exists()
    with translation.override(group.language if group and is_known else translation.get_language()):
        text = _("🗺 Here is the map, with the photo in view.")
        context.reply(text, buttons=[[links.private_button(subject.key)]])


def _key(game: Game) -> str:
    return subjects.Subject(GAMES, game.pk).key


def _invitation(group: Group) -> str:
    text = _("🗺 Guess on the map, with the photo in view. This button lasts all game in «{group}».")
    return fill(text, group=group.title)
