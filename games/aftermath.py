"""The buttons that every mode puts under a round's results and a game's outcome."""

from bot.keyboards import Keyboard
from games.models import Game, Round


def round_buttons(round_: Round) -> Keyboard:
    return ()


def game_buttons(game: Game) -> Keyboard:
    return ()
