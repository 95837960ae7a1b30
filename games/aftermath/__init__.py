"""What follows a round: its map, its ratings, its source's pay, and the game's breakdown."""

from games.aftermath.buttons import game_buttons, round_buttons

__all__ = ["game_buttons", "round_buttons"]
