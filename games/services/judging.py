"""Judging a guess, whichever way it came. Answering its sender is left to whoever brought it.

The wait, the count and the order of guesses are settled here, so every way shares them. The game
comes locked, from `clock.active_game`.
"""

from dataclasses import dataclass
from datetime import datetime, timedelta

from bot import outbox, prepared
from bot.durations import scaled
from games import modes, selectors
from games.messages import guesses as messages
from games.models import Game, Guess, Notice, Participant, Phase
from games.rules import limits, scoring, timeline
from games.services import rounds
from geo.points import Point, distance_m

Reason = Notice.Reason


@dataclass(frozen=True)
class Way:
    """How a guess came: the chat and message that carried it. The message's id breaks ties."""

    chat_id: int
    message_id: int
    via: Guess.Via = Guess.Via.CHAT

    @classmethod
    def page(cls, number: int) -> "Way":
        """From the map, which numbers its guesses so that a resend can be told."""
        return cls(0, number, Guess.Via.PAGE)


@dataclass(frozen=True)
class Taken:
    guess: Guess  # holds its distance, which its author may not know yet


@dataclass(frozen=True)
class TooSoon:
    wait: timedelta


@dataclass(frozen=True)
class Refused:
    reason: Notice.Reason


Outcome = Taken | TooSoon | Refused


def judge(
    game: Game,
    *,
    who: Participant | None,
    where: Point | None,
    when: timeline.Stamp,
    way: Way,
    now: datetime,
) -> Outcome:
    """Take a guess, or say why not. One with no `where` yet keeps its turn until `place`."""
    if not who:
        return Refused(Reason.NOT_PLAYING)
    if reason := wrong_time(game, when, now):
        return Refused(reason)
    round_, wait = game.round, scaled(limits.GUESS_WAIT_S)
    earlier = [guess.stamp for guess in selectors.guesses_by(who, round_)]
    if timeline.too_soon(when, earlier, wait=wait):
        return TooSoon(timeline.wait_left(earlier, wait=wait, now=now))

    guess = Guess(
        round=round_,
        participant=who,
        chat_id=way.chat_id,
        message_id=way.message_id,
        via=way.via,
        in_sight=not modes.of(game).hides_guesses,
        arrived_at=now,
        sent_at=when.at,
        by_date=when.by_date,
        date=when.date,
        seconds=max(0, round_.clock.reading(when.at)),
    )
    guess.may_be_first = not earlier
    if where:
        place(game, guess, where, now)
    else:
        prepared.insert(guess)
    return Taken(guess)


def place(game: Game, guess: Guess, point: Point, now: datetime) -> None:
    """Give a guess its position, and close the borders if it is the first to hit."""
    round_, participant, mode = game.round, guess.participant, modes.of(game)
    guess.lat, guess.lon, guess.distance_m = point.lat, point.lon, distance_m(point, round_.point)
    (prepared.save if guess.pk else prepared.insert)(guess)
    mode.guess_placed(guess)

    is_first_hit = guess.distance_m <= scoring.HIT_M and round_.borders_closed_s is None
    if is_first_hit and mode.closes_borders(round_, participant):
        rounds.close_borders(game, now)
        outbox.tell(participant.player, messages.you_hit(game.group))


def wrong_time(game: Game, when: timeline.Stamp, now: datetime) -> Notice.Reason | None:
    if game.phase in {Phase.SENDING, Phase.READING} or not game.current_round_id:
        return Reason.EARLY
    if game.phase != Phase.GUESSING or when.at >= game.round.ends_at:
        return Reason.LATE
    # Guesses are open. If `now` says otherwise, it is the clock that has been set back.
    return Reason.EARLY if when.at + when.slack < game.round.clock.moment(0) <= now else None
