from games.handlers import admin, events, guesses, lobby, manual

__all__ = ["admin", "events", "guesses", "lobby", "manual"]
