"""Guesses made in a chat: what a message amounts to, and the answer that it gets.

This is the hot path: a valid one costs eight queries, webhook and all.
"""

from collections.abc import Callable
from datetime import datetime

from bot import outbox, skew
from bot.durations import scaled
from bot.models import Player
from bot.updates import Message
from games import disclosure, modes, selectors
from games.messages import guesses as messages
from games.models import Game, Guess, Notice
from games.rules import limits, timeline
from games.services import judging, rounds
from geo import names
from geo.parsing import Kind, Reading
from geo.points import Point

Reason = Notice.Reason
# The name under which `photobank.pins` knows the rounds that take guesses in private.
PRIVATE_USE = "guess"


def submit(
    game: Game,
    *,
    player: Player,
    message: Message,
    reading: Reading,
    edited: bool,
    now: datetime,
    advise: Callable[[Game, str], str] | None = None,
) -> judging.Outcome | None:
    """Have the position in a message judged, if it is of a form that counts, and answer it.

    `advise` words the answer to a name with no position, if that did not come in a map link.
    """
    seat = selectors.seat_of(game, player)
    if message.chat.is_group and message.topic != game.topic:
        if seat and reading.point and not edited:
            _explain_once(game, player, Reason.ELSEWHERE, message)
        return None
    if edited and _is_unchanged_guess(game, message, reading):
        return None
    if seat:
        modes.of(game).position_sent(game, message)
    date, ahead = skew.date_of(message), skew.correction(message, now=now)
    when = timeline.stamp(arrived_at=now, date=date, skew=ahead)
    way = judging.Way(message.chat.id, message.message_id)

    if seat and (reason := _wrong_form(message, edited)):
        _explain_once(game, player, reason, message)
    elif reading.kind is not Kind.MALFORMED:
        outcome = judging.judge(game, who=seat, where=reading.point, when=when, way=way, now=now)
        answer(game, player, outcome, now=now, link=reading.url or "", message=message)
        return outcome
    elif seat and (reason := judging.wrong_time(game, when, now)):
        _explain_once(game, player, reason, message)
    elif seat and reading.name:
        _advise(game, player, way, (advise or _instead_of_link)(game, reading.name), now)
    elif seat:
        rounds.show_example(game, way.chat_id, way.message_id, now)
    return None


def answer(
    game: Game,
    player: Player,
    outcome: judging.Outcome,
    *,
    now: datetime,
    link: str = "",
    message: Message | None = None,
) -> None:
    """Tell the sender. A guess that is still only a short `link` is answered once it resolves."""
    match outcome:
        case judging.Refused(reason):
            _explain_once(game, player, reason, message)
        case judging.TooSoon(wait):
            expires_at = now + scaled(limits.GUESSING_S)
            outbox.tell(player, messages.too_soon(wait), expires_at=expires_at)
        case judging.Taken(guess) if guess.point:
            modes.of(game).acknowledge(guess, now)
        case judging.Taken(guess):
            then = outbox.Then("games.tasks.link_resolved", guess.pk)
            outbox.errand(guess.chat_id, "geo.short_links.locate", then=then, url=link)


def settle_link(game: Game, guess: Guess, point: Point | str | None, now: datetime) -> None:
    """Finish a guess that came as a short link, now that the link has been followed.

    In place of a `point`, a link may have led to the name of a place, or to nothing.
    """
    if isinstance(point, Point):
        judging.place(game, guess, point, now)
        modes.of(game).acknowledge(guess, now)
    elif point:
        way = judging.Way(guess.chat_id, guess.message_id)
        _advise(game, guess.participant.player, way, _instead_of_link(game, point), now)
        guess.delete()
    else:
        rounds.drop_link(game, guess, now)
    rounds.tick(game, now)  # the round's scoring may have been waiting for this


def _instead_of_link(game: Game, name: str) -> str:
    places = names.find_in_address(name, disclosure.reach_of(game))
    return messages.link_without_position(places[:1])


def _advise(game: Game, player: Player, way: judging.Way, text: str, now: datetime) -> None:
    """Advice repeats the name that was sent, so where guesses are secret it goes in private."""
    expires_at = now + scaled(limits.GUESSING_S)
    if way.chat_id > 0 or game.settings["secret_classic"]:
        outbox.tell(player, text, expires_at=expires_at)
    else:
        to_sender = outbox.Address(game.group.chat_id, game.topic, reply_to=way.message_id)
        outbox.send(to_sender, text, expires_at=expires_at)


def _is_unchanged_guess(game: Game, message: Message, reading: Reading) -> bool:
    """Telegram also reports edits that nobody made, such as a link's preview arriving."""
    same_message = Guess.objects.filter(chat_id=message.chat.id, message_id=message.message_id)
    guess = same_message.filter(round__game=game).first()
    return guess is not None and reading.point in {guess.point, None}


def _wrong_form(message: Message, edited: bool) -> Notice.Reason | None:
    # A live location's moves arrive as edits, so it is asked about first.
    if message.pin and message.pin.live_period:
        return Reason.LIVE
    if edited:
        return Reason.EDITED
    return Reason.FORWARDED if message.forward_origin else None


def _explain_once(
    game: Game, player: Player, reason: Notice.Reason, message: Message | None
) -> None:
    """In private. Someone who cannot be written to gets one hint a game, in the group."""
    if player.reachable:
        if game.notices.get_or_create(player=player, reason=reason)[1]:
            outbox.tell(player, messages.not_a_guess(reason, game.group))
    elif message and not game.notices.filter(player=player).exists():
        game.notices.create(player=player, reason=reason)
        text, buttons = messages.hint_for_a_stranger(reason)
        to_sender = outbox.Address(message.chat.id, message.topic, reply_to=message.message_id)
        outbox.send(to_sender, text, buttons=buttons)
