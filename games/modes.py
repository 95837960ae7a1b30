"""A mode is what differs between ways of playing. The lobby and the round clock are shared."""

import abc
from collections.abc import Callable, Mapping, Sequence
from datetime import datetime
from typing import TYPE_CHECKING

from bot import outbox, prepared
from bot.keyboards import Keyboard
from bot.models import GroupSettings
from bot.updates import Message
from games.models import Game, Guess, Participant, Result, Round
from games.rules.draw import Tiers
from geo.maps import Evidence
from photobank.candidate import Candidate

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

    from games.disclosure import Progress

# What happens when a phase's time is up.
Step = Callable[[Game, datetime], None]


class Mode(abc.ABC):
    key: str
    # When several modes suit a lobby, the highest is played.
    precedence: int
    # Whether points would give roles away, and so stay secret until the game is finished.
    hides_points = False
    # Whether a round's guesses are secret until its results.
    hides_guesses = False
    # The steps of the mode's own phases, and the names of its own roles and kinds of points.
    steps: Mapping[str, Step] = {}
    role_labels: Mapping[str, "StrOrPromise"] = {}
    point_labels: Mapping[str, "StrOrPromise"] = {}

    @abc.abstractmethod
    def suits(self, settings: GroupSettings, player_count: int) -> bool: ...

    @abc.abstractmethod
    def drawable(
        self, bank: Sequence[Candidate], player_ids: set[int], settings: GroupSettings
    ) -> Tiers: ...

    @abc.abstractmethod
    def game_started(self, game: Game) -> None:
        """Tell the players what they are about to play."""

    @abc.abstractmethod
    def round_shown(self, round_: Round) -> None:
        """The photo has reached the group: tell each player what is theirs to know."""

    @abc.abstractmethod
    def closes_borders(self, round_: Round, participant: Participant) -> bool:
        """Whether this player's guess within hitting distance starts the countdown."""

    @abc.abstractmethod
    def score(self, round_: Round) -> list[Result]:
        """An unsaved result for each participant. A mode with sides sets the round's winner."""

    @abc.abstractmethod
    def round_scored(self, round_: Round) -> None:
        """Publish the results."""

    @abc.abstractmethod
    def winners(self, game: Game, participants: Sequence[Participant]) -> list[Participant]:
        """Who has won. The participants come with their totals and places."""

    @abc.abstractmethod
    def game_finished(self, game: Game) -> None:
        """Have the outcome published, with `aftermath.outcome.announce`."""

    @abc.abstractmethod
    def outcome(self, game: Game) -> str:
        """Who won, and the standings. Anything more goes last, in a fold."""

    @abc.abstractmethod
    def status_text(self, headline: str, progress: "Progress") -> str:
        """The status message: `headline`, and what the mode shows of the guesses so far."""

    def prologue(self, game: Game, now: datetime) -> bool:
        """True if a phase of the mode's own comes first; its step then begins the rounds."""
        return False

    def epilogue(self, game: Game, now: datetime) -> bool:
        """True if phases of the mode's own follow the rounds; the last then finishes the game."""
        return False

    def announce_guessing(self, round_: Round, text: str, buttons: Keyboard = ()) -> None:
        """Post the round's status message."""
        round_.status_message = outbox.send(round_.game.address.silently(), text, buttons=buttons)
        prepared.save(round_, "status_message")

    def position_sent(self, game: Game, message: Message) -> None:
        """A player has sent a position, which may or may not turn out to be a valid guess."""
        return

    def guess_placed(self, guess: Guess) -> None:
        """A guess counts, whichever way it came."""
        return

    def acknowledge(self, guess: Guess, now: datetime) -> None:
        """Show the sender of a guess made in a chat that it counts."""
        # The status message follows from the courier, which keeps it out of the webhook's time.
        then = outbox.Then("games.tasks.guess_acknowledged", guess.pk)
        outbox.react(
            guess.chat_id, guess.message_id, now=now, then=then if guess.may_be_first else None
        )

    def map_evidence(self, round_: Round) -> Evidence | None:
        """What the mode adds to a scored round's map."""
        return None

    def breakdown_notes(self, game: Game) -> Mapping[tuple[int, int], Sequence[str]]:
        """More to say of a finished game, for a round's id and a participant's."""
        return {}

    def game_points(self, game: Game) -> Mapping[int, Mapping[str, int]]:
        """Points by kind that belong to no round, for each participant's id."""
        return {}


_modes: dict[str, Mode] = {}


def register(mode: Mode) -> None:
    _modes[mode.key] = mode


def of(game: Game) -> Mode:
    return _modes[game.mode]


def choose(settings: GroupSettings, player_count: int) -> Mode:
    suitable = (mode for mode in _modes.values() if mode.suits(settings, player_count))
    return max(suitable, key=lambda mode: mode.precedence)
