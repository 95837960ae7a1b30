"""Taking a guess. This is the hot path: a valid one costs eight queries, webhook and all."""

from datetime import UTC, datetime

from bot import outbox
from bot.durations import scaled
from bot.models import Player
from bot.updates import Message
from games import modes, selectors
from games.messages import guesses as messages
from games.models import Game, Guess, Notice, Phase
from games.rules import limits, scoring, timeline
from games.services import rounds
from geo.parsing import Kind, Reading
from geo.points import Point, distance_m

Reason = Notice.Reason


def submit(
    game: Game, *, player: Player, message: Message, reading: Reading, edited: bool, now: datetime
) -> None:
    participant = selectors.seat_of(game, player)
    if message.chat.is_group and message.topic != game.topic:
        if participant and reading.point and not edited:
            _explain_once(game, player, Reason.ELSEWHERE)
        return
    if edited and _is_unchanged_guess(game, message, reading):
        return
    stamp = timeline.stamp(arrived_at=now, date=datetime.fromtimestamp(message.date, UTC))
    reason = _wrong_form(message, edited) or _wrong_time(game, stamp)
    if participant:
        modes.of(game).position_sent(game, message)
    if not participant or reason:
        if participant or reading.kind is not Kind.MALFORMED:
            _explain_once(game, player, reason if participant and reason else Reason.NOT_PLAYING)
        return
    if reading.kind is Kind.MALFORMED:
        rounds.show_example(game, message.chat.id, message.message_id, now)
        return

    round_, wait = game.round, scaled(limits.GUESS_WAIT_S)
    earlier = [guess.stamp for guess in selectors.guesses_by(participant, round_)]
    if timeline.too_soon(stamp, earlier, wait=wait):
        text = messages.too_soon(timeline.wait_left(earlier, wait=wait, now=now))
        outbox.tell(player, text, expires_at=now + scaled(limits.GUESSING_S))
        return

    guess = Guess(
        round=round_,
        participant=participant,
        chat_id=message.chat.id,
        message_id=message.message_id,
        arrived_at=now,
        sent_at=stamp.at,
        by_date=stamp.by_date,
        seconds=max(0, round_.clock.reading(stamp.at)),
    )
    if reading.point:
        _place(game, guess, reading.point, now)
    else:
        guess.save()
        then = outbox.Then("games.tasks.link_resolved", guess.pk)
        outbox.errand(guess.chat_id, "geo.short_links.resolve", then=then, url=reading.url or "")


def settle_link(game: Game, guess: Guess, point: Point | None, now: datetime) -> None:
    if point:
        _place(game, guess, point, now)
    else:
        rounds.drop_link(game, guess, now)
    rounds.tick(game, now)  # the round's scoring may have been waiting for this


def _place(game: Game, guess: Guess, point: Point, now: datetime) -> None:
    round_, participant = game.round, guess.participant
    guess.lat, guess.lon, guess.distance_m = point.lat, point.lon, distance_m(point, round_.point)
    guess.save()
    modes.of(game).acknowledge(guess, now)

    is_first_hit = guess.distance_m <= scoring.HIT_M and round_.borders_closed_s is None
    if is_first_hit and modes.of(game).closes_borders(round_, participant):
        rounds.close_borders(game, now)
        outbox.tell(participant.player, messages.you_hit(game.group))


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


def _wrong_time(game: Game, stamp: timeline.Stamp) -> Notice.Reason | None:
    if game.phase in {Phase.SENDING, Phase.READING} or not game.current_round_id:
        return Reason.EARLY
    if game.phase != Phase.GUESSING or stamp.at >= game.round.ends_at:
        return Reason.LATE
    return Reason.EARLY if stamp.at + stamp.slack < game.round.clock.moment(0) else None


def _explain_once(game: Game, player: Player, reason: Notice.Reason) -> None:
    if player.reachable and game.notices.get_or_create(player=player, reason=reason)[1]:
        outbox.tell(player, messages.not_a_guess(reason, game.group))
