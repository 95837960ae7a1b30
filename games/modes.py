"""A mode is what differs between ways of playing. The lobby and the round clock are shared."""

import abc
from collections.abc import Sequence

from bot.models import GroupSettings
from games.models import Game, Participant, Result, Round
from games.rules.draw import Tiers
from photobank.selectors import Candidate


class Mode(abc.ABC):
    key: str
    # When several modes suit a lobby, the highest is played.
    precedence: int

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
        """An unsaved result for each participant."""

    @abc.abstractmethod
    def round_scored(self, round_: Round) -> None:
        """Publish the results."""

    @abc.abstractmethod
    def winners(self, game: Game, participants: Sequence[Participant]) -> list[Participant]:
        """The participants come with their totals and places."""

    @abc.abstractmethod
    def game_finished(self, game: Game) -> None:
        """Publish the outcome."""


_modes: dict[str, Mode] = {}


def register(mode: Mode) -> None:
    _modes[mode.key] = mode


def of(game: Game) -> Mode:
    return _modes[game.mode]


def choose(settings: GroupSettings, player_count: int) -> Mode:
    suitable = (mode for mode in _modes.values() if mode.suits(settings, player_count))
    return max(suitable, key=lambda mode: mode.precedence)
