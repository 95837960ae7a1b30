from games.handlers import admin, events, guesses, lobby, manual, ratings

__all__ = ["admin", "events", "guesses", "lobby", "manual", "ratings"]
