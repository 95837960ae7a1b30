from games.models.game import Game, Notice, Participant, Phase, Reminder
from games.models.round import Guess, Result, Round

__all__ = ["Game", "Guess", "Notice", "Participant", "Phase", "Reminder", "Result", "Round"]
