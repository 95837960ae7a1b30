from games.models.game import Game, Notice, Participant, Phase, Reminder, Side
from games.models.rating import Rating
from games.models.round import Guess, Result, Round

__all__ = [
    "Game",
    "Guess",
    "Notice",
    "Participant",
    "Phase",
    "Rating",
    "Reminder",
    "Result",
    "Round",
    "Side",
]
