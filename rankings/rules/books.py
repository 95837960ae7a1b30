"""The released home of `rankings.books`, which fills in model rows and so is no rule."""

from rankings.books import HARDEST_PHOTO_GUESSERS, LOWEST_WINS, SHORTEST_STREAK, Books, Kind

__all__ = ["HARDEST_PHOTO_GUESSERS", "LOWEST_WINS", "SHORTEST_STREAK", "Books", "Kind"]
