"""Guesses by a place's name. Only the public sighting helps to choose the place."""

from dataclasses import dataclass
from datetime import datetime

from bot import outbox
from bot.durations import scaled
from bot.models import Player
from bot.updates import Message
from games import disclosure
from games.messages import guesses as messages
from games.models import Game
from games.rules import limits
from games.services import guesses, judging
from geo import names
from geo.names import chat
from geo.names.search import MAX_LENGTH
from geo.parsing import Kind, Reading

_WORTH_ASKING_OF_TALK = 30_000  # people: enough for Ronda, and not for a village called Playa
_SHORTEST_MISSPELT = 5
_MOST_WORDS_MISSPELT = 5


@dataclass(frozen=True)
class Sent:
    player: Player
    message: Message
    edited: bool
    now: datetime


def submit(game: Game, sent: Sent, text: str) -> None:
    """Guess with text that is surely meant as a name. One that is not known costs no guess."""
    if places := names.find(text, disclosure.reach_of(game)):
        _submit_place(game, sent, places[0])
    else:
        _submit(game, sent, Reading(Kind.MALFORMED, name=text))


def submit_if_a_name(game: Game, sent: Sent) -> bool:
    """Guess with text that may be only talk, if it reads as a name.

    In doubt it does not count, and its sender is asked quietly.
    """
    text, reach = sent.message.text, disclosure.reach_of(game)
    if sent.edited or len(text) > MAX_LENGTH:
        return False
    places = names.find(text, reach)
    if places and names.reads_as_a_name(text, places[0], reach):
        _submit_place(game, sent, places[0])
        return True
    if chat.is_talk(text) or chat.is_everyday(text):
        least = _WORTH_ASKING_OF_TALK if chat.is_talk(text) else 0
        places = [each for each in places[:1] if reach and reach.holds(each) and each.fame >= least]
    else:
        is_name_sized = len(text) >= _SHORTEST_MISSPELT and text.count(" ") < _MOST_WORDS_MISSPELT
        places = places or (names.suggest(text, reach, alike=0.8) if is_name_sized else [])
    if not places or not game.participants.filter(player=sent.player).exists():
        return False
    _tell(sent, messages.was_it_a_guess(places[:3]))
    return True


def _submit_place(game: Game, sent: Sent, place: names.NamedPlace) -> None:
    if isinstance(_submit(game, sent, Reading(Kind.POINT, place.point)), judging.Taken):
        _tell(sent, messages.place_taken(place))


def _submit(game: Game, sent: Sent, reading: Reading) -> judging.Outcome | None:
    return guesses.submit(game, reading=reading, advise=_suggestions, **vars(sent))


def _suggestions(game: Game, name: str) -> str:
    return messages.unknown_name(name, names.suggest(name, disclosure.reach_of(game)))


def _tell(sent: Sent, text: str) -> None:
    """In private, where it spares the group and gives nothing away."""
    if sent.player.reachable:
        quietly = outbox.private(sent.player).silently()
        outbox.send(quietly, text, expires_at=sent.now + scaled(limits.GUESSING_S))
